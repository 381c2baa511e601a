"""The app's colours and text styles. Sizes are in layout units."""

from collections.abc import Sequence
from typing import NamedTuple

from sprites import cache
from sprites.shapes import Colour

INK: Colour = (10, 12, 26)
TEXT: Colour = (236, 240, 251)
MUTED: Colour = (163, 175, 209)
FAINT: Colour = (128, 140, 178)
GOLD: Colour = (255, 206, 95)
GOOD: Colour = (110, 226, 168)
WARNING: Colour = (255, 158, 128)
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)

SOLID: Colour = (18, 22, 48)
WELL: Colour = (10, 13, 32)
RAISED: Colour = (33, 41, 76)
EDGE: Colour = (58, 69, 116)


class Skin(NamedTuple):
    """The colours of panels and buttons. Each game can define its own."""

    solid: Colour = SOLID
    well: Colour = WELL
    raised: Colour = RAISED
    edge: Colour = EDGE


DEFAULT_SKIN = Skin()
# These stay distinct under the common kinds of colour blindness. Each seat also has an emblem.
PALETTE: tuple[Colour, ...] = (
    (86, 180, 233),
    (242, 109, 40),
    (43, 199, 150),
    (217, 130, 189),
    (240, 228, 66),
    (205, 210, 225),
)
SEATS = list(PALETTE)
"""Each seat's colour at the table that is being shown. `colour_seats` reorders it."""


def colour_seats(order: Sequence[int]) -> None:
    """Give each seat the colour that has this index in the palette."""
    if (colours := [PALETTE[index] for index in order]) != SEATS:
        SEATS[:] = colours
        cache.clear()  # Pieces are cached by seat.


class Style(NamedTuple):
    font: str
    size: float
    growth: float = 1.0
    """How much of the text-size setting applies. Large headings need little of it."""


SMALL = Style("Inter-Medium", 18)
BODY = Style("Inter-Medium", 20)
STRONG = Style("Inter-SemiBold", 20)
PROMPT = Style("Inter-SemiBold", 25, 0.6)
LABEL = Style("Exo2-Bold", 18, 0.7)
BUTTON = Style("Exo2-Bold", 22, 0.8)
HEADING = Style("Exo2-Bold", 30, 0.4)
NUMBER = Style("Exo2-Bold", 40, 0.3)
TITLE = Style("Exo2-Bold", 52, 0.2)
HERO = Style("Exo2-Bold", 84, 0)


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """Blend two colours. A share of 0 gives `a`, and 1 gives `b`."""
    red, green, blue = (round(a[i] + (b[i] - a[i]) * share) for i in range(3))
    return red, green, blue


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha
