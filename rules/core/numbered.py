"""Boards whose hexes are numbered for speed, and named by their coordinates in saves."""

from rules.core.errors import BadInputError
from rules.core.hexes import Hex
from rules.core.language import _


class NumberedHexes:
    __slots__ = ()

    hexes: tuple[Hex, ...]

    def name(self, cell: int) -> str:
        q, r = self.hexes[cell]
        return f"{q},{r}"

    def named(self, name: str) -> int:
        for cell in range(len(self.hexes)):
            if self.name(cell) == name:
                return cell
        raise BadInputError(_("The board has no hex {name}.").format(name=repr(name)))
