"""From a game's name and a player's choices to a checked setup."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from engine.content.files import about
from engine.content.packs import load_pack
from rules import find_game
from rules.core.contract import AnyState
from rules.core.errors import BadInputError
from rules.core.game import Game, Maps, Packs, Setup
from rules.core.hexmap import HexMap


def new_game(game: str, seats: int | None = None, **options: object) -> AnyState:
    """A game about to begin. `seats` defaults to the fewest that it allows."""
    found = find_game(game)
    return found.start(set_up(found, found.seats[0] if seats is None else seats, options))


def set_up(
    game: Game,
    seats: int,
    options: Mapping[str, object],
    map_file: Path | None = None,
    cards_file: Path | None = None,
) -> Setup:
    seats, values = game.check_seats(seats), game.read_options(options)
    setup = Setup(seats, values, _map(game, seats, map_file), _cards(game, cards_file))
    if own_file := cards_file or map_file:
        try:
            game.start(setup)  # a file may suit some numbers of seats and not others
        except BadInputError as error:
            raise about(own_file, error) from error
    return setup


def load_map(maps: Maps, path: Path) -> HexMap:
    # Imported late: pytmx brings pygame with it, which a bot's process must never load.
    from engine.content.tiled import read_map

    hexmap = read_map(path, maps.properties)
    try:
        maps.check(hexmap)
    except BadInputError as error:
        raise about(path, error) from error
    return hexmap


def _map(game: Game, seats: int, path: Path | None) -> HexMap | None:
    if path is None:
        return _shipped_map(game.maps, seats) if game.maps else None
    if game.maps is None:
        raise BadInputError(f"{game.title} is not played on a map.")
    return load_map(game.maps, path)


def _cards(game: Game, path: Path | None) -> object:
    if path is None:
        return _shipped_cards(game.packs) if game.packs else None
    if game.packs is None:
        raise BadInputError(f"{game.title} takes no card pack: its cards are part of its rules.")
    return load_pack(path, game)[1]


@cache
def _shipped_cards(packs: Packs) -> object:
    return load_pack(packs.shipped)[1]


@cache
def _shipped_map(maps: Maps, seats: int) -> HexMap:
    return load_map(maps, maps.shipped(seats))
