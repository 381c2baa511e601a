"""The commands that draw or open a window."""
