"""Everything the player sees. Scenes hold no rules."""
