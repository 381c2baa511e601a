"""The hexes on the table, and the ways between them.

A tile is a hex in play, known by the order of its placing. Ships and cubes are kept by tile, so
they travel with a hex that moves.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import chain, compress, filterfalse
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


@dataclass(frozen=True)
class Galaxy:
    """It never changes, so copies of a table share it and all that is worked out from it."""

    tiles: tuple[Tile, ...]
    pack: Pack = field(hash=False, repr=False)
    designs: tuple[Card, ...] = field(compare=False, repr=False)
    at: dict[Hex, int] = field(compare=False, repr=False)
    exits: tuple[dict[int, Edge], ...] = field(compare=False, repr=False)
    """For each tile, the edge that leads to each tile that it touches."""
    rim: dict[Hex, frozenset[int]] = field(compare=False, repr=False)
    """For each empty spot beside the galaxy, the tiles that it touches."""
    planets: tuple[int, ...] = field(compare=False, repr=False)
    ways_to_move: dict[object, tuple[bool, bool]] = field(
        default_factory=dict, compare=False, repr=False
    )
    """What `reach` has found for the ships here. Every action asks, and few change the answer."""

    @classmethod
    def of(cls, pack: Pack, laid: Iterable[Tile]) -> "Galaxy":
        galaxy = cls((), pack, (), {}, (), {}, ())
        for number, tile in enumerate(laid):
            galaxy = galaxy.laying(number, tile)
        return galaxy

    def laying(self, number: int, tile: Tile) -> "Galaxy":
        """With a tile added, moved or turned. Only its surroundings are worked out again."""
        tiles, designs, planets = self.tiles, self.designs, self.planets
        at, rim, exits = self.at.copy(), self.rim.copy(), list(self.exits)
        changed = {tile.cell, *neighbours(tile.cell)}
        if number < len(tiles):
            at.pop(was := tiles[number].cell)
            changed.update((was, *neighbours(was)))
        else:
            designs += (self.pack.cards[tile.card],)
            planets += (number,) * designs[number].is_planet
            exits.append({})
        tiles = (*tiles[:number], tile, *tiles[number + 1 :])
        at[tile.cell] = number
        for cell in changed:
            touching = {at[near]: side for side, near in enumerate(neighbours(cell)) if near in at}
            rim.pop(cell, None)
            if (here := at.get(cell)) is not None:
                exits[here] = {
                    there: _edge(designs, tiles, here, side, there)
                    for there, side in touching.items()
                }
            elif touching:
                rim[cell] = frozenset(touching)
        return Galaxy(tiles, self.pack, designs, at, tuple(exits), rim, planets)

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
        return not design.is_aloof or bool(self._deep_space)

    @cached_property
    def _deep_space(self) -> list[Hex]:
        """The empty spots that touch no planet."""
        return list(compress(self.rim, map(set(self.planets).isdisjoint, self.rim.values())))

    @cached_property
    def side_doors(self) -> dict[int, list[int]]:
        """Each tile that can send a ship elsewhere or reopen planets, with those of its design."""
        doors = [tile for tile, design in enumerate(self.designs) if design.side_doors]
        return {a: [b for b in doors if self.designs[b] is self.designs[a]] for a in doors}

    @cached_property
    def home_waters(self) -> frozenset[int]:
        """The Space hexes from which any ship can fly to the base."""
        tiles, seen = [BASE], {BASE, *self.planets}
        for tile in tiles:
            for near, edge in self.exits[tile].items():
                if not edge and near not in seen:
                    seen.add(near)
                    tiles.append(near)
        return frozenset(tiles)

    def orbits(self) -> set[Hex]:
        """The cells next to a planet."""
        return {cell for planet in self.planets for cell in neighbours(self.cell(planet))}

    def landings(self, tile: int) -> list[Hex]:
        """Where a tile may be moved to, leaving the galaxy in one piece."""
        return sorted(self._landings(tile))

    def can_move(self, tile: int) -> bool:
        return next(self._landings(tile), None) is not None

    def movable(self) -> list[int]:
        return [tile for tile in range(len(self.tiles)) if self.can_move(tile)]

    def _spots(self, design: Card, lifted: int | None) -> Iterable[Hex]:
        spots = self._deep_space if design.is_aloof else self.rim
        if lifted is None:
            return spots
        around, shunned = neighbours(self.cell(lifted)), set(self.planets) - {lifted}
        freed = [
            cell
            for cell in around
            if len(near := self.rim.get(cell, ())) > 1
            and (not design.is_aloof or shunned.isdisjoint(near))
        ]
        return chain(filterfalse(around.__contains__, spots), freed)

    def _landings(self, tile: int) -> Iterator[Hex]:
        spots = self._spots(self.designs[tile], tile)
        if (pieces := self._cuts.get(tile)) is None:
            return iter(spots)
        rim, smallest = self.rim, min(pieces, key=len)
        near = [cell for cell in spots if not smallest.isdisjoint(rim[cell])]
        return (cell for cell in near if not any(map(rim[cell].isdisjoint, pieces)))

    @cached_property
    def _cuts(self) -> dict[int, list[set[int]]]:
        """For each tile that holds the galaxy together, the pieces that it would leave.

        One depth-first search finds them all: a branch falls off if it touches nothing older.
        """
        order: list[int] = []
        ages: dict[int, int] = {}
        cuts: dict[int, list[set[int]]] = {}

        def oldest_touched(tile: int) -> int:
            oldest = age = ages[tile] = len(order)
            order.append(tile)
            for near in self.exits[tile]:
                if (touched := ages.get(near)) is None and (touched := oldest_touched(near)) >= age:
                    cuts.setdefault(tile, []).append(set(order[ages[near] :]))
                if touched < oldest:
                    oldest = touched
            return oldest

        oldest_touched(BASE)
        for tile, pieces in cuts.items():
            if rest := set(order).difference([tile], *pieces):
                pieces.append(rest)
        return cuts


def _edge(
    designs: tuple[Card, ...], tiles: tuple[Tile, ...], here: int, side: int, there: int
) -> Edge:
    near, far = designs[here], designs[there]
    if near.barriers and not near.has_gate and side in near.walls(tiles[here].turn):
        return Edge.BARRIER
    if far.barriers and (side + EDGES // 2) % EDGES in far.walls(tiles[there].turn):
        return Edge.GATE if far.has_gate else Edge.BARRIER
    return Edge.OPEN
