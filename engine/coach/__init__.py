"""The coach: hints, the review of a game, and records. It knows no game."""
