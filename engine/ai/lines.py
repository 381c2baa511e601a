"""The coach's playouts, which keep every action and event so that they can be told and shown."""

from collections.abc import Hashable, Iterator
from random import Random
from typing import NamedTuple

from engine.ai.beam import Beam, beam_search
from engine.ai.evaluator import Evaluator
from engine.ai.expectimax import likeliest_actions
from engine.ai.plans import Plan
from engine.ai.policies import Policy
from rules.core.consequences import AnyLine, Line, Ply
from rules.core.contract import CHANCE, OVER, AnyState
from rules.core.events import Event
from rules.core.strategy import AnyBeamStrategy, AnyStrategy, BeamStrategy, ExpectimaxStrategy

_PLAYOUT_BEAMS = [Beam(1, 4)]


class Outcome(NamedTuple):
    chance: float
    """The mover's chance of winning at the end of the line."""
    line: AnyLine


def play_line(
    strategy: AnyStrategy,
    evaluator: Evaluator,
    policy: Policy,
    before: AnyState,
    plan: Plan,
    rng: Random,
) -> Outcome:
    """Play the actor's plan on a copy of the state, and then every seat up to the horizon."""
    seat, state = before.actor, before.copy()

    def play(action: Hashable) -> Ply:
        events: list[Event] = []
        state.apply(action, events)
        return Ply(action, tuple(filter(None, [event.seen_by(seat) for event in events])))

    plies = list(map(play, plan))
    moved = state.copy()
    if isinstance(strategy, BeamStrategy):
        plies += map(play, _replies(strategy, evaluator, state, seat, rng))
        chance = evaluator.chances(state)[seat]
    else:
        plies += map(play, _to_horizon(strategy, evaluator, policy, before, state, rng))
        chance = evaluator.chances(state)[seat]
        while state.actor == CHANCE:  # Chance may still have a round's payouts to settle.
            plies.append(play(_roll(state, rng)))
    return Outcome(chance, Line(before, tuple(plies), len(plan), moved, state))


# The caller plays each action that these generators yield before it asks for the next.


def _to_horizon(
    strategy: AnyStrategy,
    evaluator: Evaluator,
    policy: Policy,
    before: AnyState,
    state: AnyState,
    rng: Random,
) -> Iterator[Hashable]:
    seat, horizon = before.actor, strategy.horizon(before)
    while state.actor != OVER and strategy.horizon(state) == horizon:
        if state.actor == CHANCE:
            yield _roll(state, rng)
        elif state.actor == seat and isinstance(strategy, ExpectimaxStrategy):
            if strategy.actions_left(state, seat):
                yield from likeliest_actions(strategy, evaluator, state, 1)[0]
            else:
                yield from strategy.options(state, 1)[0][1]
        else:
            yield policy(state, rng)


def _replies(
    strategy: AnyBeamStrategy, evaluator: Evaluator, state: AnyState, seat: int, rng: Random
) -> Iterator[Hashable]:
    """The rest of the seat's turn, and then a turn for each rival."""
    # The seeds are drawn first, so that every candidate gets the same rolls.
    own, *rivals = [Random(rng.getrandbits(64)) for _ in state.scores()]
    if state.actor == seat:
        yield from beam_search(strategy, evaluator, state, _PLAYOUT_BEAMS, own)[0][1]
    for dice in rivals:
        while state.actor == CHANCE and state.chance()[1] != seat:
            yield _roll(state, dice)
        if state.actor not in (CHANCE, OVER, seat):
            yield from beam_search(strategy, evaluator, state, _PLAYOUT_BEAMS, dice)[0][1]


def _roll(state: AnyState, rng: Random) -> Hashable:
    action: Hashable = rng.choices(state.actions(), state.weights())[0]
    return action
