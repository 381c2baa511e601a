"""The home screen, and the dialogs that set up or load a game."""
