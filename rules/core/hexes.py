"""Geometry of flat-topped hexes in axial coordinates: q runs right, r runs down."""

from collections.abc import Collection, Iterable
from math import sqrt

Hex = tuple[int, int]

# Clockwise from the lower right, so that side i lies between corners i and i + 1.
DIRECTIONS: tuple[Hex, ...] = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
ROOT_3 = sqrt(3)


def neighbours(cell: Hex) -> list[Hex]:
    q, r = cell
    return [(q + dq, r + dr) for dq, dr in DIRECTIONS]


def distance(a: Hex, b: Hex) -> int:
    dq, dr = a[0] - b[0], a[1] - b[1]
    return max(abs(dq), abs(dr), abs(dq + dr))


def centre(cell: Hex) -> tuple[float, float]:
    """Where a hex lies on the plane when its corners are 1 from its centre."""
    q, r = cell
    return 1.5 * q, ROOT_3 * (r + q / 2)


def from_offset(column: int, row: int, *, odd_shifted: bool) -> Hex:
    """The hex in a grid whose odd (or else even) columns sit half a hex lower."""
    return column, row - (column + (not odd_shifted)) // 2


def connected(cells: Collection[Hex]) -> bool:
    """Whether the cells form one piece."""
    left = set(cells)
    frontier = [left.pop()] if left else []
    while frontier:
        touching = left.intersection(neighbours(frontier.pop()))
        left -= touching
        frontier += touching
    return not left


def border(cells: Iterable[Hex]) -> list[tuple[Hex, int]]:
    """Each (hex, side) on the outline of a group of hexes."""
    group = set(cells)
    return [
        (cell, side)
        for cell in sorted(group)
        for side, beyond in enumerate(neighbours(cell))
        if beyond not in group
    ]
