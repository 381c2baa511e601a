"""Geometry of flat-topped hexes in axial coordinates: q runs right, r runs down."""

from collections.abc import Collection, Iterable, Sequence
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


def distances(cells: Sequence[Hex]) -> tuple[tuple[int, ...], ...]:
    """A table of the distance from each cell to every other."""
    axes = [q for q, _ in cells], [r for _, r in cells], [q + r for q, r in cells]
    qs, rs, ss = ({at: [abs(at - to) for to in axis] for at in set(axis)} for axis in axes)
    return tuple(tuple(map(max, qs[q], rs[r], ss[q + r])) for q, r in cells)


def centre(cell: Hex) -> tuple[float, float]:
    """Where a hex lies on the plane when its corners are 1 from its centre."""
    q, r = cell
    return 1.5 * q, ROOT_3 * (r + q / 2)


def from_offset(column: int, row: int, *, odd_shifted: bool) -> Hex:
    """The hex in a grid whose odd (or else even) columns sit half a hex lower."""
    return column, row - (column + (not odd_shifted)) // 2


def pieces(cells: Collection[Hex]) -> list[list[Hex]]:
    """The connected groups of cells, smallest first."""
    left, found = set(cells), []
    while left:
        piece = [left.pop()]
        for cell in piece:
            touching = left.intersection(neighbours(cell))
            left -= touching
            piece += touching
        found.append(sorted(piece))
    return sorted(found, key=lambda piece: (len(piece), piece))


def connected(cells: Collection[Hex]) -> bool:
    return len(pieces(cells)) <= 1


def border(cells: Iterable[Hex]) -> list[tuple[Hex, int]]:
    """Each (hex, side) on the outline of a group of hexes."""
    group = set(cells)
    return [
        (cell, side)
        for cell in sorted(group)
        for side, beyond in enumerate(neighbours(cell))
        if beyond not in group
    ]
