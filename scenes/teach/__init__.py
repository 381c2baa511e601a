"""The teacher: tutorials, first-time tips and the rules, for any game."""
