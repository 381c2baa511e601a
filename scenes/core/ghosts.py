"""A hint's planned turn on the board: numbered arrows, and ghosts of the pieces where they end."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import dropwhile
from typing import NamedTuple

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from sprites.shapes import Colour

ALPHA = 0.65
_NUMBER = theme.Style("Exo2-Bold", 18, 0)
_INSET = 20
"""How far an arrow keeps from the middle of the pieces at its ends."""
_NUMBER_RADIUS = 13


class Motion(Enum):
    MOVE = auto()
    ATTACK = auto()


class Ghost(NamedTuple):
    path: Sequence[Vector2]
    """The points of its arrow, or a single point for something that does not travel."""
    draw: Callable[[Vector2], object] | None = None
    """Draws the piece, faintly, at the end of the path."""
    motion: Motion = Motion.MOVE


def draw(ui: Frame, ghosts: Sequence[Ghost]) -> None:
    for path, piece, _ in ghosts:
        if piece:
            piece(path[-1])
    for path, _, motion in ghosts:
        if len(path) > 1:
            ui.arrow(_inset(_inset(path)[::-1])[::-1], _colour(motion), 5)
    taken: list[Vector2] = []
    for number, (path, _, motion) in enumerate(ghosts if len(ghosts) > 1 else (), 1):
        half = len(path) // 2
        at = path[half - 1].lerp(path[half], 0.5) if half else path[0] + Vector2(_INSET, _INSET)
        while any(at.distance_to(other) < 2 * _NUMBER_RADIUS for other in taken):
            at.x += _NUMBER_RADIUS
        taken.append(at)
        ui.disc(at, _NUMBER_RADIUS, _colour(motion), theme.INK, 2)
        ui.text(str(number), _NUMBER, at, theme.INK, 0.5)


def _inset(path: Sequence[Vector2]) -> list[Vector2]:
    """Shorten a path at its start. The points of a curve may be closer together than the inset."""
    rest = [*dropwhile(lambda at: at.distance_to(path[0]) <= _INSET, path[1:-1]), path[-1]]
    return [path[0].move_towards(rest[0], _INSET), *rest]


def _colour(motion: Motion) -> Colour:
    return theme.WARNING if motion is Motion.ATTACK else theme.GOLD
