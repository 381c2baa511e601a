"""The ten factions. Each ability is implemented beside the rule that it changes."""

from enum import IntEnum


class Faction(IntEnum):
    ALMERICIANS = 0
    ASIA_PACIFICA = 1
    CERES = 2
    EQUATORIAL_EMIRATES = 3
    EUROPE_NATIONS = 4
    GANYMEDE = 5
    LUNA = 6
    MARS = 7
    THE_SORORITY = 8
    TITANS = 9

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").title()
