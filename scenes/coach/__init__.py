"""The coach's screens: hints at the table, replay, review and records."""
