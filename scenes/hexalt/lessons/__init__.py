"""HEXALT's tutorial, demo, tips and rules page."""
