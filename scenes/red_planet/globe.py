"""A map of hexes wrapped on the near side of a sphere, seen as a disc of radius one."""

from functools import lru_cache
from itertools import pairwise
from math import asin, sin

from pygame import FRect, Vector2

from rules.core import hexes
from rules.core.hexes import Hex
from scenes.red_planet.room import Room
from sprites.shapes import corners

_BENDS = 3
_OBLONG = 1.2
_BULGE = 0.8
"""The angle on the sphere, in radians, between the map's centre and its rim."""

Cells = tuple[tuple[Hex, ...], ...]


class Globe:
    def __init__(self, zones: Cells) -> None:
        self._zone_of = {cell: zone for zone, cells in enumerate(zones) for cell in cells}
        flat = {cell: Vector2(hexes.centre(cell)) for cell in self._zone_of}
        self._middle = _mean(list(flat.values()))
        box = _bounds(list(flat.values())).inflate(2, 2)
        longest = max(box.size) / _OBLONG
        # A long, thin map is stretched across, so that its zones have room for their tallies.
        shape = Vector2(min(box.w / longest, 1), min(box.h / longest, 1))
        offsets = ((at - self._middle).elementwise() / shape for at in flat.values())
        self._reach = shape * (max(offset.length() for offset in offsets) - 0.3)
        outlines = {cell: self._outline(cell) for cell in flat}
        self.hexes = [[outlines[cell] for cell in cells] for cells in zones]
        self.chasms = [self._outline(cell) for cell in _gaps(list(flat))]
        self.borders = [
            [outlines[cell][side * _BENDS :][: _BENDS + 1] for cell, side in hexes.border(cells)]
            for cells in zones
        ]
        self.boxes = [_bounds([at for cell in zone for at in cell]) for zone in self.hexes]
        self.hearts = [_heart([self._wrap(flat[cell]) for cell in cells]) for cells in zones]
        self.rooms = list(map(Room, self.hexes, self.hearts))

    def zone_at(self, point: Vector2) -> int | None:
        away = point.length()
        if away > 1:
            return None
        stretch = asin(away * sin(_BULGE)) / _BULGE / away if away else 0
        flat = self._middle + (point * stretch).elementwise() * self._reach
        q = round(flat.x / 1.5)
        guess = q, round(flat.y / hexes.ROOT_3 - q / 2)
        near = guess, *hexes.neighbours(guess)
        return self._zone_of.get(min(near, key=lambda cell: flat.distance_to(hexes.centre(cell))))

    def _outline(self, cell: Hex) -> list[Vector2]:
        """A hex's closed outline. Its sides bend to follow the sphere."""
        vertices = list(map(Vector2, corners(1, hexes.centre(cell))))
        sides = pairwise([*vertices, vertices[0]])
        points = [self._wrap(a.lerp(b, step / _BENDS)) for a, b in sides for step in range(_BENDS)]
        return [*points, points[0]]

    def _wrap(self, flat: Vector2) -> Vector2:
        offset = (flat - self._middle).elementwise() / self._reach
        away = offset.length()
        return offset * (sin(min(away, 1) * _BULGE) / sin(_BULGE) / away) if away else offset


@lru_cache(maxsize=4)
def globe_of(zones: Cells) -> Globe:
    return Globe(zones)


def _gaps(cells: list[Hex]) -> list[Hex]:
    """The empty hexes that have some of the map both above and below them."""
    gaps = []
    for (q, r), (next_q, next_r) in pairwise(sorted(cells)):
        gaps += [(q, between) for between in range(r + 1, next_r) if q == next_q]
    return gaps


def _mean(points: list[Vector2]) -> Vector2:
    return sum(points, Vector2()) / len(points)


def _heart(centres: list[Vector2]) -> Vector2:
    """A zone's centre, or its nearest hex if the zone curves around that centre."""
    middle = _mean(centres)
    nearest = min(centres, key=middle.distance_to)
    return (middle if middle.distance_to(nearest) < 0.13 else nearest) * 0.96


def _bounds(points: list[Vector2]) -> FRect:
    xs, ys = [p.x for p in points], [p.y for p in points]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
