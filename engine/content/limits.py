"""Size limits for a user's files. Each is checked before the work that it bounds."""

FILE_BYTES = 16_000_000
"""A save, or a map together with its tilesets."""
PACK_BYTES = 250_000
NESTING = 32
TEXT = 1_000
"""Characters in any one name, value or step."""
LIST = 1_000
"""Entries in any one list of a pack."""

PICTURE_BYTES = 8_000_000
PICTURES_BYTES = 100_000_000
"""All the pictures of one pack."""
PICTURE_SIDE = 2_048
"""In pixels, for a card."""
LOGO_SIDE = 4_096

XML_PARTS = 100_000
"""Tags and attributes, in a map and its tilesets together."""
TILESETS = 100
MAP_CELLS = 500_000
"""In all layers together, empty or not. At four bytes each, this bounds decompression too."""
PAINTED = 20_000
"""Cells whose tile has a class or a property."""
HEXES = 2_000
"""Each game allows fewer."""

SAVE_VALUES = 1_000_000
POSITION_VALUES = 20_000
PACK_VALUES = 125_000
HISTORY = 20_000
