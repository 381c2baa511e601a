"""The parts of the kiosk that need no window: its settings, its counts and its supervisor."""
