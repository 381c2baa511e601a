"""The window, drawing, input and widgets. Nothing here is specific to one game."""
