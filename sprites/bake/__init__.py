"""Seeded scripts that make every picture and sound. The app never imports them."""
