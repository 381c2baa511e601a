"""Bakes the art and sound of HEXALT."""
