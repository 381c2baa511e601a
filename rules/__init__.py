"""The rules of every game. They use only the standard library, and no I/O, clock or dice."""

from rules.core.errors import BadInputError, listed
from rules.core.game import Game
from rules.core.language import _
from rules.core.registry import Registry


def _helios() -> Game:
    from rules.helios.game import HELIOS

    return HELIOS


def _hexalt() -> Game:
    from rules.hexalt.game import HEXALT

    return HEXALT


def _planet_hexx() -> Game:
    from rules.planet_hexx.game import PLANET_HEXX

    return PLANET_HEXX


def _red_planet() -> Game:
    from rules.red_planet.game import RED_PLANET

    return RED_PLANET


GAMES = Registry(
    {"helios": _helios, "hexalt": _hexalt, "planet-hexx": _planet_hexx, "red-planet": _red_planet}
)


def find_game(key: str) -> Game:
    if key not in GAMES:
        raise BadInputError(
            _("There is no game called {key}. Choose {choices}.").format(
                key=repr(key), choices=listed(GAMES)
            )
        )
    return GAMES[key]
