"""The review of a finished game, and the records. Neither depends on which game it is."""
