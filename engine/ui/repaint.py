"""Dirty-rectangle painting.

Draw calls go into a display list, and only the regions that changed since the last frame are
repainted. Painting every pixel would be most of a frame's cost.
"""

from itertools import filterfalse, zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sprites.shapes import Colour

_MAX_CHANGES = 700
_MAX_DIRTY_SHARE = 0.9
"""Above either limit, it is quicker to repaint the whole surface."""
_REGION_COST = 6000
"""The fixed cost of painting one more region, as a number of pixels."""

PixelRect = tuple[int, int, int, int]


class Stroke(NamedTuple):
    """A straight line, in pixels."""

    colour: Colour
    start: tuple[float, float]
    end: tuple[float, float]
    width: int

    @property
    def box(self) -> PixelRect:
        xs, ys = zip(self.start, self.end, strict=True)
        left, top = int(min(xs)) - self.width - 2, int(min(ys)) - self.width - 2
        return left, top, int(max(xs)) + self.width + 3 - left, int(max(ys)) + self.width + 3 - top


class Group:
    """A list of draw commands that is kept between frames and drawn as one command."""

    def __init__(self, commands: list["DrawCommand"]) -> None:
        self._store(commands)

    def _store(self, commands: list["DrawCommand"]) -> None:
        self.commands = commands
        self.boxes = [command[1] for command in commands]
        self.strokes: list[Rect] = []
        for item, box, _, _ in [command for command in commands if type(command[0]) is not Surface]:
            self.strokes += item.strokes if isinstance(item, Group) else [Rect(box)]

    def replace(self, commands: list["DrawCommand"]) -> list[Rect]:
        """Replace the commands, and return the rectangles that changed."""
        changed = _differences(self.commands, commands)
        self._store(commands)
        return [_extent(item, box).clip(clip or box) for item, box, _, clip in changed]


Drawable = Surface | Stroke | Group
DrawCommand = tuple[Drawable, PixelRect, int, PixelRect | None]
"""A drawable, its box, its alpha and its clip box. Surfaces compare by identity."""


def paint(surface: Surface, item: Drawable, box: PixelRect, alpha: int) -> None:
    if isinstance(item, Surface):
        if alpha < 255:
            item.set_alpha(alpha)
            surface.blit(item, box)
            item.set_alpha(255)
        else:
            surface.blit(item, box)
    elif isinstance(item, Stroke):
        pygame.draw.aaline(surface, *item)
    else:
        before = surface.get_clip()
        _paint_region(surface, item, before.clip(box))
        surface.set_clip(before)


def _paint_region(surface: Surface, group: Group, region: Rect) -> None:
    surface.set_clip(region)
    commands = group.commands
    for index in region.collidelistall(group.boxes):
        item, box, alpha, clip = commands[index]
        if clip:
            surface.set_clip(region.clip(clip))
            paint(surface, item, box, alpha)
            surface.set_clip(region)
        elif alpha == 255 and type(item) is Surface:
            surface.blit(item, box)
        else:
            paint(surface, item, box, alpha)


class Repainter:
    def __init__(self) -> None:
        self._shown = Group([])
        self._target: object = None

    def invalidate(self) -> None:
        """Repaint everything in the next frame, because the surface's contents were lost."""
        self._target = None

    def is_on(self, surface: Surface) -> bool:
        """Whether this surface holds the last frame."""
        return self._target == (surface, surface.size)

    def copied_to(self, surface: Surface) -> None:
        """Continue on another surface, which holds a copy of the last frame."""
        self._target = surface, surface.size

    def show(self, surface: Surface, commands: list[DrawCommand], touched: list[Rect]) -> None:
        """Paint a frame. `touched` lists where an image or a group was changed in place."""
        dirty, whole = self._shown.replace(commands) + touched, surface.get_rect()
        if not self.is_on(surface) or len(dirty) > _MAX_CHANGES:
            regions = [whole]
        else:
            regions = _regions(dirty, self._shown.strokes, whole)
        self._target = surface, surface.size
        for region in regions:
            _paint_region(surface, self._shown, region)
        surface.set_clip(None)


def _extent(item: Drawable, box: PixelRect) -> Rect:
    """Return the area that is really drawn on, which for a group may be far less than its box."""
    if isinstance(item, Group):
        return Rect(item.boxes[0]).unionall(item.boxes).clip(box) if item.boxes else Rect()
    return Rect(box)


def _differences(old: list[DrawCommand], new: list[DrawCommand]) -> set[DrawCommand]:
    """Return the commands that were added, removed or reordered."""
    if old == new:
        return set()
    changed = set(old).symmetric_difference(new)
    before, after = (list(filterfalse(changed.__contains__, commands)) for commands in (old, new))
    if before != after:
        pairs = (pair for pair in zip_longest(before, after) if pair[0] != pair[1])
        changed.update(command for pair in pairs for command in pair if command)
    return changed


def _regions(dirty: list[Rect], strokes: list[Rect], whole: Rect) -> list[Rect]:
    regions = _merged(dirty)
    # A clipped line is antialiased differently at the cut, so each line is painted whole.
    if strokes:
        for region in regions:
            while cut := [s for s in region.collideobjectsall(strokes) if not region.contains(s)]:
                region.unionall_ip(cut)
        regions = _merged(regions)
    regions = [region.clip(whole) for region in regions]
    return regions if sum(map(_area, regions)) < _MAX_DIRTY_SHARE * _area(whole) else [whole]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Merge overlapping rectangles wherever their union is no more work to paint."""
    merged: list[Rect] = []
    for rect in sorted(filter(None, rects), key=_area, reverse=True):
        for index in reversed(rect.collidelistall(merged)):
            other = merged[index]
            both = rect.union(other)
            if both.w * both.h <= rect.w * rect.h + other.w * other.h + _REGION_COST:
                rect = both
                del merged[index]
        merged.append(rect)
    return merged


def _area(rect: Rect) -> int:
    return rect.w * rect.h
