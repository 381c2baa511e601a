"""The name tags on ships. Each goes where it hides no hex's name, and as little else as it can."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.core.events import Voice
from rules.core.language import _, shown
from scenes.planet_hexx import palette

_STYLE = theme.Style("Exo2-Bold", 18, 0)
_HEIGHT, _POINTER = 24, 7
_ANGLES = 0, -30, 30, -60, 60, -90, 90, -120, 120, 180
"""The directions from a ship in which to try its tag, clockwise from straight up."""


def short_name(voice: Voice, seat: int) -> str:
    """The first word of a name, unless another seat's begins with it too."""
    name = _("You") if seat == voice.listener else shown(voice.names[seat])
    first = name.split(" ")[0]
    shared = sum(shown(other).split(" ")[0] == first for other in voice.names) > 1
    return (name if shared else first).upper()


def place(
    ui: Canvas, name: str, ship: FRect, names: Sequence[FRect], pieces: Sequence[FRect]
) -> FRect | None:
    """Return None if every place would hide one of the `names`."""
    tag = FRect(0, 0, min(ui.measure(name, _STYLE), 110) + 14, _HEIGHT)
    best = None
    for box in _candidates(tag, ship):
        if box.collidelist(names) < 0 and _tip(box, ship).collidelist(names) < 0:
            hidden = sum(box.clip(piece).w * box.clip(piece).h for piece in pieces)
            if not hidden:
                return box
            if best is None or hidden < best[0]:
                best = hidden, box
    return best[1] if best else None


def draw(ui: Canvas, seat: int, name: str, tag: FRect, ship: FRect) -> None:
    ui.icon("diamond", _tip(tag, ship).center, 2 * _POINTER + 2, theme.WHITE)
    ui.panel(tag, theme.SEATS[seat], theme.WHITE, 8, 2)
    ui.text(name, _STYLE, tag.center, palette.INK, 0.5, tag.w - 13)


def _candidates(tag: FRect, ship: FRect) -> Iterator[FRect]:
    """The places around a ship, and then those that overlap it more and more."""
    for reach in (ship.w / 2 + _POINTER, ship.w / 3, ship.w / 8):
        for angle in _ANGLES:
            way = Vector2(0, -1).rotate(angle)
            corner = way.elementwise() * Vector2(tag.size) / 2
            yield tag.move_to(center=ship.center + way * reach + corner)


def _tip(tag: FRect, ship: FRect) -> FRect:
    """The box of the pointer, which is on the tag's edge nearest to the ship."""
    nearest = FRect(ship.center, (0, 0)).clamp(tag.inflate(-2, -2))
    return nearest.inflate(2 * _POINTER, 2 * _POINTER)
