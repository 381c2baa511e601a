"""Hotspots, which are the interactive regions of the screen. Scenes declare them as they draw."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.ui import theme
from sprites.shapes import Colour

FINGERTIP = 48


class Tooltip(NamedTuple):
    title: str
    lines: Sequence[tuple[str, Colour]] = ()
    edge: Colour | None = None
    side: float = 0
    """Negative prefers the left of the hotspot, and positive prefers the right."""
    beside: FRect | None = None
    """The area to keep uncovered, if it is larger than the hotspot."""
    avoid: Sequence[FRect] = ()
    """Other areas to keep uncovered, if that takes only a small move."""


def tooltip(title: str, *lines: str, edge: Colour | None = None) -> Tooltip:
    return Tooltip(title, [(line, theme.MUTED) for line in lines], edge)


@dataclass(slots=True)
class Hotspot:
    name: Hashable
    """An identifier that is the same in every frame, so that the focus can stay on it."""
    rect: FRect
    press: Callable[[], object] | None = None
    tooltip: Callable[[], Tooltip | None] | None = None
    keys: tuple[int, ...] = ()
    shape: Callable[[Vector2], bool] | None = None
    """An extra hit test, for a hotspot that is not a rectangle."""
    previews: bool = False
    """On a touch screen, the first tap only focuses it and the second presses it."""
    holds: bool = False
    """It is pressed on the way down, and `Controls.held` is true until it is let go."""
    tab_stop: bool = True
    focusable: bool = True
    see_through: bool = False
    """It receives presses, but the hotspots under it can still be hovered over."""
    submits: bool = False
    """Enter presses it from within a text field, where that key otherwise only ends editing."""
    keeps_editing: bool = False
    """It belongs to the active text field, so pressing it does not end the editing."""
    point_from_side: bool = False
    """A lesson's pointer approaches from the side, so that it hides nothing above."""
    drag: Callable[[Vector2], object] | None = None
    wheel: Callable[[float, Vector2], object] | None = None
    """Called with the wheel's notches and the pointer's position. A pinch calls it too."""
    highlight: FRect | None = None
    """The area that a lesson highlights, if `rect` would also enclose other regions."""

    def covers(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and (self.shape is None or self.shape(point))


def shortcut(name: Hashable, press: Callable[[], object], *keys: int) -> Hotspot:
    """Return a hotspot that has only keys, and no area on the screen."""
    return Hotspot(name, FRect(), press, keys=keys, focusable=False)


def under_fingertip(hotspots: Sequence[Hotspot], point: Vector2) -> Hotspot | None:
    """Return the nearest small icon with a tooltip that a finger at `point` would cover."""

    def padded(rect: FRect) -> FRect:
        return rect.inflate(max(FINGERTIP - rect.w, 0), max(FINGERTIP - rect.h, 0))

    icons = (h for h in hotspots if h.tooltip and not h.press and min(h.rect.size) < FINGERTIP)
    near = (icon for icon in icons if padded(icon.rect).collidepoint(point))
    return min(near, key=lambda icon: point.distance_to(icon.rect.center), default=None)


def nearest_towards(
    hotspots: Sequence[Hotspot], origin: Hotspot, direction: Vector2
) -> Hotspot | None:
    """Return the hotspot that an arrow key moves to, preferring those in line with `origin`."""

    def cost(hotspot: Hotspot) -> float:
        offset = Vector2(hotspot.rect.center) - origin.rect.center
        ahead, across = offset.dot(direction), abs(offset.cross(direction))
        overlap = abs(Vector2(hotspot.rect.size).cross(direction)) / 2
        return ahead + 0.3 * across + 2 * max(across - overlap, 0) if ahead > 4 else inf

    best = min(hotspots, key=cost, default=None)
    return best if best and cost(best) < inf else None
