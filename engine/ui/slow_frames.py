"""Draws a slow frame on another thread, while the window shows a stand-in made from the last one.

The window's thread touches nothing but the stand-in meanwhile, and events wait in the system's
queue. So scenes need no locks, and do not know which thread draws them.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

import pygame
from pygame import Rect, Surface, Vector2

StandIn = Callable[[Surface, int], None]
"""Changes the window, which holds what was last shown. It is given the number of its frame."""

_DIM_FRAMES = range(5, 20)
_DIM_STEP = 244, 244, 246
_STRETCH_FRAMES = 4

_painter = ThreadPoolExecutor(1, "painter")


class SlowFrame(Exception):  # noqa: N818
    """Abandons a frame, so that it can be drawn again from the start on the other thread."""

    def __init__(self, stand_in: StandIn) -> None:
        self.stand_in = stand_in


def draw_behind(
    draw: Callable[[], Surface], stand_in: StandIn, window: Surface, present: Callable[[], None]
) -> Surface:
    """Return what `draw` returns. `present` shows the window and waits for the next frame."""
    stand_in(window, 0)
    drawing = _painter.submit(draw)
    try:
        for frame in count(1):
            present()
            if drawing.done():
                break
            stand_in(window, frame)
    finally:
        wait([drawing])
    return drawing.result()


def hold(window: Surface, frame: int) -> None:
    """Leave the last frame as it is."""


def dim(window: Surface, frame: int) -> None:
    """Darken the last screen gradually, once the wait is long enough to notice."""
    if frame in _DIM_FRAMES:
        window.fill(_DIM_STEP, special_flags=pygame.BLEND_RGB_MULT)


class Stretch:
    """Zooms one area of the last frame, so that each pixel p goes to `p * zoom + shift`."""

    def __init__(self, area: Rect, zoom: float, shift: Vector2) -> None:
        self._area, self._zoom, self._shift = area, zoom, shift
        self._last = Surface((0, 0))

    def __call__(self, window: Surface, frame: int) -> None:
        area = self._area.clip(window.get_rect())
        if frame == 0:
            self._last = window.subsurface(area).copy()
        if frame >= _STRETCH_FRAMES or area.size != self._last.size:
            return
        way = 1 - (1 - (frame + 1) / _STRETCH_FRAMES) ** 2
        zoom = 1 + (self._zoom - 1) * way
        corner = Vector2(area.topleft) * zoom + self._shift * way
        target = Rect(corner, Vector2(area.size) * zoom).clip(area)
        source = Rect((target.topleft - corner) / zoom, Vector2(target.size) / zoom)
        if source := source.clip(self._last.get_rect()):
            part = self._last.subsurface(source)
            pygame.transform.scale(part, target.size, window.subsurface(target))
