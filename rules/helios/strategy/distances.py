"""Cached reach on the board. A `Zone` is a bitboard: a set of hexes in the bits of an int."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from rules.helios import routes
from rules.helios.board import Board

Zone = int

_CACHE_SIZE = 1 << 15


def zone(cells: Iterable[int]) -> Zone:
    bits = 0
    for cell in cells:
        bits |= 1 << cell
    return bits


@lru_cache(maxsize=1 << 10)
def held(colonies: tuple[int, ...]) -> Zone:
    return zone(colonies)


def _union(reach: Callable[[Zone, int], Zone], start: Zone, amount: int) -> Zone:
    """Combine the reach from each single hex of a zone."""
    reached = 0
    while single := start & -start:
        reached |= reach(single, amount)
        start ^= single
    return reached


def one_of(bits: Zone) -> Zone:
    """A single hex of a zone, or none if it is empty."""
    return bits & -bits


class Distances:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.planets = zone(board.sectors)
        self._sectors = [
            zone(planet for planet, sector in board.sectors.items() if sector == name)
            for name in set(board.sectors.values())
        ]
        self.sectors = lru_cache(_CACHE_SIZE)(self._sectors_of)
        self.sector_count = lru_cache(_CACHE_SIZE)(self._sector_count)
        self.alone = lru_cache(_CACHE_SIZE)(self._alone)
        self.within = lru_cache(_CACHE_SIZE)(self._within)
        self.flight = lru_cache(_CACHE_SIZE)(self._flight)

    def _sectors_of(self, planets: Zone) -> Zone:
        """Every planet that shares a sector with one of these."""
        return sum(sector for sector in self._sectors if sector & planets)

    def _sector_count(self, planets: Zone) -> int:
        return sum(bool(sector & planets) for sector in self._sectors)

    def _alone(self, planets: Zone) -> Zone:
        """Those of these planets that share a sector with none of the others."""
        return sum(part for sector in self._sectors if (part := sector & planets).bit_count() == 1)

    def _within(self, start: Zone, distance: int) -> Zone:
        """The zone, and every hex up to a distance from it."""
        if start.bit_count() != 1:
            return _union(self.within, start, distance)
        gaps = self.board.distance[start.bit_length() - 1]
        return zone(cell for cell, gap in enumerate(gaps) if gap <= distance)

    def _flight(self, start: Zone, points: int) -> Zone:
        """Where a ship could fly from anywhere in the zone, if no other were in its way."""
        if start.bit_count() != 1:
            return _union(self.flight, start, points)
        board = self.board
        return zone(routes.search(board, start.bit_length() - 1, points, (), board.asteroids).cost)


def distances_of(board: Board) -> Distances:
    # Hashing a board to look up its distances would cost more than most decisions do.
    kept = _kept(id(board))
    if not kept:
        kept.append(Distances(board))
    return kept[0]


@lru_cache(maxsize=1)
def _kept(_board_id: int) -> list[Distances]:
    """The distances refer to their board, so its id cannot be reused while they are kept."""
    return []
