"""The move that the strongest bot would make from a player's own view, and why."""

from dataclasses import replace
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from engine.ai.analysis import LEVEL, analyse
from engine.ai.caches import make_room_for
from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.plans import Plan
from engine.ai.reasons import Reason, explain
from rules import find_game
from rules.core.consequences import AnyLine
from rules.core.contract import AnyView
from rules.core.events import Event
from rules.core.strategy import AnyStrategy

SEED = 0
"""Fixed, so that a hint depends on nothing but the view."""
_FEWEST_SAMPLES = 6
"""Fewer lines than this would say too little about how likely anything is."""
_CLOSE = 0.02
"""A move is close to the next best unless it is clearly this much likelier to win."""


class Margin(Enum):
    """How a hint's move compares with the next best."""

    ONLY_MOVE = auto()
    CLOSE = auto()
    CLEAR = auto()


class Hint(NamedTuple):
    plan: Plan
    """The rest of the turn, as far as the first roll, reveal or decision of a rival."""
    margin: Margin
    reasons: tuple[Reason, ...]
    line: AnyLine
    """One way that the game could go on, which begins with the plan."""


def hint(key: str, view: AnyView, budget: Budget) -> Hint:
    make_room_for(key)
    game, actions = find_game(key), view.actions()
    plan = _best_plan(game.strategy, view, budget)
    # Games list passing last. It shows what the best moves have in common, when they are alike.
    including = [plan, (actions[-1],)]
    moves = analyse(game.strategy, view, SEED, budget, including, 2, _FEWEST_SAMPLES)
    move = next(move for move in moves if move.plan == plan)
    others = [other for other in moves if other is not move]
    reasons, line = explain(game, move, others, only_differences=False)
    leads = [move.over(other) for other in others]
    clear = all(lead.mean - lead.error > _CLOSE for lead in leads)
    margin = Margin.ONLY_MOVE if len(actions) == 1 else Margin.CLEAR if clear else Margin.CLOSE
    return Hint(plan, margin, reasons, line)


def _best_plan(strategy: AnyStrategy, view: AnyView, budget: Budget) -> Plan:
    memory, state = BotMemory(), view.sample(Random(SEED))
    quick = replace(budget, think=budget.think / 4)
    plan = [choose(strategy, LEVEL, view, SEED, budget, memory)]
    while True:
        events: list[Event] = []
        state.apply(plan[-1], events)
        if state.actor != view.seat or any(event.reveals or event.opens_turn for event in events):
            return tuple(plan)
        plan.append(choose(strategy, LEVEL, state.view(view.seat), SEED, quick, memory))
