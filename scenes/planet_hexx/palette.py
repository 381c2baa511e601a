"""The game's colours and type styles."""

from engine.ui import theme
from engine.ui.theme import Style
from rules.planet_hexx.pack import HexType
from sprites.shapes import Colour

INK: Colour = (23, 15, 38)
PAPER: Colour = (255, 244, 214)
FADED_INK: Colour = (96, 76, 104)
YELLOW: Colour = (255, 221, 46)
ORANGE: Colour = (255, 140, 40)
RED: Colour = (255, 92, 80)
CYAN: Colour = (84, 222, 248)
SKIN = theme.Skin(solid=(30, 20, 66), well=(17, 11, 42), raised=(60, 38, 116), edge=(104, 74, 170))

TYPES: dict[HexType, Colour] = {
    HexType.PLANET: CYAN,
    HexType.SPACE: (176, 146, 250),
    HexType.ALIEN: (180, 238, 56),
    HexType.DILEMMA: (255, 128, 184),
    HexType.OBJECT: YELLOW,
}

FONT = "Bangers-Regular"
CAPTION = Style(FONT, 26, 0.5)
HEADLINE = Style(FONT, 46, 0.2)
