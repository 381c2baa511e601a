"""Each game's look, by the key that its rules have."""

from scenes.helios.look import HELIOS
from scenes.hexalt.look import HEXALT
from scenes.table.parts import Look

LOOKS: dict[str, Look] = {"helios": HELIOS, "hexalt": HEXALT}
from scenes.red_planet.look import RED_PLANET
from scenes.table.parts import Look

LOOKS: dict[str, Look] = {"helios": HELIOS, "red-planet": RED_PLANET}
