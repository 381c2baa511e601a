"""Bots: their levels, their search, their process and the arena."""
