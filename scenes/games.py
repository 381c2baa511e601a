"""Each game's look, by the key that its rules have, in the order of the home screen."""

from scenes.helios.look import HELIOS
from scenes.hexalt.look import HEXALT
from scenes.planet_hexx.look import PLANET_HEXX
from scenes.red_planet.look import RED_PLANET
from scenes.table.look import Look

LOOKS: dict[str, Look] = {
    "helios": HELIOS,
    "hexalt": HEXALT,
    "planet-hexx": PLANET_HEXX,
    "red-planet": RED_PLANET,
}
