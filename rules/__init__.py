"""The games: what is legal and what happens. Standard library only; no I/O, clock or dice."""

from pathlib import Path

from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Maps
from rules.helios import board, position, setup
from rules.helios.strategy import HeliosStrategy

_HERE = Path(__file__).parent

_HELIOS = Game(
    key="helios",
    title="Helios Expanse",
    seats=board.SEATS,
    revision=1,
    options=(setup.FACTIONS,),
    maps=Maps(
        shipped=lambda seats: _HERE / "helios" / "maps" / f"{board.side(seats)}.tmx",
        properties=board.TILE_PROPERTIES,
        check=board.check_map,
    ),
    start=setup.start,
    position=position.Position,
    restore=setup.restore,
    strategy=HeliosStrategy(),
)

GAMES: dict[str, Game] = {game.key: game for game in (_HELIOS,)}


def find_game(key: str) -> Game:
    if key not in GAMES:
        raise BadInputError(f"There is no game called {key!r}. Choose {listed(GAMES)}.")
    return GAMES[key]
