"""From a Tiled file to a map that a game can be played on."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from engine.content.drawing import Drawing
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.game import Game, Maps
from rules.core.hexmap import HexMap


def read_drawing(path: Path) -> Drawing:
    # Imported late: pytmx brings pygame with it, which a bot's process must never load.
    from engine.content import tiled

    return tiled.read_drawing(path)


def load_map(maps: Maps, path: Path) -> HexMap:
    return checked(maps, read_drawing(path))


def checked(maps: Maps, drawing: Drawing, *also: Callable[[HexMap], object]) -> HexMap:
    """The map, once the game's check and any others have passed it."""
    try:
        drawing.check_spelling(maps.properties)
        hexmap = drawing.hexmap(maps.properties)
        for check in (maps.check, *also):
            check(hexmap)
    except BadInputError as error:
        raise drawing.about(error, maps.properties) from error
    return hexmap


@cache
def shipped_map(maps: Maps, path: Path) -> HexMap:
    return load_map(maps, path)


def game_of(drawing: Drawing) -> Game:
    """The first game that can be played on a map, or else the one whose own map it is most like."""
    takers = [(game, game.maps) for game in GAMES.values() if game.maps]
    for game, maps in takers:
        try:
            checked(maps, drawing)
        except BadInputError:
            continue
        return game
    return max(takers, key=lambda taker: _likeness(drawing, *taker))[0]


def _likeness(drawing: Drawing, game: Game, maps: Maps) -> int:
    """How many of a map's tile properties are just as the game's own map has them."""
    shipped = shipped_map(maps, maps.shipped(game.seats[-1]))
    known = {entry for _, tile in shipped.cells for entry in tile}
    try:
        return sum(e in known for _, tile in drawing.hexmap(maps.properties).cells for e in tile)
    except BadInputError:
        return -1
