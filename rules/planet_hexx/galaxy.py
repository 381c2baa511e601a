"""The hexes on the table, and the ways between them.

A tile is a hex in play, known by the order of its placing. Ships and cubes are kept by tile, so
they travel with a hex that moves.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from rules.core.hexes import Hex, connected, neighbours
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

        exits = tuple(
            {
                at[cell]: edge(here, side, at[cell])
                for side, cell in enumerate(neighbours(tile.cell))
                if cell in at
            }
            for here, tile in enumerate(tiles)
        )
        planets = tuple([number for number, design in enumerate(designs) if design.is_planet])
        return cls(tiles, pack, designs, at, exits, planets)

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
        cells = [cell for cell, tile in self.at.items() if tile != lifted]
        return {near for cell in cells for near in neighbours(cell)}.difference(self.at)

    def spots(self, design: Card, lifted: int | None = None) -> list[Hex]:
        """Where a new hex, or a lifted tile, may go."""
        return sorted(self.frontier(lifted) - self.shunned(design, lifted))

    def shunned(self, design: Card, lifted: int | None = None) -> set[Hex]:
        """The cells that the rule against neighbouring planets denies to a hex."""
        if not design.is_aloof:
            return set()
        return self.orbits(lifted)

    def orbits(self, lifted: int | None = None) -> set[Hex]:
        """The cells next to a planet."""
        return {cell for p in self.planets if p != lifted for cell in neighbours(self.cell(p))}

    def has_room(self, design: Card) -> bool:
        """Whether a new hex has anywhere to go. The newest tiles are likeliest to be on the rim."""
        shunned = self.shunned(design)
        near = (cell for tile in reversed(self.tiles) for cell in neighbours(tile.cell))
        return any(cell not in self.at and cell not in shunned for cell in near)

    def landings(self, tile: int) -> list[Hex]:
        """Where a tile may be moved to, leaving the galaxy in one piece."""
        rest = [cell for cell, other in self.at.items() if other != tile]
        spots = self.spots(self.designs[tile], tile)
        return spots if connected(rest) else [s for s in spots if connected([*rest, s])]
