"""The board's terrain, sectors and distances. Hexes are numbered, for speed."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rules.core import hexes
from rules.core.errors import BadInputError
from rules.core.hexes import Hex
from rules.core.hexmap import BadHexError, HexMap, require_one_piece, terrain_of
from rules.core.language import Marked, _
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
    routes: dict[Any, Any] = field(default_factory=dict, init=False, compare=False, repr=False)
    """A cache of recent flights, because a search asks for the same few many times."""

    def __reduce__(self) -> tuple[Any, ...]:
        # A bot's process builds each board once instead of unpickling its tables every move.
        return lay_out, (self.source, self.seats)


@lru_cache(maxsize=16)
def lay_out(source: HexMap, seats: int) -> Board:
    """The board for this many seats: planets marked for more are covered with asteroids."""
    board = check_map(source, seats)
    return replace(board, distance=hexes.distances(board.hexes))


def check_map(source: HexMap, seats: int = SEATS[-1]) -> Board:
    """Validate a map. The board has no table of distances yet, because that is slow to build."""
    if (count := len(source.cells)) > MOST_HEXES:
        raise BadInputError(
            _("The board has {count} hexes; the most is {most_hexes}. Erase some.").format(
                count=count, most_hexes=MOST_HEXES
            )
        )
    tiles = [dict(properties) for _, properties in source.cells]
    terrain = [_terrain(cell, dict(tile), seats) for cell, tile in source.cells]
    wormhole = _wormhole(source, terrain)
    (centre_q, centre_r), _unused = source.cells[wormhole]
    cells = tuple((q - centre_q, r - centre_r) for (q, r), _ in source.cells)
    number = {cell: index for index, cell in enumerate(cells)}
    board = Board(
        source,
        seats,
        cells,
        wormhole,
        asteroids=frozenset(cell for cell, kind in enumerate(terrain) if kind == "asteroids"),
        sectors={
            cell: _capitalised(tiles[cell]["sector"])
            for cell, kind in enumerate(terrain)
            if kind == "planet"
        },
        neighbours=tuple(
            tuple(number[near] for near in hexes.neighbours(cell) if near in number)
            for cell in cells
        ),
        distance=(),
    )
    _check_shape(board)
    return board


def _capitalised(name: str) -> str:
    return Marked(name.title()) if isinstance(name, Marked) else name.title()


def _terrain(cell: Hex, tile: dict[str, str], seats: int) -> str:
    terrain, players = terrain_of(cell, tile, TERRAINS), tile.get("players", "0")
    if terrain != "planet":
        return terrain
    if not tile.get("sector"):
        raise BadHexError(
            cell, _("A planet has no sector. Give its tile a property called sector.")
        )
    if players not in map(str, range(SEATS.stop)):
        raise BadHexError(
            cell,
            _("A tile's players is a number up to {seat}, not {players}.").format(
                seat=SEATS[-1], players=repr(players)
            ),
        )
    return "planet" if seats >= int(players) else "asteroids"


def _wormhole(source: HexMap, terrain: list[str]) -> int:
    found = [cell for cell, kind in enumerate(terrain) if kind == "wormhole"]
    if not found:
        raise BadInputError(
            _(
                "The board needs exactly one wormhole, and has 0. Paint one where the ships "
                "should start."
            )
        )
    if len(found) > 1:
        raise BadHexError(
            source.cells[found[-1]][0],
            _(
                "The board needs exactly one wormhole, and has {count}. Paint over all but one."
            ).format(count=len(found)),
        )
    return found[0]


def _check_shape(board: Board) -> None:
    if not board.sectors:
        raise BadInputError(
            _("The board has no planet for {seats} players. Paint some.").format(seats=board.seats)
        )
    drawn = [cell for cell, _ in board.source.cells]
    require_one_piece(drawn, _("The board is in more than one piece. Join the pieces with space."))
    sectors = defaultdict(list)
    for cell, name in board.sectors.items():
        sectors[name].append(drawn[cell])
    for name, planets in sorted(sectors.items()):
        require_one_piece(
            planets,
            _(
                "The sector {name} is in more than one piece for {seats} players. Join its "
                "planets, or give one piece another sector."
            ).format(name=name, seats=board.seats),
        )
