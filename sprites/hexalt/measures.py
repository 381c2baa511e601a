"""Lengths are in hex radii. A piece's picture is square, with the piece's base at its centre."""

SQUASH = 0.74
"""The camera is tilted, so vertical distances on the screen are scaled by this factor."""
RISE = 0.28
"""The height of one level of a stack, as it appears on the screen."""
MARBLE = 0.43
"""A marble's radius."""

PIECE_WIDTH = 2.2
SURF_WIDTH = 3.2
SPLASH_WIDTH = 4.0
ISLET_WIDTH = 4.4
PALM_WIDTH = 1.7

TILE_KINDS = 3
PALM_KINDS = 3
HEADINGS = 12
WRECK_HEADING = 60.0
WATER_FRAMES = 16
