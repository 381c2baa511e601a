"""The ten factions. Each ability is implemented beside the rule that it changes."""

from enum import IntEnum

from rules.core.language import N_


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
        return _TITLES[self]


_TITLES = (
    N_("Almericians"),
    N_("Asia Pacifica"),
    N_("Ceres"),
    N_("Equatorial Emirates"),
    N_("Europe Nations"),
    N_("Ganymede"),
    N_("Luna"),
    N_("Mars"),
    N_("The Sorority"),
    N_("Titans"),
)
"""These are also the factions' notation, so the English must not change."""
