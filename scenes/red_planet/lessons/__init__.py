"""Mission: Red Planet's tutorial, demo, tips and rulebook."""
