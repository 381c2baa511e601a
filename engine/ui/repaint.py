"""Painting only what differs from the last frame.

Scenes describe the whole picture every frame. Most of it is as it was, and moving those pixels
again would be most of the frame's cost.
"""

from itertools import filterfalse, zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sprites.shapes import Colour

_MOST_CHANGES = 160

Box = tuple[int, int, int, int]


class Stroke(NamedTuple):
    """A straight line, in pixels."""

    colour: Colour
    start: tuple[float, float]
    end: tuple[float, float]
    width: int

    @property
    def box(self) -> Box:
        xs, ys = zip(self.start, self.end, strict=True)
        left, top = int(min(xs)) - self.width - 2, int(min(ys)) - self.width - 2
        return left, top, int(max(xs)) + self.width + 3 - left, int(max(ys)) + self.width + 3 - top


Mark = tuple[Surface | Stroke, Box, int, Box | None]
"""What is drawn, where, its alpha, and the box that clips it. Images compare by identity."""


def paint(surface: Surface, what: Surface | Stroke, box: Box, alpha: int) -> None:
    if isinstance(what, Stroke):
        pygame.draw.aaline(surface, *what)
    elif alpha < 255:
        what.set_alpha(alpha)
        surface.blit(what, box)
        what.set_alpha(255)
    else:
        surface.blit(what, box)


class Repainter:
    def __init__(self) -> None:
        self._shown: list[Mark] = []
        self._onto: object = None

    def forget(self) -> None:
        """Something else has drawn on the surface, so the next frame is painted whole."""
        self._onto = None

    def show(self, surface: Surface, marks: list[Mark], touched: list[Rect]) -> None:
        """`touched` is where an image has been drawn on since it was last shown."""
        onto = surface, surface.size
        changed, fresh = _differences(self._shown, marks), onto != self._onto
        self._shown, self._onto = marks, onto
        if fresh or len(changed) > _MOST_CHANGES:
            regions = [surface.get_rect()]
        else:
            regions = _merged([*(Rect(mark[1]) for mark in changed), *touched])
        boxes = [mark[1] for mark in marks]
        # A clipped line is smoothed differently at the cut, so each is painted whole or not at all.
        strokes = [Rect(mark[1]) for mark in marks if isinstance(mark[0], Stroke)]
        while cut := [box for box in strokes if box.collidelist(regions) >= 0]:
            strokes = [box for box in strokes if box not in cut]
            regions = _merged(regions + cut)
        for region in regions:
            surface.set_clip(region)
            for index in region.collidelistall(boxes):
                what, box, alpha, clip = marks[index]
                if clip:
                    surface.set_clip(region.clip(clip))
                paint(surface, what, box, alpha)
                if clip:
                    surface.set_clip(region)
        surface.set_clip(None)


def _differences(old: list[Mark], new: list[Mark]) -> set[Mark]:
    """The marks that came, went, or changed their place in the order."""
    if old == new:
        return set()
    changed = set(old).symmetric_difference(new)
    before, after = (list(filterfalse(changed.__contains__, marks)) for marks in (old, new))
    if before != after:
        pairs = (pair for pair in zip_longest(before, after) if pair[0] != pair[1])
        changed.update(mark for pair in pairs for mark in pair if mark)
    return changed


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these, and overlap no other."""
    apart: list[Rect] = []
    for rect in rects:
        while (index := rect.collidelist(apart)) >= 0:
            rect = rect.union(apart.pop(index))
        apart.append(rect)
    return apart
