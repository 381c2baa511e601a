"""A board as plain data, the same however its file was drawn or encoded."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.hexes import Hex

Properties = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class HexMap:
    cells: tuple[tuple[Hex, Properties], ...]

    @classmethod
    def of(cls, cells: Mapping[Hex, Mapping[str, str]]) -> "HexMap":
        """Sort the cells and move them to the origin, so that margins mean nothing."""
        left = min((q for q, _ in cells), default=0)
        top = min((r for _, r in cells), default=0)
        return cls(
            tuple(
                ((q - left, r - top), tuple(sorted(cells[q, r].items()))) for q, r in sorted(cells)
            )
        )
