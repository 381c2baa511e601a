"""A quick picture of one seat, for trying programmes on."""

from typing import NamedTuple

from rules.helios.cards import Card
from rules.helios.strategy.chart import Chart, Zone, zone
from rules.helios.table import Table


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


Outcome = tuple[float, Sketch]
"""The points that a card gains, and how it leaves the seat."""


def sketch_of(table: Table, chart: Chart, seat: int) -> Sketch:
    player = table.players[seat]
    taken = zone(table.rival_ships(seat))
    for other in table.players:
        taken |= zone(other.colonies)
    return Sketch(
        1 << player.ship,
        zone(player.colonies),
        chart.planets & ~taken,
        player.supply,
        player.military,
        player.technology,
        player.hand.count(Card.DAMAGE),
    )


def with_ship(sketch: Sketch, ship: Zone) -> Sketch:
    return Sketch(ship, *sketch[1:])


def settle(chart: Chart, sketch: Sketch, planet: Zone, ship: Zone) -> Outcome:
    """Place a cube, if there is one, with the ship held to a zone."""
    _, colonies, free, supply, military, technology, damage = sketch
    if not supply:
        return 0, with_ship(sketch, ship)
    points = 1 if planet & chart.sectors(colonies) else 2
    after = Sketch(
        ship, colonies | planet, free & ~planet, supply - 1, military, technology, damage
    )
    return points, after
