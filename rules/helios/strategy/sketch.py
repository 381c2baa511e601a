"""A simplified model of one seat, on which the planner can try sequences of cards quickly."""

from typing import NamedTuple

from rules.helios.cards import Card
from rules.helios.factions import Faction
from rules.helios.state import GameState
from rules.helios.strategy.distances import Distances, Zone, held, zone


class Sketch(NamedTuple):
    ship: Zone
    """Every hex where the ship could be. A flight widens it, and a card that needs the ship in
    some place narrows it, so that no flight has to be tried hex by hex."""
    colonies: Zone
    free: Zone
    """The unoccupied planets."""
    supply: int
    military: int
    technology: int
    damage: int
    """Damage cards in the hand, which a Maneuver would jettison."""
    may_double: Zone
    """For Asia Pacifica, the planets of each sector that has no second cube yet."""


_new = tuple.__new__  # This is twice as fast as calling the class.

Outcome = tuple[float, Sketch]
"""The points that a card gains, and the sketch after it."""


def sketch_of(state: GameState, distances: Distances, seat: int) -> Sketch:
    player = state.players[seat]
    taken = zone(state.rival_ships(seat))
    for other in state.players:
        taken |= held(other.colonies)
    may_double = 0
    if player.faction is Faction.ASIA_PACIFICA:
        doubled = zone(planet for planet in player.colonies if player.colonies.count(planet) > 1)
        may_double = distances.planets & ~distances.sectors(doubled)
    return Sketch(
        1 << player.ship,
        held(player.colonies),
        distances.planets & ~taken,
        player.supply,
        player.military,
        player.technology,
        player.hand.count(Card.DAMAGE),
        may_double,
    )


def with_ship(sketch: Sketch, ship: Zone) -> Sketch:
    return _new(Sketch, (ship, *sketch[1:]))


def with_levels(sketch: Sketch, military: int, technology: int) -> Sketch:
    return _new(Sketch, (*sketch[:4], military, technology, *sketch[6:]))


def settle(distances: Distances, sketch: Sketch, planet: Zone, ship: Zone) -> Outcome:
    """Take a planet, and narrow the ship to a zone. With no cube to place, it is left free."""
    _, colonies, free, supply, *rest = sketch
    if not supply:
        return 0, _new(Sketch, (ship, colonies, free | planet & ~colonies, supply, *rest))
    points = 1 if planet & distances.sectors(colonies) else 2
    return points, _new(Sketch, (ship, colonies | planet, free & ~planet, supply - 1, *rest))
