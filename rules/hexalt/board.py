"""Building the board from a map, and checking the map. Hexes are numbered, for speed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import atan2, tau
from operator import itemgetter
from statistics import fmean
from typing import Any

from rules.core import hexes
from rules.core.errors import BadInputError, listed
from rules.core.hexes import Hex
from rules.core.hexmap import BadHexError, HexMap, require_one_piece, terrain_of
from rules.core.language import _, ngettext
from rules.core.numbered import NumberedHexes

SEATS = range(2, 5)
TILE_PROPERTIES = ("terrain", "height", "boats")
TERRAINS = ("ocean", "land")
MOST_HEXES = 400
TALLEST = 3
NOWHERE = -1


def size(seats: int) -> str:
    return "small" if seats == 2 else "large"


@dataclass(frozen=True, slots=True)
class Board(NumberedHexes):
    source: HexMap = field(repr=False)
    seats: int
    hexes: tuple[Hex, ...] = field(compare=False, repr=False)
    """Where each numbered hex lies, with the middle of the board at (0, 0)."""
    island: tuple[int, ...] = field(compare=False, repr=False)
    """The height of each hex when the game begins. The ocean is 0."""
    middle: int = field(compare=False)
    starts: tuple[int, ...] = field(compare=False)
    """Where each seat's boat starts."""
    rim: frozenset[int] = field(compare=False, repr=False)
    neighbours: tuple[tuple[int, ...], ...] = field(compare=False, repr=False)
    """Off the rim there are six, in the order of `hexes.DIRECTIONS`."""
    ring: tuple[Callable[[Sequence[int]], tuple[int, ...]], ...] = field(compare=False, repr=False)
    """For each hex, a function that picks its neighbours' heights out of all the heights."""
    distance: tuple[tuple[int, ...], ...] = field(compare=False, repr=False)

    def __hash__(self) -> int:
        return hash(self.starts)  # Bots look boards up often, and the source is slow to hash.

    def __reduce__(self) -> tuple[Any, ...]:
        # A bot's process builds each board once instead of unpickling its tables every move.
        return lay_out, (self.source, self.seats)

    def beyond(self, origin: int, cell: int) -> int:
        """The hex that a marble on `cell` moves to when it is pushed from `origin`."""
        around = self.neighbours[cell]
        return around[around.index(origin) - 3]


@lru_cache(maxsize=16)
def lay_out(source: HexMap, seats: int) -> Board:
    board = _unmeasured(source, seats)
    return replace(board, distance=hexes.distances(board.hexes))


def _unmeasured(source: HexMap, seats: int) -> Board:
    """The board without its table of distances, which is slow to make."""
    if not 0 < (count := len(source.cells)) <= MOST_HEXES:
        raise BadInputError(
            _("The board has {count} hexes; it may have 1 to {most_hexes}.").format(
                count=count, most_hexes=MOST_HEXES
            )
        )
    tiles = [(cell, dict(properties)) for cell, properties in source.cells]
    island = tuple(_height(*tile) for tile in tiles)
    cells = _centred([cell for cell, _ in source.cells])
    number = {cell: index for index, cell in enumerate(cells)}
    neighbours = tuple(
        tuple(number[near] for near in hexes.neighbours(cell) if near in number) for cell in cells
    )
    starts = [cell for cell, tile in enumerate(tiles) if seats in _boat_counts(*tile)]
    board = Board(
        source,
        seats,
        cells,
        island,
        middle=number[min(cells, key=lambda cell: hexes.distance(cell, (0, 0)))],
        starts=tuple(sorted(starts, key=lambda cell: _bearing(cells[cell]))),
        rim=frozenset(cell for cell, near in enumerate(neighbours) if len(near) < 6),
        neighbours=neighbours,
        ring=tuple(itemgetter(*near) if near else tuple for near in neighbours),
        distance=(),
    )
    _check_shape(board)
    return board


def check_map(source: HexMap) -> list[Board]:
    """The board for each number of players that the map has boats for."""
    counts = {seats for cell, tile in source.cells for seats in _boat_counts(cell, dict(tile))}
    return [_unmeasured(source, seats) for seats in sorted(counts) or SEATS]


def _height(cell: Hex, tile: dict[str, str]) -> int:
    terrain, height = terrain_of(cell, tile, TERRAINS), tile.get("height", "1")
    if terrain == "ocean":
        return 0
    if height not in map(str, range(1, TALLEST + 1)):
        raise BadHexError(
            cell,
            _("A land tile's height is 1 to {tallest}, not {height}.").format(
                tallest=TALLEST, height=repr(height)
            ),
        )
    return int(height)


def _boat_counts(cell: Hex, tile: dict[str, str]) -> list[int]:
    """The numbers of players with which a boat starts on this tile."""
    counts = tile.get("boats", "").replace(",", " ").split()
    if not set(counts) <= set(map(str, SEATS)):
        allowed = listed(map(str, SEATS))
        raise BadHexError(
            cell,
            _("A tile's boats lists {allowed} players, not {tile}.").format(
                allowed=allowed, tile=repr(tile["boats"])
            ),
        )
    return [int(count) for count in counts]


def _centred(cells: list[Hex]) -> tuple[Hex, ...]:
    middle_q, middle_r = (round(fmean(axis)) for axis in zip(*cells, strict=True))
    return tuple((q - middle_q, r - middle_r) for q, r in cells)


def _bearing(cell: Hex) -> float:
    """The angle of a hex, measured clockwise from the bottom of the board."""
    x, y = hexes.centre(cell)
    return atan2(-x, y) % tau


def _check_shape(board: Board) -> None:
    drawn = [cell for cell, _ in board.source.cells]
    require_one_piece(drawn, _("The board is in more than one piece. Join the pieces with ocean."))
    if ashore := [cell for cell in board.rim if board.island[cell]]:
        raise BadHexError(
            drawn[min(ashore)],
            _("There is land on the rim. Leave a border of ocean for the boats."),
        )
    if len(board.starts) != board.seats:
        raise BadInputError(
            ngettext(
                "The board has {count} boat for {seats} players. Give {seats} rim tiles the "
                "property boats, with the value {seats}.",
                "The board has {count} boats for {seats} players. Give {seats} rim tiles the "
                "property boats, with the value {seats}.",
                len(board.starts),
            ).format(count=len(board.starts), seats=board.seats)
        )
    if inland := set(board.starts) - board.rim:
        raise BadHexError(
            drawn[min(inland)],
            _("A boat for {seats} players does not start on the rim. Move it to the edge.").format(
                seats=board.seats
            ),
        )
