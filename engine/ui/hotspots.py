"""A spot is anything on screen that can be pointed at. Scenes declare theirs as they draw."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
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
    """Below zero it prefers the left of its spot, and above zero the right."""
    beside: FRect | None = None
    """What it must not cover, if that is more than its spot."""
    spares: Sequence[FRect] = ()
    """Pieces that it steps aside for, if it can do so and stay near."""


def tooltip(title: str, *lines: str, edge: Colour | None = None) -> Tooltip:
    return Tooltip(title, [(line, theme.MUTED) for line in lines], edge)


@dataclass(slots=True)
class Hotspot:
    name: Hashable
    """The same from frame to frame, so that the focus can stay on it."""
    rect: FRect
    press: Callable[[], object] | None = None
    tooltip: Callable[[], Tooltip | None] | None = None
    keys: tuple[int, ...] = ()
    shape: Callable[[Vector2], bool] | None = None
    """Narrows the rectangle, for a spot of another shape."""
    previews: bool = False
    """On touch, the first tap only points at it."""
    tab_stop: bool = True
    focusable: bool = True
    see_through: bool = False
    """It takes the presses, but what lies under it can still be pointed at."""
    types: bool = False
    """It is the open text field or its on-screen keyboard, so a press leaves the field open."""
    sidelong: bool = False
    """A lesson's pointer comes at it from the side, to leave what lies above it in sight."""
    drag: Callable[[Vector2], object] | None = None
    wheel: Callable[[float, Vector2], object] | None = None
    """Takes notches, and the pointer's place. A pinch turns the wheel too."""
    heart: FRect | None = None
    """What a lesson frames, for a region so ragged that its rectangle takes in its neighbours."""

    def covers(self, point: Vector2) -> bool:
        return self.rect.collidepoint(point) and (self.shape is None or self.shape(point))


def shortcut(name: Hashable, press: Callable[[], object], *keys: int) -> Hotspot:
    """A spot with no place on screen."""
    return Hotspot(name, FRect(), press, keys=keys, focusable=False)


def under_fingertip(hotspots: Sequence[Hotspot], point: Vector2) -> Hotspot | None:
    """The nearest of the icons that are too small to hit, if a finger here would cover it."""

    def reach(rect: FRect) -> FRect:
        return rect.inflate(max(FINGERTIP - rect.w, 0), max(FINGERTIP - rect.h, 0))

    icons = (s for s in hotspots if s.tooltip and not s.press and min(s.rect.size) < FINGERTIP)
    near = (spot for spot in icons if reach(spot.rect).collidepoint(point))
    return min(near, key=lambda spot: point.distance_to(spot.rect.center), default=None)


def nearest_towards(hotspots: Sequence[Hotspot], origin: Hotspot, way: Vector2) -> Hotspot | None:
    """Where an arrow key leads. Spots in line with the origin beat nearer ones off to a side."""

    def cost(spot: Hotspot) -> float:
        offset = Vector2(spot.rect.center) - origin.rect.center
        ahead, aside = offset.dot(way), abs(offset.cross(way))
        overlap = abs(Vector2(spot.rect.size).cross(way)) / 2
        return ahead + 0.3 * aside + 2 * max(aside - overlap, 0) if ahead > 4 else float("inf")

    best = min(hotspots, key=cost, default=None)
    return best if best and cost(best) < float("inf") else None
