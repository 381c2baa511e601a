"""A hint's planned turn on the board: numbered arrows, and ghosts of the pieces where they end."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import chain, dropwhile, pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from sprites.shapes import Colour

ALPHA = 0.65
_NUMBER = theme.Style("Exo2-Bold", 18, 0)
_INSET = 20
"""How far an arrow keeps from the middle of the pieces at its ends."""
_NUMBER_RADIUS = 13
_WIDTH = 5


class Motion(Enum):
    MOVE = auto()
    ATTACK = auto()


class Ghost(NamedTuple):
    path: Sequence[Vector2]
    """The points of its arrow, or a single point for something that does not travel."""
    draw: Callable[[Vector2], object] | None = None
    """Draws the piece, faintly, at the end of the path."""
    motion: Motion = Motion.MOVE


def draw(ui: Frame, ghosts: Sequence[Ghost], board: FRect) -> None:
    for path, piece, _ in ghosts:
        if piece:
            piece(path[-1])
    for path, _, motion in ghosts:
        if len(path) > 1:
            _draw_arrow(ui, _inset(_inset(path)[::-1])[::-1], _colour(motion))
    for number, (path, _, motion) in enumerate(ghosts if len(ghosts) > 1 else (), 1):
        at = _number_place(path, ui.labels, board)
        ui.labels.append(_number_box(at))
        ui.disc(at, _NUMBER_RADIUS, _colour(motion), theme.INK, 2)
        ui.text(str(number), _NUMBER, at, theme.INK, 0.5)


def _draw_arrow(ui: Frame, path: Sequence[Vector2], colour: Colour) -> None:
    """It breaks off at each label, and so seems to pass under it."""
    *shafts, last = _clear_parts(path, ui.labels) or [list(path)]
    for shaft in shafts:
        ui.line(shaft, theme.INK, _WIDTH + 3)
        ui.line(shaft, colour, _WIDTH)
    ui.arrow(last, colour, _WIDTH)


def _clear_parts(path: Sequence[Vector2], labels: Sequence[FRect]) -> list[list[Vector2]]:
    """The stretches of a path that touch no label, without any that are too short to follow."""
    boxes, parts = [label.inflate(2 * _WIDTH, _WIDTH) for label in labels], [[path[0]]]
    for start, end in pairwise(path):
        crossings = filter(None, (box.clipline(start, end) for box in boxes))
        hidden = sorted(sorted(map(start.distance_to, ends)) for ends in crossings)
        reached = 0.0
        for near, far in hidden:
            if near > reached:
                parts[-1].append(start.move_towards(end, near))
            if far > reached:
                parts.append([start.move_towards(end, reached := far)])
        if end.distance_to(parts[-1][-1]) > 1:
            parts[-1].append(end)
    return [part for part in parts if part[0].distance_to(part[-1]) > 2 * _WIDTH]


def _number_place(path: Sequence[Vector2], labels: Sequence[FRect], board: FRect) -> Vector2:
    """The first place that covers no label: along the arrow, or else ever further from it."""
    along = [a.lerp(b, n / 4) for a, b in pairwise(path) for n in (1, 2, 3, 4)][:-1]
    middle = along[len(along) // 2] if along else path[0]
    along.sort(key=middle.distance_to)
    around = (
        middle + Vector2(reach, 0).rotate(angle)
        for reach in range(28, 400, 12)
        for angle in range(45, 405, 30)
    )
    boxes = map(_number_box, chain(along, around))
    clear = (box.center for box in boxes if board.contains(box) and box.collidelist(labels) < 0)
    # A step that the player has zoomed out of sight keeps its number with it.
    return Vector2(next(clear, middle)) if board.collidepoint(middle) else middle


def _number_box(at: Vector2) -> FRect:
    return FRect(at, (0, 0)).inflate(2 * _NUMBER_RADIUS, 2 * _NUMBER_RADIUS)


def _inset(path: Sequence[Vector2]) -> list[Vector2]:
    """Shorten a path at its start. The points of a curve may be closer together than the inset."""
    rest = [*dropwhile(lambda at: at.distance_to(path[0]) <= _INSET, path[1:-1]), path[-1]]
    return [path[0].move_towards(rest[0], _INSET), *rest]


def _colour(motion: Motion) -> Colour:
    return theme.WARNING if motion is Motion.ATTACK else theme.GOLD
