"""Kiosk mode, for conventions: an attract loop, a reset after each visitor, and a staff panel."""
