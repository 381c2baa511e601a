"""Hand-written values, in victory points, for levels, Damage, factions and position."""

from functools import cache, lru_cache

from rules.helios import levels
from rules.helios.factions import Faction
from rules.helios.strategy.distances import Distances, Zone
from rules.helios.strategy.sketch import Sketch

Forces = tuple[tuple[Zone, int], ...]
"""Each rival's colonies and Military."""

# The value of each level, from 1. Levels that unlock something add more.
_MILITARY = (0.0, 1.0, 2.1, 3.0, 4.1, 5.1, 5.8, 6.4, 6.8, 7.0)
_TECHNOLOGY = (0.0, 1.2, 2.3, 3.3, 4.5, 4.9, 5.3, 5.7, 6.0, 6.1)
# These are indexed by the number of rounds left after this one.
_MILITARY_USE = (0.15, 0.65, 0.95, 1.2, 1.3)
_TECHNOLOGY_USE = (0.02, 0.55, 1.0, 1.3, 1.5)
_DAMAGE = (1.0, 0.8, 0.7, 0.6, 0.6)
_FACTIONS = {
    Faction.MARS: 3.0,
    Faction.ASIA_PACIFICA: 2.5,
    Faction.EQUATORIAL_EMIRATES: 1.5,
    Faction.THE_SORORITY: 1.0,
    Faction.LUNA: 1.0,
}
"""The points that a faction tends to add. The other factions count as 0."""

_ON_FREE_PLANET = 0.55
_IN_NEW_SECTOR = 0.25
_PLANET_IN_REACH = 0.03
_NEW_SECTOR_IN_REACH = 0.15
_WEAKER_NEIGHBOUR = 0.4
_EXPOSED_COLONY = 0.4
_MOST_PLANETS = 6
"""No more planets than this count as being in reach."""


def damage(rounds_left: int) -> float:
    """Early Damage costs less, because it may still be jettisoned."""
    return _DAMAGE[rounds_left]


def faction(faction: Faction | None) -> float:
    return 0 if faction is None else _FACTIONS.get(faction, 0)


def military(level: int, rounds_left: float) -> float:
    return _MILITARY[level - 1] * _use(_MILITARY_USE, rounds_left)


def technology(level: int, rounds_left: float) -> float:
    return _TECHNOLOGY[level - 1] * _use(_TECHNOLOGY_USE, rounds_left)


def supremacy(lead: int, rounds_left: float) -> float:
    """The chance of ending with the highest Technology."""
    return min(max(0.5 + lead / (3 + 4 * rounds_left), 0), 1)


def _use(uses: tuple[float, ...], rounds_left: float) -> float:
    whole, part = divmod(rounds_left, 1)
    if whole >= len(uses) - 1:
        return uses[-1]
    return uses[int(whole)] * (1 - part) + uses[int(whole) + 1] * part


@cache
def tracks(military_level: int, tech_level: int, best_rival: int, rounds_left: int) -> float:
    claim = supremacy(tech_level - best_rival, rounds_left)
    return military(military_level, rounds_left) + technology(tech_level, rounds_left) + claim


@lru_cache(maxsize=1 << 13)
def prospects(distances: Distances, sketch: Sketch, forces: Forces) -> float:
    """How well the ship and the colonies are placed for another round."""
    ship, colonies, free, supply, military, technology, _, _ = sketch
    total = 0.0
    new = ~distances.sectors(colonies)
    weaker = 0
    borders = distances.within(colonies, 1)
    for theirs, strength in forces:
        if strength < military:
            weaker |= theirs
        elif strength > military and borders & theirs:
            total -= _EXPOSED_COLONY * (distances.within(theirs, 1) & colonies).bit_count()
    weaker &= ~colonies
    if weaker & borders:
        total += _WEAKER_NEIGHBOUR
    if supply:
        if ship & free:
            total += _ON_FREE_PLANET + _IN_NEW_SECTOR * bool(ship & free & new)
        reach = distances.flight(ship, levels.MOVEMENT[technology])
        total += _PLANET_IN_REACH * min((reach & free).bit_count(), _MOST_PLANETS)
        if reach & (free | weaker) & new:
            total += _NEW_SECTOR_IN_REACH
    return total
