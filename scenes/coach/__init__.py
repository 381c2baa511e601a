"""The screens for a finished game: review, replay, practice and records."""
