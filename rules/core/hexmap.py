"""A board as plain data, the same however its file was drawn or encoded."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rules.core.errors import BadInputError, listed
from rules.core.hexes import Hex, pieces
from rules.core.language import _

Properties = tuple[tuple[str, str], ...]


class BadHexError(BadInputError):
    """An error at one hex of a map. The map's reader adds the hex's column and row in the file."""

    def __init__(self, cell: Hex, complaint: str) -> None:
        super().__init__(complaint)
        self.cell = cell


@dataclass(frozen=True, slots=True)
class HexMap:
    cells: tuple[tuple[Hex, Properties], ...]

    @classmethod
    def of(cls, cells: Mapping[Hex, Mapping[str, str]]) -> "HexMap":
        """Sort the cells and move them to the origin, so that empty margins make no difference."""
        left = min((q for q, _ in cells), default=0)
        top = min((r for _, r in cells), default=0)
        return cls(
            tuple(
                ((q - left, r - top), tuple(sorted(cells[q, r].items()))) for q, r in sorted(cells)
            )
        )


def terrain_of(cell: Hex, tile: Mapping[str, str], terrains: Collection[str]) -> str:
    """Return a tile's terrain, or raise BadHexError if the game has no such terrain."""
    if (terrain := tile.get("terrain", "")) not in terrains:
        message = _("A tile's terrain is {choices}, not {terrain}.")
        raise BadHexError(cell, message.format(choices=listed(terrains), terrain=repr(terrain)))
    return terrain


def require_one_piece(cells: Collection[Hex], complaint: str) -> None:
    """Raise BadHexError at the smallest detached group, which is the likeliest mistake."""
    if len(found := pieces(cells)) > 1:
        raise BadHexError(found[0][0], complaint)
