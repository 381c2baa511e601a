"""Choosing and editing profiles, seating them, and the words for their results."""
