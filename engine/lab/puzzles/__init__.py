"""Mines the shipped puzzles from self-play. docs/puzzles.md describes the method."""
