"""Bots: their levels, their searches, and the process that runs them."""
