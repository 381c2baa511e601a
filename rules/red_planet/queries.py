"""What the screen asks about a table. Each reads only what is public."""

from typing import NamedTuple

from rules.red_planet import production
from rules.red_planet.actions import SKIP, Action
from rules.red_planet.launchpad import Recruiting
from rules.red_planet.pack import ActionCard, Astronauts, Resource, Zones
from rules.red_planet.ships import UNKNOWN
from rules.red_planet.table import PRODUCTIONS, Table


class Payout(NamedTuple):
    """What a zone would pay at the next production, if nothing changed."""

    round: int
    tokens: int
    resource: Resource | None
    leaders: tuple[int, ...]
    each: int


def leaders(table: Table, zone: int) -> tuple[int, ...]:
    return production.leaders(table.astronauts[zone])


def on_the_way(table: Table, zone: int) -> tuple[int, ...]:
    """For each seat, its astronauts on ships bound for the zone, docked or in flight."""
    aboard = [seat for ship in table.docks if ship and ship.zone == zone for seat in ship.crew]
    return tuple(map(aboard.count, table.seats))


def after_landing(table: Table, zone: int) -> tuple[int, ...]:
    """For each seat, what it will have in the zone if every ship lands as it now stands."""
    return tuple(map(sum, zip(table.astronauts[zone], on_the_way(table, zone), strict=True)))


def payout(table: Table, zone: int) -> Payout:
    round_ = min(due for due in PRODUCTIONS if due >= table.round)
    tokens = PRODUCTIONS[round_]
    seats, each = production.split(tokens, table.astronauts[zone])
    return Payout(round_, tokens, table.resources[zone], seats, each)


def card_zones(table: Table, card: int) -> tuple[int, ...]:
    """The zones that a card names, for the screen to point at."""
    face = table.board.cards[card]
    measure = None if isinstance(face, ActionCard) else face.count
    named = measure.zones if isinstance(measure, Astronauts | Zones) else ()
    return table.board.region(named) if named else ()


def recruit_all(table: Table) -> tuple[Action, ...]:
    """A plan that puts a recruit on every ship that it can. Empty unless a Recruiter is acting.

    Filling a ship of unknown destination draws a token, so the plan ends with the first such.
    """
    step = table.pending[-1] if table.pending else None
    if not isinstance(step, Recruiting):
        return ()

    def draws(action: Action) -> bool:
        ship = table.ship(action.target)
        return ship.zone == UNKNOWN and ship.room == 1

    options = [action for action in step.actions(table) if action != SKIP]
    plan = [a for a in options if not draws(a)] + [a for a in options if draws(a)][:1]
    return tuple(plan[: table.players[step.seat].supply])
