"""The Move action: a roll, and then a path flown one hex at a time."""

from collections.abc import Sequence

from rules.core.events import Events, Voice
from rules.core.language import _, ngettext
from rules.planet_hexx import reach
from rules.planet_hexx.abilities import Cause, ability_steps, apply_effect, fizzle
from rules.planet_hexx.actions import FACES, FLIGHTS, PASS, Action, Verb
from rules.planet_hexx.board import Edge
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.effects import Boost, Fly, Forget
from rules.planet_hexx.events import Boosted, Flew, Forgot, Landed, Obstacle, Rolled, Stopped
from rules.planet_hexx.pack import Icon, Trigger
from rules.planet_hexx.state import Flight, GameState, HexxStep, shared
from rules.planet_hexx.surprises import pay, surprise_steps


class RollToMove(HexxStep):
    chance = "move"

    def begin(self, state: GameState, events: Events) -> bool:
        return state.flight is not None

    def actions(self, state: GameState) -> Sequence[Action]:
        return FACES

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        assert state.flight is not None
        face = action.target
        state.flight = Flight(state.flight.path, max(state.flight.left + face, 0), face)
        if events is not None:
            events.append(Rolled(self.seat, face))
        state.then(*surprise_steps(state, self.seat, Trigger.ROLLS, face), shared(Steer, self.seat))


class Steer(HexxStep):
    """Fly one more hex, or stop. A flight that cannot go on ends by itself."""

    def begin(self, state: GameState, events: Events) -> bool:
        flight, player = state.flight, state.players[self.seat]
        if flight is None:  # An effect has moved the ship, which ends the Move.
            return False
        path = flight.path
        landing = len(path) > 1 and state.design(path[-1]).is_planet
        if flight.left and not landing:
            ways = reach.next_tiles(state, player.ship, player.landed, player.data, flight)
            for tile, _fare in ways:
                if tile not in path:
                    return True
        self._finish(state, events, forced=True)
        return False

    def actions(self, state: GameState) -> list[Action]:
        flight, player = state.flight, state.players[self.seat]
        assert flight is not None
        ways = reach.next_tiles(state, player.ship, player.landed, player.data, flight)
        return [FLIGHTS[tile] for tile, _fare in ways if tile not in flight.path] + [PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            self._finish(state, events)
            return
        flight, player, tile = state.flight, state.players[self.seat], action.target
        assert flight is not None
        if edge := state.galaxy.exits[player.ship][tile]:
            pay(state, self.seat, reach.fare(state, edge, tile, flight) or 0, events)
        origin, player.ship = player.ship, tile
        path, left, roll, through_barriers = flight
        state.flight = Flight((*path, tile), left - 1, roll, through_barriers)
        if events is not None:
            events.append(Flew(self.seat, origin))
        # Only on leaving a hex is it certain that the ship went through it.
        through = ability_steps(state, self.seat, origin, Icon.THROUGH) if path[1:] else []
        state.then(*through, self)

    def prompt(self, state: GameState, voice: Voice) -> str:
        left = state.flight.left if state.flight else 0
        return voice.ask(
            self.seat,
            ngettext("Fly up to {count} hex", "Fly up to {count} hexes", left).format(count=left),
            _("{name} is flying"),
        )

    def refusal(self, state: GameState, action: Action) -> str:
        flight, tile = state.flight, action.target
        assert flight is not None
        if action.verb is not Verb.FLY or not 0 <= tile < len(state.stocks):
            return _("Finish your Move first: fly on, or stop.")
        design, edge = state.design(tile), state.galaxy.exits[flight.path[-1]].get(tile)
        if closed := reach.closed_planets(state, self.seat).get(tile):
            return closed
        if tile in flight.path:
            return _("A ship may not enter a hex twice in one Move.")
        if edge is Edge.BARRIER:
            return _("A barrier is in the way: ships cannot cross a striped edge.")
        if design.has_gate and (edge is Edge.GATE or len(design.barriers) == len(FACES)):
            price = reach.fare(state, Edge.GATE, tile, flight)
            if price is None:
                return _("It takes a roll of {run_up} or more to get into {design}.").format(
                    run_up=design.run_up, design=design.name
                )
            if price > state.players[self.seat].data:
                return _("It costs {price} data to get into {design}.").format(
                    price=price, design=design.name
                )
        return ngettext(
            "{design} is out of reach: you have {count} hex to fly, and may not cross a "
            "barrier or pass through a planet.",
            "{design} is out of reach: you have {count} hexes to fly, and may not cross "
            "a barrier or pass through a planet.",
            flight.left,
        ).format(count=flight.left, design=design.name)

    def _finish(self, state: GameState, events: Events, *, forced: bool = False) -> None:
        flight, state.flight = state.flight, None
        assert flight is not None
        seat, player = self.seat, state.players[self.seat]
        tile, hexes = player.ship, len(flight.path) - 1
        design = state.design(tile)
        landing = hexes > 0 and design.is_planet
        if landing:
            player.landed = reach.after_landing(player.landed, tile)
            state.turn = state.turn._replace(just_landed=True)
        if events is not None:
            copy = state.galaxy.copy_number(tile)
            landed = Landed(seat, design, not state.stocks[tile].data, copy=copy)
            needs = reach.roll_to_leave(state, seat) if (stuck := forced and not hexes) else 0
            stopped = Stopped(seat, design, hexes, flight.roll, stuck, needs, copy=copy)
            events.append(landed if landing else stopped)
        if hexes:
            card = state.galaxy.tiles[tile].card
            state.then(
                *surprise_steps(state, seat, Trigger.MEETS, 0, tile, card),
                *([OfferCubes(seat, tile)] if landing else ()),
                *ability_steps(state, seat, tile, Icon.STOP),
            )


@apply_effect.register
def _boost(effect: Boost, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if (flight := state.flight) is None:
        fizzle(state, cause, state.active, Obstacle.NO_MOVE, events)
        return
    # Before the roll, `left` may go negative. The roll is then added to it.
    rolled = flight.roll or len(flight.path) > 1
    change = max(effect.change, -flight.left) if rolled else effect.change
    state.flight = flight._replace(left=flight.left + change)
    if not change:
        fizzle(state, cause, state.active, Obstacle.NO_MOVE, events)
    elif events is not None:
        events.append(Boosted(state.active, change))


@apply_effect.register
def _fly(effect: Fly, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    state.flight = Flight((state.players[seat].ship,), effect.hexes, 0, effect.through_barriers)
    state.then(Steer(seat))


@apply_effect.register
def _forget(effect: Forget, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    state.players[seat].landed = ()
    if events is not None:
        events.append(Forgot(seat))
