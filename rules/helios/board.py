"""The board: which hex is what, and what lies near it. Hexes are numbered, for speed."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from rules.core import hexes
from rules.core.errors import BadInputError, listed
from rules.core.hexes import Hex
from rules.core.hexmap import HexMap
from rules.core.numbered import NumberedHexes

SEATS = range(3, 6)
TILE_PROPERTIES = ("terrain", "sector", "players")
TERRAINS = ("space", "asteroids", "planet", "wormhole")
MOST_HEXES = 1000


def side(seats: int) -> str:
    return "alpha" if seats == 3 else "beta"


@dataclass(frozen=True, slots=True)
class Board(NumberedHexes):
    source: HexMap = field(repr=False)
    seats: int
    hexes: tuple[Hex, ...] = field(compare=False, repr=False)
    """Where each numbered hex lies, with the wormhole at (0, 0)."""
    wormhole: int = field(compare=False)
    asteroids: frozenset[int] = field(compare=False, repr=False)
    sectors: dict[int, str] = field(compare=False, repr=False)
    """Each planet, with the name of its sector."""
    neighbours: tuple[tuple[int, ...], ...] = field(compare=False, repr=False)
    distance: tuple[tuple[int, ...], ...] = field(compare=False, repr=False)

    def __reduce__(self) -> tuple[Any, ...]:
        # A bot's process builds each board once instead of unpickling its tables every move.
        return lay_out, (self.source, self.seats)


@lru_cache(maxsize=16)
def lay_out(source: HexMap, seats: int) -> Board:
    """The board for this many seats: planets marked for more are covered with asteroids."""
    tiles = [dict(properties) for _, properties in source.cells]
    if len(tiles) > MOST_HEXES:
        raise BadInputError(f"The board has {len(tiles)} hexes; the most is {MOST_HEXES}.")
    terrain = [_terrain(tile, seats) for tile in tiles]
    if (wormholes := terrain.count("wormhole")) != 1:
        raise BadInputError(f"The board needs exactly one wormhole, and has {wormholes}.")
    wormhole = terrain.index("wormhole")
    (centre_q, centre_r), _ = source.cells[wormhole]
    cells = tuple((q - centre_q, r - centre_r) for (q, r), _ in source.cells)
    number = {cell: index for index, cell in enumerate(cells)}
    board = Board(
        source,
        seats,
        cells,
        wormhole,
        asteroids=frozenset(cell for cell, kind in enumerate(terrain) if kind == "asteroids"),
        sectors={
            cell: tiles[cell]["sector"].title()
            for cell, kind in enumerate(terrain)
            if kind == "planet"
        },
        neighbours=tuple(
            tuple(number[near] for near in hexes.neighbours(cell) if near in number)
            for cell in cells
        ),
        distance=tuple(tuple(hexes.distance(a, b) for b in cells) for a in cells),
    )
    _check_shape(board)
    return board


def check_map(source: HexMap) -> Board:
    return lay_out(source, SEATS[-1])


def _terrain(tile: dict[str, str], seats: int) -> str:
    terrain, players = tile.get("terrain", ""), tile.get("players", "0")
    if terrain not in TERRAINS:
        raise BadInputError(f"A tile's terrain is {listed(TERRAINS)}, not {terrain!r}.")
    if terrain != "planet":
        return terrain
    if not tile.get("sector"):
        raise BadInputError("A planet has no sector. Give its tile a property called sector.")
    if players not in map(str, range(SEATS.stop)):
        raise BadInputError(f"A tile's players is a number up to {SEATS[-1]}, not {players!r}.")
    return "planet" if seats >= int(players) else "asteroids"


def _check_shape(board: Board) -> None:
    if not board.sectors:
        raise BadInputError(f"The board has no planet for {board.seats} players.")
    if not hexes.connected(board.hexes):
        raise BadInputError("The board is in more than one piece. Join the pieces with space.")
    for sector in sorted(set(board.sectors.values())):
        planets = [board.hexes[cell] for cell, name in board.sectors.items() if name == sector]
        if not hexes.connected(planets):
            raise BadInputError(
                f"The sector {sector} is in more than one piece for {board.seats} players."
            )
