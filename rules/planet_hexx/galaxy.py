"""The hexes on the table, and the ways between them.

A tile is a hex in play, known by the order of its placing. Ships and cubes are kept by tile, so
they travel with a hex that moves.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from rules.core.hexes import Hex, neighbours
from rules.planet_hexx.cards import EDGES, Card, Pack

BASE, COLONY = 0, 1
"""The two starting tiles."""


class Tile(NamedTuple):
    card: int
    cell: Hex
    turn: int = 0


class Edge(IntEnum):
    OPEN = 0
    GATE = 1
    """Closed only by a planet that has its own way in."""
    BARRIER = 2


@dataclass(frozen=True, slots=True)
class Galaxy:
    """It never changes, so copies of a table share it and all that is worked out from it."""

    tiles: tuple[Tile, ...]
    pack: Pack = field(hash=False, repr=False)
    designs: tuple[Card, ...] = field(compare=False, repr=False)
    at: dict[Hex, int] = field(compare=False, repr=False)
    exits: tuple[dict[int, Edge], ...] = field(compare=False, repr=False)
    """For each tile, the edge that leads to each tile that it touches."""
    rim: dict[Hex, set[int]] = field(compare=False, repr=False)
    """For each empty spot beside the galaxy, the tiles that it touches."""
    planets: tuple[int, ...] = field(compare=False, repr=False)

    @classmethod
    def of(cls, pack: Pack, laid: Iterable[Tile]) -> "Galaxy":
        tiles = tuple(laid)
        designs = tuple([pack.cards[tile.card] for tile in tiles])
        at = {tile.cell: number for number, tile in enumerate(tiles)}
        walls = [design.walls(tile.turn) for design, tile in zip(designs, tiles, strict=True)]

        def edge(here: int, side: int, there: int) -> Edge:
            if side in walls[here] and not designs[here].has_gate:
                return Edge.BARRIER
            if (side + EDGES // 2) % EDGES in walls[there]:
                return Edge.GATE if designs[there].has_gate else Edge.BARRIER
            return Edge.OPEN

        exits: tuple[dict[int, Edge], ...] = tuple([{} for _ in tiles])
        rim: dict[Hex, set[int]] = {}
        for here, tile in enumerate(tiles):
            for side, cell in enumerate(neighbours(tile.cell)):
                if cell in at:
                    exits[here][at[cell]] = edge(here, side, at[cell])
                else:
                    rim.setdefault(cell, set()).add(here)
        planets = tuple([number for number, design in enumerate(designs) if design.is_planet])
        return cls(tiles, pack, designs, at, exits, rim, planets)

    def __reduce__(self) -> tuple[object, ...]:
        return Galaxy.of, (self.pack, self.tiles)

    def cell(self, tile: int) -> Hex:
        return self.tiles[tile].cell

    def walls(self, tile: int) -> frozenset[int]:
        return self.designs[tile].walls(self.tiles[tile].turn)

    def may_land(self, planet: int, landed: tuple[int, ...], closes: int) -> bool:
        """Whether a planet admits a ship whose last planets were these, so many being closed."""
        if planet in landed[:closes]:
            return False
        after = self.designs[planet].lands_after
        return not after or (bool(landed) and self.designs[landed[0]].name in after)

    def frontier(self, lifted: int | None = None) -> set[Hex]:
        """The empty spots that touch the galaxy, leaving out a tile that is being moved."""
        return {cell for cell, near in self.rim.items() if near != {lifted}}

    def spots(self, design: Card, lifted: int | None = None) -> list[Hex]:
        """Where a new hex, or a lifted tile, may go."""
        return sorted(self._spots(design, lifted))

    def has_room(self, design: Card) -> bool:
        return next(self._spots(design, None), None) is not None

    def orbits(self) -> set[Hex]:
        """The cells next to a planet."""
        return {cell for planet in self.planets for cell in neighbours(self.cell(planet))}

    def landings(self, tile: int) -> list[Hex]:
        """Where a tile may be moved to, leaving the galaxy in one piece."""
        return sorted(self._landings(tile))

    def can_move(self, tile: int) -> bool:
        return next(self._landings(tile), None) is not None

    def _spots(self, design: Card, lifted: int | None) -> Iterator[Hex]:
        shunned = set(self.planets if design.is_aloof else ()) - {lifted}
        return (c for c, near in self.rim.items() if near != {lifted} and shunned.isdisjoint(near))

    def _landings(self, tile: int) -> Iterator[Hex]:
        pieces = self._pieces_without(tile)
        spots = self._spots(self.designs[tile], tile)
        return (cell for cell in spots if not any(map(self.rim[cell].isdisjoint, pieces)))

    def _pieces_without(self, lifted: int) -> list[set[int]]:
        left, pieces = set(range(len(self.tiles))) - {lifted}, []
        while left:
            piece = [left.pop()]
            for tile in piece:
                touching = left.intersection(self.exits[tile])
                left -= touching
                piece += touching
            pieces.append(set(piece))
        return pieces
