"""Fitting the parties of astronauts inside a zone's borders, whatever its shape."""

from functools import cache
from math import ceil
from typing import NamedTuple

import pygame
from pygame import FRect, Mask, Surface, Vector2

from scenes.red_planet import tallies

FULL_RADIUS = 352
"""The globe's radius at which a tally has its natural size."""
_GRID = 144
"""The masks' resolution, in cells to the globe's radius."""
_MARGIN = 3
"""Spare cells around each party, which cover the masks' rounding."""
_NAME_AND_TAGS = 56
_SIZES = [size / 100 for size in range(104, 20, -5)]
_LONGEST_ROW = 4


class Fit(NamedTuple):
    at: Vector2
    """The tally's centre, in radii of the globe."""
    abreast: int
    size: float
    """The most that the parties may be scaled by, on a globe of `FULL_RADIUS`."""


class Room:
    """The ground of one zone. Its outlines and its heart are in radii of the globe."""

    def __init__(self, outlines: list[list[Vector2]], heart: Vector2, top: float = -1) -> None:
        """`top` is the edge of the board, which a tally's name and tags must stay below."""
        self._heart = heart
        points = [at * _GRID for outline in outlines for at in outline]
        box = FRect(points[0], (0, 0)).unionall([(at, (0, 0)) for at in points]).inflate(4, 4)
        self._corner = Vector2(box.topleft)
        sheet = Surface(box.size, pygame.SRCALPHA)
        for outline in outlines:
            pygame.draw.polygon(sheet, "white", [at * _GRID - self._corner for at in outline])
        ceiling = (top + _NAME_AND_TAGS / FULL_RADIUS) * _GRID - box.top
        sheet.fill((0, 0, 0, 0), (0, 0, sheet.width, max(ceiling, 0)))
        self._outside = pygame.mask.from_surface(sheet)
        self._outside.invert()
        self.fit = cache(self._fit)

    def _fit(self, parties: int) -> Fit:
        """The largest arrangement of so many parties that fits, as near the heart as it can be."""
        lengths = range(1, min(parties, _LONGEST_ROW) + 1)
        fewest_rows_first = sorted(lengths, key=lambda abreast: ceil(parties / abreast))
        for size in _SIZES if parties else ():
            for abreast in fewest_rows_first:
                if (at := self._place(parties, abreast, size)) is not None:
                    return Fit(at, abreast, size)
        return Fit(self._heart, _LONGEST_ROW, _SIZES[-1] if parties else _SIZES[0])

    def _place(self, parties: int, abreast: int, size: float) -> Vector2 | None:
        scale, boxes = _GRID / FULL_RADIUS, []
        for chip in tallies.arrange(parties, abreast, size)[1]:
            crowned = chip.union(chip.move(0, -tallies.HEADROOM * size))
            boxes.append(FRect([length * scale for length in crowned]).inflate(_MARGIN, _MARGIN))
        whole = boxes[0].unionall(boxes)
        shape = Mask((ceil(whole.w), ceil(whole.h)))
        for box in boxes:
            block = Mask((ceil(box.w), ceil(box.h)), fill=True)
            shape.draw(block, round(Vector2(box.topleft) - whole.topleft))
        spare = Vector2(self._outside.get_size()) - shape.get_size()
        if min(spare) <= 0:
            return None
        # Each bit is one place for the shape's top left corner. It is set if the shape fits there.
        free = Mask(spare)
        self._outside.convolve(shape, free, (1, 1) - Vector2(shape.get_size()))
        free.invert()
        origin = self._corner - whole.topleft
        # The parties stand low, so that the name above them is over the zone as well.
        ideal = self._heart * _GRID + (0, _NAME_AND_TAGS / 3 * scale) - origin
        if free.get_rect().collidepoint(ideal) and free.get_at(ideal):
            return (origin + ideal) / _GRID
        edge = [at for part in free.connected_components() for at in part.outline()]
        return (origin + min(edge, key=ideal.distance_to)) / _GRID if edge else None
