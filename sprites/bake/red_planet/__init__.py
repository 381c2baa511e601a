"""Bakes the art and sound of Mission: Red Planet."""
