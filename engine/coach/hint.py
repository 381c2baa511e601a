"""The move that `hard` would make from a player's own view, and why."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from engine.ai.appraise import appraise
from engine.ai.levels import Budget, choose
from engine.ai.turns import Intent, Turn
from engine.coach.words import why
from rules import find_game
from rules.core.contract import AnyView
from rules.core.events import Voice
from rules.core.strategy import AnyStrategy, plans_turns

SEED = 0
"""Fixed, so that a hint depends on nothing but the view."""
_CLOSE = "Hard would do this, though other moves look about as good."


class Hint(NamedTuple):
    plan: Turn
    """One action; or, where turns are planned whole, the rest of the turn."""
    text: str


def hint(game: str, view: AnyView, voice: Voice, budget: Budget) -> Hint:
    strategy = find_game(game).strategy
    if len(view.actions()) == 1:
        return Hint(tuple(view.actions()), "This is the only move.")
    plan = _hards_plan(strategy, view, budget)
    # Where the best few moves are alike, an ordinary one still shows what they have in common.
    others = [(action,) for action in view.actions() if action != plan[0]]
    named = [plan, others[len(others) // 2], others[-1]]
    field = appraise(strategy, view, SEED, replace(budget, think=budget.think / 2), named, most=3)
    move = next(appraisal for appraisal in field if appraisal.plan == plan)
    worse = [other for other in field if move.over(other).mean > 0]
    reason = why(strategy, view, voice, move, worse)
    return Hint(plan, f"This {reason}." if reason else _CLOSE)


def _hards_plan(strategy: AnyStrategy, view: AnyView, budget: Budget) -> Turn:
    intent, state = Intent(), view.sample(Random(SEED))
    plan = [choose(strategy, "hard", view, SEED, budget, intent)]
    while plans_turns(strategy):
        state.apply(plan[-1])
        if state.actor != view.seat:
            break
        plan.append(choose(strategy, "hard", state.view(view.seat), SEED, budget, intent))
    return tuple(plan)
