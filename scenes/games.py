"""Each game's presentation, by its key in `rules.GAMES`, in the order of the home screen."""

from scenes.core.presentation import Presentation
from scenes.helios.presentation import HELIOS
from scenes.hexalt.presentation import HEXALT
from scenes.planet_hexx.presentation import PLANET_HEXX
from scenes.red_planet.presentation import RED_PLANET

PRESENTATIONS: dict[str, Presentation] = {
    "helios": HELIOS,
    "hexalt": HEXALT,
    "planet-hexx": PLANET_HEXX,
    "red-planet": RED_PLANET,
}
