"""Seeded scripts that generate ("bake") every picture and sound. The app never imports them."""
