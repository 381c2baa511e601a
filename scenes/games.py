"""Each game's look, by the key that its rules have."""

from scenes.helios.look import HELIOS
from scenes.planet_hexx.look import PLANET_HEXX
from scenes.table.parts import Look

LOOKS: dict[str, Look] = {"helios": HELIOS, "planet-hexx": PLANET_HEXX}
