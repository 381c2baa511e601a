"""Commands for those who work on the bots. None of this is in the app."""
