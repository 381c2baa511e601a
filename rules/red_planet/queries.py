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


def on_the_way(state: GameState, zone: int, *, certain: bool = False) -> tuple[int, ...]:
    """For each colour, its astronauts on ships bound for the zone, docked or in flight.

    With `certain`, ships that may still be waiting when the round ends are left out.
    """
    waits = certain and state.board.edition.ships_wait
    ships = (s for s in state.docks if s and s.zone == zone and (s.launched or not waits))
    aboard = [colour for ship in ships for colour in ship.crew]
    return tuple(map(aboard.count, state.colours))


def after_landing(
    state: GameState,
    zone: int,
    gains: Sequence[int] = (),
    losses: Sequence[int] = (),
    *,
    certain: bool = False,
) -> tuple[int, ...]:
    """Each colour's count in a zone once its ships have landed. The changes list owners."""
    coming = on_the_way(state, zone, certain=certain)
    return tuple(
        here + coming[colour] + gains.count(colour) - losses.count(colour)
        for colour, here in enumerate(state.astronauts[zone])
    )


def payout(state: GameState, zone: int) -> Payout:
    round_ = _next_production(state)
    tokens, seats, each = production.share_out(state, zone, round_, state.astronauts[zone])
    return Payout(round_, tokens, state.resources[zone], seats, each)


class Forecast(NamedTuple):
    """What each seat would mine at the next production, once this round's ships have landed."""

    round: int
    amounts: tuple[int, ...]
    in_points: bool
    """Until the resources are turned up, only tokens can be counted."""


def forecast(state: GameState) -> Forecast:
    """A token that is still face down counts as 1."""
    edition, round_ = state.board.edition, _next_production(state)
    amounts = [0 for _ in state.colours]
    in_points = edition.arrival_reveals or None not in state.resources
    for zone, resource in enumerate(state.resources):
        counts = after_landing(state, zone, certain=True)
        _, colours, each = production.share_out(state, zone, round_, counts)
        price = edition.prices[resource] if in_points and resource is not None else 1
        for colour in colours:
            amounts[colour] += each * price
    return Forecast(round_, tuple(amounts[: len(state.seats)]), in_points)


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


def next_boarding(state: GameState) -> Boarding | None:
    """The boarding at hand, or the one behind an action window with nothing to decide."""
    match state.pending:
        case [*_, Boarding() as boarding]:
            return boarding
        case [*_, Boarding() as boarding, ActionWindow()] if state.actions() == [SKIP]:
            return boarding
    return None


def recruit_all(state: GameState) -> tuple[Action, ...]:
    """A plan that puts a recruit on every ship. Empty unless a Recruiter is acting.

    It is also empty if there are too few astronauts, since the player must then choose the ships.
    A ship of unknown destination may need a token next, so the plan ends with the first such.
    """
    step = state.pending[-1] if state.pending else None
    if not isinstance(step, Recruiting):
        return ()

    aimed = state.board.edition.boarder_sets_destination

    def draws(action: Action) -> bool:
        ship = state.ship(action.target)
        return ship.zone == UNKNOWN and (ship.room == 1 or aimed)

    options = [action for action in step.actions(state) if action != SKIP]
    if len(options) > state.players[step.seat].supply:
        return ()
    return tuple([a for a in options if not draws(a)] + [a for a in options if draws(a)][:1])
