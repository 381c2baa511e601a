"""The colours of Mission: Red Planet."""

from engine.ui import theme
from sprites.shapes import Colour

SKIN = theme.Skin(solid=(35, 23, 19), well=(20, 13, 11), raised=(62, 41, 30), edge=(122, 86, 46))
BRASS: Colour = (214, 164, 78)
PARCHMENT: Colour = (246, 232, 204)
SEPIA: Colour = (202, 178, 148)
SOOT: Colour = (22, 12, 9)
FAMILY_COLOURS: dict[str, Colour] = {
    "mission": BRASS,
    "discovery": (110, 208, 186),
    "action": (244, 132, 104),
}
