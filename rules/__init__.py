"""The rules of every game. They use only the standard library, and no I/O, clock or dice."""

from rules.core.errors import BadInputError, listed
from rules.core.game import Game
from rules.core.language import _
from rules.helios.game import HELIOS
from rules.hexalt.game import HEXALT
from rules.planet_hexx.game import PLANET_HEXX
from rules.red_planet.game import RED_PLANET

GAMES: dict[str, Game] = {game.key: game for game in (HELIOS, HEXALT, PLANET_HEXX, RED_PLANET)}


def find_game(key: str) -> Game:
    if key not in GAMES:
        raise BadInputError(
            _("There is no game called {key}. Choose {choices}.").format(
                key=repr(key), choices=listed(GAMES)
            )
        )
    return GAMES[key]
