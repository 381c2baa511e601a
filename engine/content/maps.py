"""Loading a Tiled file as a validated map for a game."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from engine.content.shipped import mark_map
from engine.content.tile_map import TileMap
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.game import Game, Maps
from rules.core.hexmap import HexMap


def read_tile_map(path: Path) -> TileMap:
    # Imported late: pytmx brings pygame with it, which a bot's process must never load.
    from engine.content import tiled

    return tiled.read_tile_map(path)


def checked(maps: Maps, tile_map: TileMap, *also: Callable[[HexMap], object]) -> HexMap:
    """Return the game's map, validated by the game's own check and by those in `also`."""
    try:
        tile_map.check_spelling(maps.properties)
        hexmap = tile_map.hexmap(maps.properties)
        for check in (maps.check, *also):
            check(hexmap)
    except BadInputError as error:
        raise tile_map.about(error, maps.properties) from error
    return hexmap


@cache
def shipped_map(maps: Maps, path: Path) -> HexMap:
    # It is marked before anything reads it, since the rules cache the boards that they lay out.
    hexmap = mark_map(read_tile_map(path).hexmap(maps.properties))
    maps.check(hexmap)
    return hexmap


def game_of(tile_map: TileMap) -> Game:
    """Return the first game that accepts a map, or else the game whose map is most similar."""
    candidates = [(game, game.maps) for game in GAMES.values() if game.maps]
    for game, maps in candidates:
        try:
            checked(maps, tile_map)
        except BadInputError:
            continue
        return game
    return max(candidates, key=lambda candidate: _similarity(tile_map, *candidate))[0]


def _similarity(tile_map: TileMap, game: Game, maps: Maps) -> int:
    """Count the map's tile properties that also appear in the game's standard map."""
    shipped = shipped_map(maps, maps.shipped(game.seats[-1]))
    known = {entry for _, tile in shipped.cells for entry in tile}
    try:
        return sum(e in known for _, tile in tile_map.hexmap(maps.properties).cells for e in tile)
    except BadInputError:
        return -1
