"""The move that `hard` would make from a player's own view, and why."""

from collections.abc import Hashable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.ai.appraise import appraise
from engine.ai.levels import Budget, choose
from engine.ai.turns import STYLES, Intent, Turn, best_turns
from engine.coach.words import why
from rules import find_game
from rules.core.contract import AnyState, AnyView
from rules.core.events import Event, Voice
from rules.core.strategy import AnyStrategy, plans_turns

SEED = 0
"""Fixed, so that a hint depends on nothing but the view."""
_CLOSE = "Hard would do this, though other moves look about as good."


class Hint(NamedTuple):
    plan: Turn
    """A run of like actions, such as a flight; or the rest of a turn that is planned whole."""
    text: str


def hint(game: str, view: AnyView, voice: Voice, budget: Budget) -> Hint:
    strategy = find_game(game).strategy
    if len(view.actions()) == 1:
        return Hint(tuple(view.actions()), "This is the only move.")
    plan = _hards_plan(strategy, view, budget)
    state = view.sample(Random(SEED))
    # The pointer shows one step, and the reason may lie several steps on.
    this = "This plan" if plans_turns(strategy) and len(plan) > 1 else "This"
    # Where the best few moves are alike, an ordinary one still shows what they have in common.
    others: list[Turn] = [(action,) for action in view.actions() if action != plan[0]]
    others = [others[len(others) // 2], others[-1]]
    if plans_turns(strategy) and plan[0] == strategy.stop(state):
        # Doing nothing makes sense only beside the busy turn that a lesser player would take.
        this, lesser = "Stopping here", (STYLES["normal"], STYLES["easy"])
        others = [best_turns(strategy, state, style, Random(SEED))[0][1] for style in lesser]
    quick = replace(budget, think=budget.think / 2)
    field = appraise(strategy, view, SEED, quick, [plan, *others], most=3)
    move = next(appraisal for appraisal in field if appraisal.plan == plan)
    worse = [other for other in field if move.over(other).mean > 0]
    reason = why(strategy, view, voice, move, worse)
    return Hint(plan, f"{this} {reason}." if reason else _CLOSE)


def _hards_plan(strategy: AnyStrategy, view: AnyView, budget: Budget) -> Turn:
    intent, state, whole = Intent(), view.sample(Random(SEED)), plans_turns(strategy)
    plan = [choose(strategy, "hard", view, SEED, budget, intent)]
    verb, hasty = _verb(state, plan[0]), replace(budget, think=budget.think / 4)
    while True:
        events: list[Event] = []
        state.apply(plan[-1], events)
        if state.actor != view.seat or any(event.reveals for event in events):
            break
        if not (whole or verb in (_verb(state, action) for action in state.actions())):
            break
        action = choose(strategy, "hard", state.view(view.seat), SEED, hasty, intent)
        if not (whole or _verb(state, action) == verb):
            break
        plan.append(action)
    return tuple(plan)


def _verb(state: AnyState, action: Hashable) -> str:
    return state.notation(action).partition(" ")[0]
