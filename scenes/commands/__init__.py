"""The commands that need scenes."""
