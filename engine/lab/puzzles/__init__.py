"""Mines the shipped puzzles from self-play. docs/solo.md describes the method."""
