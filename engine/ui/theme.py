"""The app's colours and text styles. Sizes are in layout units."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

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


Painter = Callable[[tuple[int, int], float, Colour, Colour], Surface]
"""Makes a panel or a button from its size in pixels, the scale, its fill and its edge."""
_PAPER_INKS: dict[Colour, Colour] = {
    TEXT: (34, 26, 36),
    MUTED: (78, 62, 56),
    FAINT: (92, 80, 74),
    GOLD: (144, 46, 10),
}
_BRIGHTEST_INK = 0.085
"""The luminance that keeps a contrast of 4.5 on the darkest paper that a skin may use."""


class Skin(NamedTuple):
    """The colours of panels and buttons. Each game can define its own."""

    solid: Colour = SOLID
    well: Colour = WELL
    raised: Colour = RAISED
    edge: Colour = EDGE
    plate: Painter | None = None
    button: Painter | None = None
    main: Colour = GOLD
    """The fill of the main button."""
    paper: bool = False
    """The panels are light, so text and icons are drawn in darker inks."""

    @property
    def colours(self) -> dict[str, Colour]:
        return {"solid": self.solid, "well": self.well, "raised": self.raised, "edge": self.edge}

    def ink(self, colour: Colour) -> Colour:
        """The colour in which a thin line shows on these panels."""
        return on_paper(colour) if self.paper else colour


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


def luminance(colour: Colour) -> float:
    """As WCAG 2 defines it."""
    shares = (part / 255 for part in colour[:3])
    r, g, b = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


@lru_cache(maxsize=256)
def on_paper(colour: Colour) -> Colour:
    """The ink that stands for this colour on a light panel. It keeps the colour's hue."""
    ink = _PAPER_INKS.get(colour, colour)
    while luminance(ink) > _BRIGHTEST_INK:
        red, green, blue = (max(round(part * 0.97) - 3, 0) for part in ink[:3])
        ink = red, green, blue
    return ink


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha
