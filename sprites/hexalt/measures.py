"""Lengths are in hex radii. A piece's picture is square, with its foot in the middle."""

SQUASH = 0.74
"""The table is seen from a chair, so distances away from the eye shrink by this much."""
RISE = 0.28
"""How far up the screen each level of a stack lifts its top."""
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
