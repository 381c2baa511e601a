"""The galaxy: the hexes that have been placed, and the edges between them.

A tile is a placed hex, numbered in the order of placing. Ships and cubes are stored by tile, so
they travel with a hex that moves.
"""

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, fields
from enum import IntEnum
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from rules.core.hexes import Hex, neighbours
from rules.core.piles import without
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


_BARRIER = Edge.BARRIER  # Looking up an enum's member is slow in Python 3.11.


@dataclass(slots=True, eq=False, repr=False)
class Galaxy:
    """It never changes once it is built, so copies of a state share it and all that it has cached.

    The other fields follow from `pack` and `tiles`, and are updated as each tile is laid.
    """

    pack: Pack
    tiles: tuple[Tile, ...] = ()
    designs: tuple[Card, ...] = ()
    planets: tuple[int, ...] = ()
    at: dict[Hex, int] = field(default_factory=dict)
    exits: list[dict[int, Edge]] = field(default_factory=list)
    """For each tile, the edge that leads to each tile that it touches."""
    rim: dict[Hex, tuple[int, ...]] = field(default_factory=dict)
    """For each empty spot beside the galaxy, the tiles that it touches."""
    stop_jumps: dict[int, list[int]] = field(default_factory=dict)
    """For each tile that can move a ship or reopen planets, all the tiles of its design."""
    twins: dict[int, list[int]] = field(default_factory=dict)
    """The same for the Space hexes that send a ship that stops there to a twin."""
    has_toll: bool = False
    _entrances: dict[int, tuple[Edge, ...]] = field(default_factory=dict)
    """For each tile, the edge that a ship meets as it flies in, by the direction of its flight."""
    _spots: list[Hex] = field(default_factory=list)
    """The cells of the rim, sorted."""
    planet_spots: list[Hex] = field(default_factory=list)
    """Those of them that touch no planet."""

    homeward: set[object] = field(default_factory=set)
    """A cache of places that `reach` has found a way home from. A new tile closes no way."""
    ways_to_move: dict[object, tuple[bool, bool]] = field(default_factory=dict, init=False)
    """A cache of the searches that `reach.ways_to_move` has made in this very galaxy."""
    _home_space: frozenset[int] | None = field(default=None, init=False)
    _cuts: dict[int, list[set[int]]] | None = field(default=None, init=False)

    @classmethod
    def of(cls, pack: Pack, laid: Iterable[Tile]) -> "Galaxy":
        galaxy = cls(pack)
        for tile in laid:
            galaxy._add(tile)
        return galaxy

    def with_tile(self, number: int, tile: Tile) -> "Galaxy":
        """Return a galaxy with a tile added, moved or turned, recomputing only its neighbours."""
        galaxy = Galaxy(*_inherited(self))
        galaxy.at, galaxy.exits, galaxy.rim = self.at.copy(), self.exits.copy(), self.rim.copy()
        galaxy._spots, galaxy.planet_spots = self._spots.copy(), self.planet_spots.copy()
        galaxy._entrances = self._entrances.copy()
        if number < len(self.tiles):
            galaxy.homeward = set()
            galaxy._lift(number)
            galaxy.tiles = (*self.tiles[:number], tile, *self.tiles[number + 1 :])
            galaxy._lay(number)
        else:
            galaxy.homeward = self.homeward.copy()
            galaxy._add(tile)
        return galaxy

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Galaxy) and (self.tiles, self.pack) == (other.tiles, other.pack)

    def __hash__(self) -> int:
        return hash(self.tiles)

    def __repr__(self) -> str:
        return f"Galaxy(tiles={self.tiles})"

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
        return {cell for cell, near in self.rim.items() if near != (lifted,)}

    def spots(self, design: Card, lifted: int | None = None) -> list[Hex]:
        """Where a new hex, or a lifted tile, may go."""
        if lifted is None:
            return (self.planet_spots if design.avoids_planets else self._spots).copy()
        cells = self._spots_apart(lifted) if design.avoids_planets else self._spots
        return sorted({cell for cell in cells if self.rim[cell] != (lifted,)})

    def has_room(self, design: Card) -> bool:
        return not design.avoids_planets or bool(self.planet_spots)

    @property
    def home_space(self) -> frozenset[int]:
        """The Space hexes from which any ship can fly to the base."""
        if self._home_space is None:
            tiles, seen, exits = [BASE], {BASE, *self.planets}, self.exits
            for tile in tiles:
                for near, edge in exits[tile].items():
                    if not edge and near not in seen:
                        seen.add(near)
                        tiles.append(near)
            self._home_space = frozenset(tiles)
        return self._home_space

    def planet_neighbours(self) -> set[Hex]:
        """The cells next to a planet."""
        return {cell for planet in self.planets for cell in _around(self.cell(planet))}

    def move_spots(self, tile: int) -> list[Hex]:
        """Where a tile may be moved to, leaving the galaxy in one piece."""
        if pieces := self._pieces_without(tile):
            return sorted(set(self._bridges(tile, pieces)))
        return self.spots(self.designs[tile], tile)

    def can_move(self, tile: int) -> bool:
        if pieces := self._pieces_without(tile):
            return any(self._bridges(tile, pieces))
        design = self.designs[tile]
        return self.has_room(design) or bool(self.spots(design, tile))

    def movable(self) -> list[int]:
        return list(filter(self.can_move, range(len(self.tiles))))

    def _spots_apart(self, lifted: int) -> list[Hex]:
        """The spots that touch no planet, once a tile is lifted."""
        rim, designs, spots = self.rim, self.designs, self.planet_spots.copy()
        for cell in _around(self.tiles[lifted].cell):
            if cell in rim:
                for near in rim[cell]:
                    if near != lifted and designs[near].is_planet:
                        break
                else:
                    spots.append(cell)
        return spots

    def _bridges(self, lifted: int, pieces: list[set[int]]) -> Iterator[Hex]:
        """The spots for a lifted tile that touch every piece. A spot may be yielded twice."""
        rim, tiles = self.rim, self.tiles
        if self.designs[lifted].avoids_planets:
            cells: Iterable[Hex] = self._spots_apart(lifted)
        else:
            cells = (cell for near in min(pieces, key=len) for cell in _around(tiles[near].cell))
        for cell in cells:
            if cell in rim:
                for piece in pieces:
                    if piece.isdisjoint(rim[cell]):
                        break
                else:
                    yield cell

    def _pieces_without(self, tile: int) -> list[set[int]] | None:
        """The pieces that lifting a tile would leave, or None if the rest would stay whole."""
        if self._cuts is None:
            self._cuts = _cuts(self.exits)
        return self._cuts.get(tile)

    # Only a galaxy that is still being built may call the methods below.

    def _add(self, tile: Tile) -> None:
        number, design = len(self.tiles), self.pack.cards[tile.card]
        self.tiles += (tile,)
        self.designs += (design,)
        self.exits.append({})
        if design.is_planet:
            self.planets += (number,)
            self.has_toll |= design.toll > 0
        if design.stop_jumps:
            copies = [n for n in (*self.stop_jumps, number) if self.designs[n] is design]
            jumps = dict.fromkeys(copies, copies)
            self.stop_jumps = self.stop_jumps | jumps
            if (Icon.STOP, Destination.TWIN) in design.stop_jumps and not design.is_planet:
                self.twins = self.twins | jumps
        self._lay(number)

    def _lay(self, number: int) -> None:
        at, rim, spots, planet_spots = self.at, self.rim, self._spots, self.planet_spots
        design, (_, cell, turn) = self.designs[number], self.tiles[number]
        self._entrances[number] = _entrances(design.barriers, design.has_gate, turn)
        at[cell] = number
        rim.pop(cell, None)
        _discard(spots, cell)
        _discard(planet_spots, cell)
        self._link(number)
        for near in _around(cell):
            if near in at:
                self._link(at[near])
            elif near in rim:
                rim[near] += (number,)
                if design.is_planet:
                    _discard(planet_spots, near)
            else:
                rim[near] = (number,)
                insort(spots, near)
                if not design.is_planet:
                    insort(planet_spots, near)

    def _lift(self, number: int) -> None:
        at, rim, cell = self.at, self.rim, self.cell(number)
        del at[cell]
        rim[cell] = tuple(self.exits[number])
        insort(self._spots, cell)
        for near in _around(cell):
            if near in at:
                self._link(at[near])
            elif others := without(rim[near], number):
                rim[near] = others
            else:
                del rim[near]
                _discard(self._spots, near)
        apart = set(self.planets).difference([number]).isdisjoint
        self.planet_spots = [spot for spot in self._spots if apart(rim[spot])]

    def _link(self, tile: int) -> None:
        """Work out a tile's exits. They are in the order of its sides, and so are flights."""
        at, entrances, exits = self.at, self._entrances, {}
        own = entrances[tile]
        for side, cell in enumerate(_around(self.tiles[tile].cell)):
            if cell in at:
                near, back = at[cell], own[side - EDGES // 2]
                # A barrier blocks both ways, but a gate always lets a ship out.
                exits[near] = back if back is _BARRIER else entrances[near][side]
        self.exits[tile] = exits


_inherited = attrgetter(*(each.name for each in fields(Galaxy) if each.init))


def _discard(cells: list[Hex], cell: Hex) -> None:
    """Remove a cell from a sorted list, if it is there."""
    at = bisect_left(cells, cell)
    if at < len(cells) and cells[at] == cell:
        del cells[at]


@lru_cache(maxsize=4096)
def _around(cell: Hex) -> tuple[Hex, ...]:
    return tuple(neighbours(cell))


@lru_cache(maxsize=512)
def _entrances(barriers: tuple[int, ...], has_gate: bool, turn: int) -> tuple[Edge, ...]:
    walled = {(side + turn + EDGES // 2) % EDGES for side in barriers}
    wall = Edge.GATE if has_gate else Edge.BARRIER
    return tuple(wall if direction in walled else Edge.OPEN for direction in range(EDGES))


def _cuts(exits: list[dict[int, Edge]]) -> dict[int, list[set[int]]]:
    """For each articulation point, the pieces that removing it would leave.

    A depth-first search finds them: a branch is cut off if it touches no earlier tile.
    """
    order: list[int] = []
    ages: dict[int, int] = {}
    cuts: dict[int, list[set[int]]] = {}

    def oldest_touched(tile: int) -> int:
        oldest = age = ages[tile] = len(order)
        order.append(tile)
        for near in exits[tile]:
            if near in ages:
                touched = ages[near]
            elif (touched := oldest_touched(near)) >= age:
                cuts.setdefault(tile, []).append(set(order[ages[near] :]))
            if touched < oldest:
                oldest = touched
        return oldest

    oldest_touched(BASE)
    everything = set(order)
    for tile, pieces in cuts.items():
        if rest := everything.difference([tile], *pieces):
            pieces.append(rest)
    return cuts
