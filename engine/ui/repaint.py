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
_MOST_SHARE = 0.7
"""Past either, painting everything once is the quicker."""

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
        whole = surface.get_rect()
        if fresh or len(changed) > _MOST_CHANGES:
            regions = [whole]
        else:
            regions = _regions([*(Rect(mark[1]) for mark in changed), *touched], marks, whole)
        boxes = [mark[1] for mark in marks]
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


def _regions(dirty: list[Rect], marks: list[Mark], whole: Rect) -> list[Rect]:
    regions = _merged(dirty)
    # A clipped line is smoothed differently at the cut, so each is painted whole.
    if strokes := [Rect(mark[1]) for mark in marks if type(mark[0]) is Stroke]:
        for region in regions:
            while cut := [s for s in strokes if region.colliderect(s) and not region.contains(s)]:
                region.unionall_ip(cut)
        regions = _merged(regions)
    area = sum(region.w * region.h for region in regions)
    return regions if area < _MOST_SHARE * whole.w * whole.h else [whole]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these. Two become one where that paints no more pixels."""
    merged: list[Rect] = []
    for rect in rects:
        for index in reversed(rect.collidelistall(merged)):
            other = merged[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h:
                rect = both
                del merged[index]
        merged.append(rect)
    return merged
