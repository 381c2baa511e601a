"""The window and all that is drawn in it or pressed, whatever the game."""
