"""What Helios's network is told besides the features: levels, borders, and planets in reach."""

from collections.abc import Iterator, Sequence

from rules.helios import levels
from rules.helios.blast import SHIP_RANGE
from rules.helios.cards import Card
from rules.helios.factions import Faction
from rules.helios.state import ROUNDS, GameState, Player
from rules.helios.strategy.distances import Distances, Zone, held


def at_least(top: int) -> list[tuple[bool, ...]]:
    """For each number up to `top`, whether it is at least 2, at least 3, and so on."""
    return [tuple([number > step for step in range(1, top)]) for number in range(top + 1)]


LEVELS = at_least(levels.TOP_LEVEL)
_FACTIONS = {own: tuple([own is other for other in Faction]) for own in (None, *Faction)}
_EDGES = range(-2, 3)
"""A lead in Military counts as at most two levels either way."""
_MOST = 4
"""One round can use at most this many planets of a kind, however large the map is."""


def network_inputs(distances: Distances, state: GameState, left: float) -> list[Sequence[float]]:
    """`left` is the number of rounds that have yet to be planned."""
    free = distances.planets & ~sum([held(player.colonies) for player in state.players])
    clock = [min(max(left - rounds, 0), 1) for rounds in range(ROUNDS)]
    reaches = [distances.flight(1 << player.ship, player.movement) for player in state.players]
    rows: list[Sequence[float]] = []
    for seat, player in enumerate(state.players):
        rivals, contested = state.rivals(seat), 0
        for rival in rivals:
            contested |= reaches[rival]
        rows.append(
            (
                *clock,
                min(free.bit_count(), 3 * _MOST),
                *LEVELS[player.military],
                *LEVELS[player.technology],
                *_FACTIONS[player.faction],
                player.supply,
                player.jettisoned.count(Card.INVASION),
                player.ship in state.board.asteroids,
                *_expansion(distances, player, free, reaches[seat], contested),
                *_conflict(distances, state, seat, free, reaches),
            )
        )
    return rows


def _count(planets: Zone) -> int:
    return min(planets.bit_count(), _MOST)


def _expansion(
    distances: Distances, player: Player, free: Zone, reach: Zone, contested: Zone
) -> Iterator[float]:
    """The free planets at each distance, in all and in sectors that are new to the seat."""
    new, ship = free & ~distances.sectors(held(player.colonies)), 1 << player.ship
    beside, farther = distances.within(reach, 1), distances.flight(reach, player.movement)
    for area in (ship, distances.within(ship, 1), reach & ~contested, reach, beside, farther):
        yield _count(area & free)
        yield distances.sector_count(area & new)


def _conflict(
    distances: Distances, state: GameState, seat: int, free: Zone, reaches: list[Zone]
) -> Iterator[float]:
    """What the seat could invade, lose, Blast or learn, by how its Military compares."""
    player, within = state.players[seat], distances.within
    own, ship, reach = held(player.colonies), 1 << player.ship, reaches[seat]
    lone, new, borders = distances.alone(own), ~distances.sectors(own), within(own, 1)
    colonies, ships = dict.fromkeys(_EDGES, 0), dict.fromkeys(_EDGES, 0)
    fleet = soldiers = scientists = 0
    for other in state.rivals(seat):
        rival = state.players[other]
        edge = min(max(player.military - rival.military, _EDGES[0]), _EDGES[-1])
        colonies[edge] |= (theirs := held(rival.colonies))
        ships[edge] |= reaches[other]
        fleet |= 1 << rival.ship
        soldiers |= (theirs | 1 << rival.ship) * (edge < 0)
        scientists |= (theirs | 1 << rival.ship) * (rival.technology > player.technology)
    for edge in _EDGES:
        theirs = colonies[edge]
        if edge >= -1:
            yield _count(theirs & borders)
            yield distances.sector_count(theirs & new & borders)
            yield distances.sector_count(theirs & new & within(reach, 1))
        if edge <= 1:
            yield _count(own & within(theirs, 1))
            yield _count(lone & within(theirs, 1))
            yield _count(lone & within(ships[edge], 1))
    yield _count(own & within(free, 1))
    yield (fleet & within(ship, SHIP_RANGE)).bit_count()
    yield bool(soldiers & within(ship, 1))
    yield bool(scientists & within(ship, 1))
