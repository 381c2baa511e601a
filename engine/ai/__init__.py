"""Bots: their levels, their searches, their process and the arena."""
