"""The galaxy: the hexes that have been placed, and the edges between them.

A tile is a placed hex, numbered in the order of placing. Ships and cubes are stored by tile, so
they travel with a hex that moves.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.core.hexes import Hex, neighbours
from rules.planet_hexx.effects import Destination
from rules.planet_hexx.pack import EDGES, Card, Icon, Pack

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
    """It is immutable, so copies of a state share it and everything that it has cached."""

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
    """A cache for `reach.ways_to_move`, which is called before every action."""

    @classmethod
    def of(cls, pack: Pack, laid: Iterable[Tile]) -> "Galaxy":
        galaxy = cls((), pack, (), {}, (), {}, ())
        for number, tile in enumerate(laid):
            galaxy = galaxy.with_tile(number, tile)
        return galaxy

    def with_tile(self, number: int, tile: Tile) -> "Galaxy":
        """Return a galaxy with a tile added, moved or turned, recomputing only its neighbours."""
        tiles, designs, planets = self.tiles, self.designs, self.planets
        at, rim, exits = self.at.copy(), self.rim.copy(), list(self.exits)
        changed, alone = [tile.cell], frozenset([number])
        if number < len(tiles):
            at.pop(was := tiles[number].cell)
            changed += was, *_around(was)
        else:
            designs += (self.pack.cards[tile.card],)
            planets += (number,) * designs[number].is_planet
            exits.append({})
        tiles = (*tiles[:number], tile, *tiles[number + 1 :])
        at[tile.cell] = number
        for cell in _around(tile.cell):
            if cell in at:
                changed.append(cell)
            else:
                rim[cell] = alone.union(rim.get(cell, ()))
        for cell in changed:
            rim.pop(cell, None)
            if (here := at.get(cell)) is not None:
                exits[here] = _exits(designs, tiles, at, here)
            elif touching := frozenset([at[near] for near in _around(cell) if near in at]):
                rim[cell] = touching
        return Galaxy(tiles, self.pack, designs, at, tuple(exits), rim, planets)

    def __reduce__(self) -> tuple[object, ...]:
        return Galaxy.of, (self.pack, self.tiles)

    def cell(self, tile: int) -> Hex:
        return self.tiles[tile].cell

    def copy_number(self, tile: int) -> int:
        """Tiles of one design are numbered from 1, in the order that they were placed."""
        return [each.card for each in self.tiles[: tile + 1]].count(self.tiles[tile].card)

    def name(self, tile: int) -> str:
        return self.designs[tile].numbered(self.copy_number(tile))

    def walls(self, tile: int) -> frozenset[int]:
        return self.designs[tile].walls(self.tiles[tile].turn)

    def may_land(self, planet: int, landed: tuple[int, ...], closes: int) -> bool:
        """Whether a ship may land, given its last planets and how many of them are closed."""
        if planet in landed[:closes]:
            return False
        after = self.designs[planet].lands_after
        return not after or (bool(landed) and self.designs[landed[0]].name in after)

    def frontier(self, lifted: int | None = None) -> set[Hex]:
        """The empty spots that touch the galaxy, leaving out a tile that is being moved."""
        return {cell for cell, near in self.rim.items() if near != {lifted}}

    def spots(self, design: Card, lifted: int | None = None) -> list[Hex]:
        """Where a new hex, or a lifted tile, may go."""
        return sorted(self._spots(design, lifted, self.rim))

    def has_room(self, design: Card) -> bool:
        return not design.avoids_planets or self._has_planet_spot

    @cached_property
    def _has_planet_spot(self) -> bool:
        """Whether any empty spot touches no planet. The newest spots are tried first."""
        return any(map(set(self.planets).isdisjoint, reversed(self.rim.values())))

    @cached_property
    def stop_jumps(self) -> dict[int, list[int]]:
        """For each tile that can move a ship or reopen planets, all the tiles of its design."""
        jumpers = [tile for tile, design in enumerate(self.designs) if design.stop_jumps]
        return {a: [b for b in jumpers if self.designs[b] is self.designs[a]] for a in jumpers}

    @cached_property
    def twins(self) -> dict[int, list[int]]:
        """For each Space hex that sends a ship that stops there to a twin, all of its design."""
        jump = Icon.STOP, Destination.TWIN
        return {
            tile: copies
            for tile, copies in self.stop_jumps.items()
            if jump in self.designs[tile].stop_jumps and not self.designs[tile].is_planet
        }

    @cached_property
    def has_toll(self) -> bool:
        return any(self.designs[planet].toll for planet in self.planets)

    @cached_property
    def home_space(self) -> frozenset[int]:
        """The Space hexes from which any ship can fly to the base."""
        tiles, seen = [BASE], {BASE, *self.planets}
        for tile in tiles:
            for near, edge in self.exits[tile].items():
                if not edge and near not in seen:
                    seen.add(near)
                    tiles.append(near)
        return frozenset(tiles)

    def planet_neighbours(self) -> set[Hex]:
        """The cells next to a planet."""
        return {cell for planet in self.planets for cell in neighbours(self.cell(planet))}

    def move_spots(self, tile: int) -> list[Hex]:
        """Where a tile may be moved to, leaving the galaxy in one piece."""
        return sorted(set(self._move_spots(tile)))

    def can_move(self, tile: int) -> bool:
        if tile not in self._cuts and not self.designs[tile].avoids_planets:
            return True  # It may go anywhere on the rim of the other tiles.
        return next(self._move_spots(tile), None) is not None

    def movable(self) -> list[int]:
        return [tile for tile in range(len(self.tiles)) if self.can_move(tile)]

    def _spots(self, design: Card, lifted: int | None, cells: Iterable[Hex]) -> Iterable[Hex]:
        """Filter empty cells down to those where a hex of this design may go."""
        rim = self.rim
        if design.avoids_planets:
            apart = {planet for planet in self.planets if planet != lifted}.isdisjoint
            cells = (cell for cell in cells if apart(rim[cell]))
        return cells if lifted is None else (cell for cell in cells if rim[cell] != {lifted})

    def _move_spots(self, tile: int) -> Iterator[Hex]:
        rim, design = self.rim, self.designs[tile]
        if (pieces := self._cuts.get(tile)) is None:
            return iter(self._spots(design, tile, reversed(rim)))
        beside = (cell for near in min(pieces, key=len) for cell in _around(self.tiles[near].cell))
        bridges = (c for c in beside if c in rim and not any(map(rim[c].isdisjoint, pieces)))
        return iter(self._spots(design, tile, bridges))

    @cached_property
    def _cuts(self) -> dict[int, list[set[int]]]:
        """For each articulation point, the pieces that removing it would leave.

        A depth-first search finds them: a branch is cut off if it touches no earlier tile.
        """
        order: list[int] = []
        ages: dict[int, int] = {}
        cuts: dict[int, list[set[int]]] = {}

        def oldest_touched(tile: int) -> int:
            oldest = age = ages[tile] = len(order)
            order.append(tile)
            for near in self.exits[tile]:
                if near in ages:
                    touched = ages[near]
                elif (touched := oldest_touched(near)) >= age:
                    cuts.setdefault(tile, []).append(set(order[ages[near] :]))
                if touched < oldest:
                    oldest = touched
            return oldest

        oldest_touched(BASE)
        for tile, pieces in cuts.items():
            if rest := set(order).difference([tile], *pieces):
                pieces.append(rest)
        return cuts


@lru_cache(maxsize=4096)
def _around(cell: Hex) -> tuple[Hex, ...]:
    return tuple(neighbours(cell))


def _exits(
    designs: tuple[Card, ...], tiles: tuple[Tile, ...], at: dict[Hex, int], here: int
) -> dict[int, Edge]:
    design, exits = designs[here], {}
    walls = design.walls(tiles[here].turn) if design.barriers and not design.has_gate else ()
    for side, cell in enumerate(_around(tiles[here].cell)):
        if (there := at.get(cell)) is None:
            continue
        far = designs[there]
        if side in walls:
            exits[there] = Edge.BARRIER
        elif far.barriers and (side + EDGES // 2) % EDGES in far.walls(tiles[there].turn):
            exits[there] = Edge.GATE if far.has_gate else Edge.BARRIER
        else:
            exits[there] = Edge.OPEN
    return exits
