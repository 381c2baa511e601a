"""The tiles of a Tiled map, before a game has interpreted them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from engine.content import files, limits
from rules.core.errors import BadInputError
from rules.core.hexes import Hex, from_offset
from rules.core.hexmap import BadHexError, HexMap
from rules.core.language import _

Place = tuple[int, int]
"""The column and row that Tiled shows in its status bar."""

CLASS = ""
"""The name under which a tile's class is kept among its properties."""


@dataclass(frozen=True, slots=True)
class TileMap:
    path: Path
    flat_topped: bool
    odd_shifted: bool
    tiles: dict[int, dict[str, str]]
    """The class and properties of each tile, by its number."""
    painted: list[tuple[Place, int]]
    """The place and number of each tile, from the lowest layer up."""
    sources: tuple[Path, ...]
    """The tilesets that are kept in other files."""

    def hexmap(self, properties: Sequence[str]) -> HexMap:
        """Read the properties named. A tile's class stands for the first of them.

        Higher layers override lower ones, property by property.
        """
        if not (cells := self._cells(properties)):
            raise BadInputError(
                _(
                    "None of its tiles has a class or a property called {propertie}. Paint it "
                    "with the game's own tileset."
                ).format(propertie=properties[0])
            )
        if len(cells) > limits.HEXES:
            raise BadInputError(
                _("It has {count:,} hexes, more than any game allows. Erase some.").format(
                    count=len(cells)
                )
            )
        return HexMap.of({self._hex(place): tile for place, tile in cells.items()})

    def check_spelling(self, properties: Sequence[str]) -> None:
        """Refuse a property that looks like a misspelling of the game's. Others are ignored."""
        meant = {_letters(name): name for name in properties}
        for number, tile in self.tiles.items():
            for name in tile.keys() - set(properties):
                if (right := meant.get(_letters(name))) and right not in _game_properties(
                    tile, properties
                ):
                    place = next(place for place, painted in self.painted if painted == number)
                    message = _("A tile has the property {name}. Did you mean {right}?").format(
                        name=repr(name), right=repr(right)
                    )
                    raise BadInputError(_at(place, message))

    def about(self, error: BadInputError, properties: Sequence[str]) -> BadInputError:
        """Return the same error, with the file's name and the tile's column and row."""
        if isinstance(error, BadHexError):
            places = sorted(self._cells(properties), key=self._hex)
            cells = [cell for cell, _ in self.hexmap(properties).cells]
            error = BadInputError(_at(places[cells.index(error.cell)], str(error)))
        return files.about(self.path, error)

    def _cells(self, properties: Sequence[str]) -> dict[Place, dict[str, str]]:
        properties_of = cache(lambda number: _game_properties(self.tiles[number], properties))
        cells: dict[Place, dict[str, str]] = {}
        for place, number in self.painted:
            if tile := properties_of(number):
                cells.setdefault(place, {}).update(tile)
        return cells

    def _hex(self, place: Place) -> Hex:
        # A map of pointy hexes is a map of flat ones with its axes swapped.
        column, row = place if self.flat_topped else place[::-1]
        return from_offset(column, row, odd_shifted=self.odd_shifted)


def _game_properties(tile: dict[str, str], properties: Sequence[str]) -> dict[str, str]:
    classed = {properties[0]: tile[CLASS]} if CLASS in tile else {}
    return classed | {name: tile[name] for name in properties if name in tile}


def _letters(name: str) -> str:
    """Return a key that is equal for a word, its plural and its anagrams."""
    return "".join(sorted(name.replace("s", "")))


def _at(place: Place, message: str) -> str:
    return _("At column {place}, row {other_place}: {message}").format(
        place=place[0], other_place=place[1], message=message
    )
