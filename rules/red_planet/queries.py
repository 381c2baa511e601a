"""Facts that only the screen asks for. Each uses only what the viewer can see."""

from collections.abc import Sequence
from typing import NamedTuple

from rules.core.events import NOBODY
from rules.red_planet import production
from rules.red_planet.actions import SKIP, Action, Verb
from rules.red_planet.board import UNKNOWN
from rules.red_planet.characters import Character
from rules.red_planet.effects import ActionWindow, Researching, step_for
from rules.red_planet.launchpad import Boarding, Recruiting
from rules.red_planet.pack import Astronauts, Discovery, Mission, Resource, Zones
from rules.red_planet.state import PRODUCTIONS, GameState
from rules.red_planet.surface import Dropping, Moving, Picking, Shooting


class Payout(NamedTuple):
    """What a zone would pay at the next production, if nothing changed."""

    round: int
    tokens: int
    resource: Resource | None
    leaders: tuple[int, ...]
    each: int


def on_the_way(state: GameState, zone: int) -> tuple[int, ...]:
    """For each seat, its astronauts on ships bound for the zone, docked or in flight."""
    aboard = [seat for ship in state.docks if ship and ship.zone == zone for seat in ship.crew]
    return tuple(map(aboard.count, state.colours))


def after_landing(state: GameState, zone: int) -> tuple[int, ...]:
    """For each seat, what it will have in the zone if every ship lands as it now stands."""
    return tuple(map(sum, zip(state.astronauts[zone], on_the_way(state, zone), strict=True)))


def contest(
    state: GameState, seat: int, zone: int, gains: Sequence[int], losses: Sequence[int] = ()
) -> tuple[int, int]:
    """A seat's and its best rival's counts in a zone after landing. The changes list owners."""
    landed = after_landing(state, zone)
    counts = [count + gains.count(s) - losses.count(s) for s, count in enumerate(landed)]
    return counts.pop(seat), max(counts)


def payout(state: GameState, zone: int) -> Payout:
    round_, resource = _next_production(state), state.resources[zone]
    if resource is None and state.board.edition.arrival_reveals:
        return Payout(round_, 0, None, (), 0)
    tokens, seats, each = production.share_out(state, zone, round_, state.astronauts[zone])
    return Payout(round_, tokens, resource, seats, each)


class Forecast(NamedTuple):
    """What each seat would mine at the next production, once the ships have landed."""

    round: int
    amounts: tuple[int, ...]
    in_points: bool
    """While a resource is face down, only tokens can be counted."""


def forecast(state: GameState) -> Forecast:
    amounts, in_points = [0 for _ in state.colours], None not in state.resources
    round_, prices = _next_production(state), state.board.edition.prices
    for zone, resource in enumerate(state.resources):
        _, seats, each = production.share_out(state, zone, round_, after_landing(state, zone))
        for seat in seats:
            amounts[seat] += each * (prices[resource] if in_points and resource is not None else 1)
    return Forecast(round_, tuple(amounts), in_points)


def _next_production(state: GameState) -> int:
    return min(due for due in PRODUCTIONS if due >= state.round)


def parts_without_target(state: GameState, seat: int, character: Character) -> list[Verb]:
    """The parts of a character's effect that would have no target as things stand.

    Ships are left out of it, since earlier characters will have changed them.
    """
    effects = state.board.characters[character].effects
    parts = (step_for(len(state.docks), seat, effect) for effect in effects)
    settled = (
        p for p in parts if isinstance(p, Moving | Dropping | Picking | Shooting | Researching)
    )
    return [part.verb for part in settled if not part.options(state)]


def card_zones(state: GameState, card: int) -> tuple[int, ...]:
    """The zones that a card names, for the screen to point at."""
    face = state.board.cards[card]
    measure = face.count if isinstance(face, Mission | Discovery) else None
    named = measure.zones if isinstance(measure, Astronauts | Zones) else ()
    return state.board.region(named) if named else ()


def cards_naming(state: GameState, seat: int, zone: int) -> list[int]:
    """A seat's own secret cards that name a zone. An onlooker has none."""
    held = () if seat == NOBODY else state.players[seat].cards
    return [card for card in held if zone in card_zones(state, card)]


def boardings_after_window(state: GameState) -> list[Action]:
    """Where a character could board next, if its player has no action card to decide about."""
    match state.pending:
        case [*_, Boarding() as boarding, ActionWindow()] if state.actions() == [SKIP]:
            return boarding.options(state)
    return []


def recruit_all(state: GameState) -> tuple[Action, ...]:
    """A plan that puts a recruit on every ship. Empty unless a Recruiter is acting.

    It is also empty if there are too few astronauts, since the player must then choose the ships.
    Filling a ship of unknown destination draws a token, so the plan ends with the first such.
    """
    step = state.pending[-1] if state.pending else None
    if not isinstance(step, Recruiting):
        return ()

    def draws(action: Action) -> bool:
        ship = state.ship(action.target)
        return ship.zone == UNKNOWN and ship.room == 1

    options = [action for action in step.actions(state) if action != SKIP]
    if len(options) > state.players[step.seat].supply:
        return ()
    return tuple([a for a in options if not draws(a)] + [a for a in options if draws(a)][:1])
