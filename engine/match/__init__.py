"""A game being played: who sits where, what has happened, undo and saves."""
