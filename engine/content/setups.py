"""Building a validated setup from a game's name and a player's choices."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from engine.content import files
from engine.content.maps import checked, read_tile_map, shipped_map
from engine.content.packs import load_pack
from rules import find_game
from rules.core.contract import AnyState
from rules.core.errors import BadInputError
from rules.core.game import Game, Maps, OptionValue, Packs, Setup
from rules.core.language import _


def new_game(game: str, seats: int | None = None, **options: object) -> AnyState:
    """Return the initial state of a game. `seats` defaults to the game's `default_seats`."""
    found = find_game(game)
    return found.start(set_up(found, found.default_seats if seats is None else seats, options))


def set_up(
    game: Game,
    seats: int,
    options: Mapping[str, object],
    map_file: Path | None = None,
    cards_file: Path | None = None,
) -> Setup:
    seats, values = game.check_seats(seats), game.read_options(options)
    if map_file and not game.maps:
        raise BadInputError(_("{game} is not played on a map.").format(game=game.title))
    setup = Setup(seats, values, None, _cards(game, values, cards_file))
    # A file may suit some numbers of seats and not others, which only starting a game shows.
    if game.maps and map_file:
        hexmap = checked(
            game.maps, read_tile_map(map_file), lambda own: game.start(replace(setup, map=own))
        )
        return replace(setup, map=hexmap)
    if game.maps:
        setup = replace(setup, map=shipped_map(game.maps, standard_map(game.maps, seats, values)))
    if cards_file:
        with files.naming(cards_file):
            game.start(setup)
    return setup


def standard_map(maps: Maps, seats: int, options: Mapping[str, OptionValue]) -> Path:
    return maps.picked(seats, options) if maps.picked else maps.shipped(seats)


def standard_pack(packs: Packs, options: Mapping[str, OptionValue]) -> Path:
    return packs.picked(options) if packs.picked else packs.shipped


def completed(packs: Packs, options: Mapping[str, OptionValue], pack: Any) -> Any:
    """Fill the inherited fields that a pack leaves empty."""
    shipped = _shipped_cards(standard_pack(packs, options))
    empty = [name for name in packs.inherited if not getattr(pack, name)]
    pack = replace(pack, **{name: getattr(shipped, name) for name in empty})
    return shipped if pack == shipped else pack  # Caches cannot tell equal packs apart.


def abridged(packs: Packs, options: Mapping[str, OptionValue], pack: Any) -> Any:
    """Empty the inherited fields that `completed` would fill in again."""
    shipped = _shipped_cards(standard_pack(packs, options))
    same = [name for name in packs.inherited if getattr(pack, name) == getattr(shipped, name)]
    return replace(pack, **dict.fromkeys(same, ()))


def _cards(game: Game, options: Mapping[str, OptionValue], path: Path | None) -> object:
    if path is None:
        return _shipped_cards(standard_pack(game.packs, options)) if game.packs else None
    if game.packs is None:
        raise BadInputError(
            _("{game} takes no card pack: its cards are part of its rules.").format(game=game.title)
        )
    return completed(game.packs, options, load_pack(path, game)[1])


@cache
def _shipped_cards(path: Path) -> object:
    return load_pack(path, ours=True)[1]
