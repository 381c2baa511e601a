"""Tutorials and demos, for any game."""
