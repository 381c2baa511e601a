"""Mission: Red Planet on screen."""
