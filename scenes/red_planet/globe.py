"""A map of hexes wrapped on the near side of a sphere, seen as a disc of radius one."""

from functools import lru_cache
from math import asin, sin

from pygame import FRect, Vector2

from rules.core import hexes
from rules.core.hexes import Hex
from sprites.shapes import corners

_BULGE = 0.8
"""Radians of the sphere between the middle of the map and its rim."""

Cells = tuple[tuple[Hex, ...], ...]


class Globe:
    def __init__(self, zones: Cells) -> None:
        self._zone_of = {cell: zone for zone, cells in enumerate(zones) for cell in cells}
        flat = {cell: Vector2(hexes.centre(cell)) for cell in self._zone_of}
        self._middle = _mean(list(flat.values()))
        self._reach = max(at.distance_to(self._middle) for at in flat.values()) - 0.3
        self.hexes = [
            [[at for side in range(6) for at in self._side(cell, side)] for cell in cells]
            for cells in zones
        ]
        self.borders = [
            [self._side(cell, side) for cell, side in hexes.border(cells)] for cells in zones
        ]
        self.boxes = [_bounds([at for cell in zone for at in cell]) for zone in self.hexes]
        self.hearts = [_heart([self._wrap(flat[cell]) for cell in cells]) for cells in zones]

    def zone_at(self, point: Vector2) -> int | None:
        away = point.length()
        if away > 1:
            return None
        stretch = asin(away * sin(_BULGE)) / _BULGE / away if away else 0
        flat = self._middle + point * stretch * self._reach
        q = round(flat.x / 1.5)
        guess = q, round(flat.y / hexes.ROOT_3 - q / 2)
        near = guess, *hexes.neighbours(guess)
        return self._zone_of.get(min(near, key=lambda cell: flat.distance_to(hexes.centre(cell))))

    def _side(self, cell: Hex, side: int) -> list[Vector2]:
        """A hex's side, which bends to follow the limb."""
        start, end = (corners(1, hexes.centre(cell)) * 2)[side : side + 2]
        return [self._wrap(Vector2(start).lerp(end, step / 3)) for step in range(4)]

    def _wrap(self, flat: Vector2) -> Vector2:
        offset = (flat - self._middle) / self._reach
        away = offset.length()
        return offset * (sin(min(away, 1) * _BULGE) / sin(_BULGE) / away) if away else offset


@lru_cache(maxsize=4)
def globe_of(zones: Cells) -> Globe:
    return Globe(zones)


def _mean(points: list[Vector2]) -> Vector2:
    return sum(points, Vector2()) / len(points)


def _heart(centres: list[Vector2]) -> Vector2:
    """Where a zone's tally goes: its middle, unless it curls round that like a horseshoe."""
    middle = _mean(centres)
    nearest = min(centres, key=middle.distance_to)
    return (middle if middle.distance_to(nearest) < 0.13 else nearest) * 0.96


def _bounds(points: list[Vector2]) -> FRect:
    xs, ys = [p.x for p in points], [p.y for p in points]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
