"""Painting only what differs from the last frame.

Scenes describe the whole picture every frame. Most of it is as it was, and moving those pixels
again would be most of the frame's cost.
"""

from itertools import filterfalse, zip_longest
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sprites.shapes import Colour

_MOST_CHANGES = 700
_MOST_SHARE = 0.9
"""Past either, painting everything once is the quicker."""
_REGION_COST = 6000
"""Setting out to paint a region costs as much as this many pixels."""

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


class Group:
    """Marks that are kept from frame to frame, and stand among the others as one."""

    def __init__(self, commands: list["DrawCommand"]) -> None:
        self._hold(commands)

    def _hold(self, commands: list["DrawCommand"]) -> None:
        self.commands = commands
        self.boxes = [command[1] for command in commands]
        self.strokes: list[Rect] = []
        for what, box, _, _ in [command for command in commands if type(command[0]) is not Surface]:
            self.strokes += what.strokes if isinstance(what, Group) else [Rect(box)]

    def become(self, commands: list["DrawCommand"]) -> list[Rect]:
        """Take these marks instead. Returns where that makes a difference."""
        changed = _differences(self.commands, commands)
        self._hold(commands)
        return [_extent(what, box).clip(clip or box) for what, box, _, clip in changed]


DrawCommand = tuple[Surface | Stroke | Group, Box, int, Box | None]
"""What is drawn, where, its alpha, and the box that clips it. Images compare by identity."""


def paint(surface: Surface, what: Surface | Stroke | Group, box: Box, alpha: int) -> None:
    if isinstance(what, Surface):
        if alpha < 255:
            what.set_alpha(alpha)
            surface.blit(what, box)
            what.set_alpha(255)
        else:
            surface.blit(what, box)
    elif isinstance(what, Stroke):
        pygame.draw.aaline(surface, *what)
    else:
        before = surface.get_clip()
        _paint_region(surface, what, before.clip(box))
        surface.set_clip(before)


def _paint_region(surface: Surface, group: Group, region: Rect) -> None:
    surface.set_clip(region)
    commands = group.commands
    for index in region.collidelistall(group.boxes):
        what, box, alpha, clip = commands[index]
        if clip:
            surface.set_clip(region.clip(clip))
            paint(surface, what, box, alpha)
            surface.set_clip(region)
        elif alpha == 255 and type(what) is Surface:
            surface.blit(what, box)
        else:
            paint(surface, what, box, alpha)


class Repainter:
    def __init__(self) -> None:
        self._shown = Group([])
        self._onto: object = None

    def forget(self) -> None:
        """Something else has drawn on the surface, so the next frame is painted whole."""
        self._onto = None

    def copied_to(self, surface: Surface) -> None:
        """What was last shown is now on this surface too, and painting goes on there."""
        self._onto = surface, surface.size

    def show(self, surface: Surface, commands: list[DrawCommand], touched: list[Rect]) -> None:
        """`touched` is where an image or a group has changed since it was last shown."""
        dirty, whole = self._shown.become(commands) + touched, surface.get_rect()
        if self._onto != (surface, surface.size) or len(dirty) > _MOST_CHANGES:
            regions = [whole]
        else:
            regions = _regions(dirty, self._shown.strokes, whole)
        self._onto = surface, surface.size
        for region in regions:
            _paint_region(surface, self._shown, region)
        surface.set_clip(None)


def _extent(what: Surface | Stroke | Group, box: Box) -> Rect:
    """A group may fill far less than its box."""
    if isinstance(what, Group):
        return Rect(what.boxes[0]).unionall(what.boxes).clip(box) if what.boxes else Rect()
    return Rect(box)


def _differences(old: list[DrawCommand], new: list[DrawCommand]) -> set[DrawCommand]:
    """The marks that came, went, or changed their place in the order."""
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
    # A clipped line is smoothed differently at the cut, so each is painted whole.
    if strokes:
        for region in regions:
            while cut := [s for s in region.collideobjectsall(strokes) if not region.contains(s)]:
                region.unionall_ip(cut)
        regions = _merged(regions)
    regions = [region.clip(whole) for region in regions]
    return regions if sum(map(_area, regions)) < _MOST_SHARE * _area(whole) else [whole]


def _merged(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these. Two become one where that is no more work."""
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
