"""A quick picture of one seat, for trying programmes on."""

from typing import NamedTuple

from rules.helios.cards import Card
from rules.helios.factions import Faction
from rules.helios.state import GameState
from rules.helios.strategy.chart import Chart, Zone, held, zone


class Sketch(NamedTuple):
    ship: Zone
    """Every hex where the ship could be. A flight widens it, and a card that needs the ship in
    some place narrows it, so that no flight has to be tried hex by hex."""
    colonies: Zone
    free: Zone
    """The planets that are still to be had."""
    supply: int
    military: int
    technology: int
    damage: int
    """Damage cards in the hand, which a Maneuver would jettison."""
    roomy: Zone
    """For Asia Pacifica, the planets of each sector that has no second cube yet."""


_new = tuple.__new__  # twice as quick as calling the class

Outcome = tuple[float, Sketch]
"""The points that a card gains, and how it leaves the seat."""


def sketch_of(state: GameState, chart: Chart, seat: int) -> Sketch:
    player = state.players[seat]
    taken = zone(state.rival_ships(seat))
    for other in state.players:
        taken |= held(other.colonies)
    roomy = 0
    if player.faction is Faction.ASIA_PACIFICA:
        doubled = zone(planet for planet in player.colonies if player.colonies.count(planet) > 1)
        roomy = chart.planets & ~chart.sectors(doubled)
    return Sketch(
        1 << player.ship,
        held(player.colonies),
        chart.planets & ~taken,
        player.supply,
        player.military,
        player.technology,
        player.hand.count(Card.DAMAGE),
        roomy,
    )


def with_ship(sketch: Sketch, ship: Zone) -> Sketch:
    return _new(Sketch, (ship, *sketch[1:]))


def with_levels(sketch: Sketch, military: int, technology: int) -> Sketch:
    return _new(Sketch, (*sketch[:4], military, technology, *sketch[6:]))


def settle(chart: Chart, sketch: Sketch, planet: Zone, ship: Zone) -> Outcome:
    """Take a planet, with the ship held to a zone. With no cube to place, it is left free."""
    _, colonies, free, supply, *rest = sketch
    if not supply:
        return 0, _new(Sketch, (ship, colonies, free | planet & ~colonies, supply, *rest))
    points = 1 if planet & chart.sectors(colonies) else 2
    return points, _new(Sketch, (ship, colonies | planet, free & ~planet, supply - 1, *rest))
