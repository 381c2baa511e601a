"""The move that `hard` would make from a player's own view, and why."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.ai.analysis import analyse
from engine.ai.beam import beam_search
from engine.ai.evaluator import evaluator_for
from engine.ai.levels import LEVEL_SETTINGS, BotMemory, Budget, choose
from engine.ai.plans import Plan
from engine.coach.words import why
from rules import find_game
from rules.core.contract import AnyState, AnyView
from rules.core.events import Event, Voice
from rules.core.strategy import AnyBeamStrategy, AnyStrategy, BeamStrategy

SEED = 0
"""Fixed, so that a hint depends on nothing but the view."""
_CLOSE = "Hard would do this, though other moves look about as good."


class Hint(NamedTuple):
    plan: Plan
    """A run of like actions, such as a flight; or the rest of a turn that is planned whole."""
    text: str


def hint(game: str, view: AnyView, voice: Voice, budget: Budget) -> Hint:
    strategy = find_game(game).strategy
    if len(view.actions()) == 1:
        return Hint(tuple(view.actions()), "This is the only move.")
    plan = _hards_plan(strategy, view, budget)
    state = view.sample(Random(SEED))
    # The pointer shows one step, and the reason may lie several steps on.
    this = "This plan" if isinstance(strategy, BeamStrategy) and len(plan) > 1 else "This"
    # Where the best few moves are alike, an ordinary one still shows what they have in common.
    others: list[Plan] = [(action,) for action in view.actions() if action != plan[0]]
    others = [others[len(others) // 2], others[-1]]
    if isinstance(strategy, BeamStrategy) and plan[0] == strategy.stop(state):
        # Doing nothing makes sense only beside the busy turn that a lesser player would take.
        this = "Stopping here"
        others = [_turn_at(level, strategy, state) for level in ("normal", "easy")]
    quick = replace(budget, think=budget.think / 2)
    field = analyse(strategy, view, SEED, quick, [plan, *others], most=3)
    move = next(analysis for analysis in field if analysis.plan == plan)
    worse = [other for other in field if move.over(other).mean > 0]
    reason = why(strategy, view, voice, move, worse)
    return Hint(plan, f"{this} {reason}." if reason else _CLOSE)


def _hards_plan(strategy: AnyStrategy, view: AnyView, budget: Budget) -> Plan:
    memory, state = BotMemory(), view.sample(Random(SEED))
    whole = isinstance(strategy, BeamStrategy)
    plan = [choose(strategy, "hard", view, SEED, budget, memory)]
    verb, hasty = _verb(state, plan[0]), replace(budget, think=budget.think / 4)
    while True:
        events: list[Event] = []
        state.apply(plan[-1], events)
        if state.actor != view.seat or any(event.reveals for event in events):
            break
        if not (whole or verb in (_verb(state, action) for action in state.actions())):
            break
        action = choose(strategy, "hard", state.view(view.seat), SEED, hasty, memory)
        if not (whole or _verb(state, action) == verb):
            break
        plan.append(action)
    return tuple(plan)


def _turn_at(level: str, strategy: AnyBeamStrategy, state: AnyState) -> Plan:
    evaluator = evaluator_for(strategy, level)
    return beam_search(strategy, evaluator, state, LEVEL_SETTINGS[level].beams, Random(SEED))[0][1]


def _verb(state: AnyState, action: Hashable) -> str:
    return state.notation(action).partition(" ")[0]
