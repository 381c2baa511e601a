"""The move that `hard` would make from a player's own view, and why."""

from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.ai.analysis import analyse
from engine.ai.beam import beam_search
from engine.ai.evaluators import evaluator_for
from engine.ai.levels import LEVEL_SETTINGS, BotMemory, Budget, choose
from engine.ai.plans import Plan
from engine.ai.reasons import Reason, main_reasons
from rules import find_game
from rules.core.contract import AnyState, AnyView
from rules.core.events import Event
from rules.core.strategy import AnyBeamStrategy, AnyStrategy, BeamStrategy

SEED = 0
"""Fixed, so that a hint depends on nothing but the view."""


class HintKind(Enum):
    ONLY_MOVE = auto()
    MOVE = auto()
    WHOLE_TURN = auto()
    STOP = auto()
    CORRECTION = auto()
    """The review's better move, in place of one that was played."""


class Hint(NamedTuple):
    plan: Plan
    """A run of actions of one kind, such as a flight, or the rest of a turn planned whole."""
    kind: HintKind
    reasons: tuple[Reason, ...] = ()


def hint(game: str, view: AnyView, budget: Budget) -> Hint:
    strategy = find_game(game).strategy
    if len(view.actions()) == 1:
        return Hint(tuple(view.actions()), HintKind.ONLY_MOVE)
    plan = _best_plan(strategy, view, budget)
    state = view.sample(Random(SEED))
    whole_turn = isinstance(strategy, BeamStrategy) and len(plan) > 1
    kind = HintKind.WHOLE_TURN if whole_turn else HintKind.MOVE
    # Where the best few moves are alike, an ordinary one still shows what they have in common.
    others: list[Plan] = [(action,) for action in view.actions() if action != plan[0]]
    others = [others[len(others) // 2], others[-1]]
    if isinstance(strategy, BeamStrategy) and plan[0] == strategy.stop(state):
        # Stopping is explained against the busier turns that weaker bots would play.
        kind = HintKind.STOP
        others = [_turn_at(level, strategy, state) for level in ("normal", "easy")]
    quick = replace(budget, think=budget.think / 2)
    analyses = analyse(strategy, view, SEED, quick, [plan, *others], most=3)
    move = next(analysis for analysis in analyses if analysis.plan == plan)
    worse = [other for other in analyses if move.over(other).mean > 0]
    return Hint(plan, kind, main_reasons(strategy, view, move, worse))


def _best_plan(strategy: AnyStrategy, view: AnyView, budget: Budget) -> Plan:
    memory, state = BotMemory(), view.sample(Random(SEED))
    whole = isinstance(strategy, BeamStrategy)
    plan = [choose(strategy, "hard", view, SEED, budget, memory)]
    verb, quick = state.verb(plan[0]), replace(budget, think=budget.think / 4)
    while True:
        events: list[Event] = []
        state.apply(plan[-1], events)
        if state.actor != view.seat or any(event.reveals for event in events):
            break
        if not (whole or verb in (state.verb(action) for action in state.actions())):
            break
        action = choose(strategy, "hard", state.view(view.seat), SEED, quick, memory)
        if not (whole or state.verb(action) == verb):
            break
        plan.append(action)
    return tuple(plan)


def _turn_at(level: str, strategy: AnyBeamStrategy, state: AnyState) -> Plan:
    evaluator = evaluator_for(strategy, level)
    return beam_search(strategy, evaluator, state, LEVEL_SETTINGS[level].beams, Random(SEED))[0][1]
