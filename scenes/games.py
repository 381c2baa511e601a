"""Each game's presentation, by its key in `rules.GAMES`, in the order of the home screen."""

from rules.core.registry import Registry
from scenes.core.presentation import Presentation
from sprites.helios import backdrop as helios
from sprites.hexalt import backdrop as hexalt
from sprites.planet_hexx import backdrop as planet_hexx
from sprites.red_planet import backdrop as red_planet


def _helios() -> Presentation:
    from scenes.helios.presentation import HELIOS

    return HELIOS


def _hexalt() -> Presentation:
    from scenes.hexalt.presentation import HEXALT

    return HEXALT


def _planet_hexx() -> Presentation:
    from scenes.planet_hexx.presentation import PLANET_HEXX

    return PLANET_HEXX


def _red_planet() -> Presentation:
    from scenes.red_planet.presentation import RED_PLANET

    return RED_PLANET


PRESENTATIONS = Registry(
    {"helios": _helios, "hexalt": _hexalt, "planet-hexx": _planet_hexx, "red-planet": _red_planet}
)
BACKDROPS = {
    "helios": helios.BACKDROP,
    "hexalt": hexalt.BACKDROP,
    "planet-hexx": planet_hexx.BACKDROP,
    "red-planet": red_planet.BACKDROP,
}
"""A game's tile is drawn from its backdrop, if it is here, so that the game need not be loaded."""
