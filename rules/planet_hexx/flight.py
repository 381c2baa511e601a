"""The Move action: a roll, and then a path flown one hex at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.core.events import Events, Voice, plural
from rules.core.steps import asking
from rules.planet_hexx import reach
from rules.planet_hexx.abilities import Cause, happen, triggering
from rules.planet_hexx.actions import FACES, FLIGHTS, PASS, Action, Verb
from rules.planet_hexx.cards import Cue, Icon
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.effects import Boost, Fly, Forget
from rules.planet_hexx.events import Boosted, Flew, Forgot, Landed, Rolled, Stopped
from rules.planet_hexx.galaxy import Edge
from rules.planet_hexx.surprises import Announce, Happening, pay
from rules.planet_hexx.table import Flight, HexxStep, Table


@dataclass(frozen=True, slots=True)
class RollToMove(HexxStep):
    chance: ClassVar[str] = "move"

    def begin(self, table: Table, events: Events) -> bool:
        return table.flight is not None

    def actions(self, table: Table) -> Sequence[Action]:
        return FACES

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        assert table.flight is not None
        face = action.target
        table.flight = Flight(table.flight.path, max(table.flight.left + face, 0), face)
        if events is not None:
            events.append(Rolled(self.seat, face))
        table.then(Announce(self.seat, Happening(Cue.ROLLS, face)), Steer(self.seat))


@dataclass(frozen=True, slots=True)
class Steer(HexxStep):
    """Fly one more hex, or stop. A flight that cannot go on ends by itself."""

    def begin(self, table: Table, events: Events) -> bool:
        if table.flight is None:  # an effect has carried the ship off
            return False
        path = table.flight.path
        landing = len(path) > 1 and table.design(path[-1]).is_planet
        if landing or not self._fares(table):
            self._finish(table, events)
            return False
        return True

    def actions(self, table: Table) -> list[Action]:
        return [*FLIGHTS.each(self._fares(table)), PASS]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        if action == PASS:
            self._finish(table, events)
            return
        flight, player, tile = table.flight, table.players[self.seat], action.target
        assert flight is not None
        pay(table, self.seat, self._fares(table)[tile], events)
        origin, player.ship = player.ship, tile
        table.flight = flight._replace(path=(*flight.path, tile), left=flight.left - 1)
        if events is not None:
            events.append(Flew(self.seat, origin, tile))
        # Only on leaving a hex is it certain that the ship went through it.
        through = triggering(table, self.seat, origin, Icon.THROUGH) if flight.path[1:] else []
        table.then(*through, self)

    def prompt(self, table: Table, voice: Voice) -> str:
        hexes = plural(table.flight.left if table.flight else 0, "hex", "hexes")
        return asking(voice, self.seat, f"Fly up to {hexes}", "flying")

    def refusal(self, table: Table, action: Action) -> str:
        flight, tile = table.flight, action.target
        assert flight is not None
        if action.verb is not Verb.FLY or not 0 <= tile < len(table.stocks):
            return "Finish your Move first: fly on, or stop."
        design, edge = table.design(tile), table.galaxy.exits[flight.path[-1]].get(tile)
        if closed := reach.closed_planets(table, self.seat).get(tile):
            return closed
        if tile in flight.path:
            return "A ship may not enter a hex twice in one Move."
        if edge is Edge.BARRIER:
            return "A barrier is in the way: ships cannot cross a striped edge."
        if design.has_gate and (edge is Edge.GATE or len(design.barriers) == len(FACES)):
            price = reach.fare(table, Edge.GATE, tile, flight)
            if price is None:
                return f"It takes a roll of {design.run_up} or more to get into {design.name}."
            if price > table.players[self.seat].data:
                return f"It costs {price} data to get into {design.name}."
        return (
            f"{design.name} is out of reach: you have {plural(flight.left, 'hex', 'hexes')} "
            "to fly, and may not cross a barrier or pass through a planet."
        )

    def _fares(self, table: Table) -> dict[int, int]:
        flight, player = table.flight, table.players[self.seat]
        if flight is None or not flight.left:
            return {}
        ways = reach.ways_on(table, player.ship, player.landed, player.data, flight)
        return {tile: fare for tile, fare in ways if tile not in flight.path}

    def _finish(self, table: Table, events: Events) -> None:
        flight, table.flight = table.flight, None
        assert flight is not None
        seat, player = self.seat, table.players[self.seat]
        tile, hexes = player.ship, len(flight.path) - 1
        design = table.design(tile)
        landing = hexes > 0 and design.is_planet
        if landing:
            player.landed = reach.after_landing(player.landed, tile)
            table.turn = table.turn._replace(just_landed=True)
        if events is not None:
            landed = Landed(seat, design, tile, flight.left, not table.stocks[tile].data)
            events.append(landed if landing else Stopped(seat, design, tile, hexes))
        if hexes:
            table.then(
                Announce(seat, Happening(Cue.MEETS, 0, tile, table.galaxy.tiles[tile].card)),
                *[OfferCubes(seat, tile)] * landing,
                *triggering(table, seat, tile, Icon.STOP),
            )


@happen.register
def _boost(effect: Boost, table: Table, cause: Cause, seat: int, events: Events) -> None:
    if (flight := table.flight) is None:
        return
    # Before the roll a debt is kept, to be taken off the die.
    rolled = flight.roll or len(flight.path) > 1
    change = max(effect.change, -flight.left) if rolled else effect.change
    table.flight = flight._replace(left=flight.left + change)
    if change and events is not None:
        events.append(Boosted(table.active, change))


@happen.register
def _fly(effect: Fly, table: Table, cause: Cause, seat: int, events: Events) -> None:
    table.flight = Flight((table.players[seat].ship,), effect.hexes, 0, effect.through_barriers)
    table.then(Steer(seat))


@happen.register
def _forget(effect: Forget, table: Table, cause: Cause, seat: int, events: Events) -> None:
    table.players[seat].landed = ()
    if events is not None:
        events.append(Forgot(seat))
