"""Turns a bot's style into a bias, which each search adds to its own opinion of a move."""

from collections import Counter
from collections.abc import Callable

from engine.ai.plans import Plan
from rules.core.contract import AnyState
from rules.core.habits import Habits, Style

Bias = Callable[[Plan], float]
"""Gives the points to add to the rating of a plan."""

_MOST_REPEATS = 3
"""A habit earns its bonus only this often in one plan, which limits what a style can give up."""


def bias_of(style: Style | None, habits: Habits, state: AnyState) -> Bias | None:
    """Return the bias for plans that start from this state, or None for the plain bot."""
    if not style:
        return None
    bonuses = {habit: liking * habits.bonuses.get(habit, 0) for habit, liking in style.items()}
    planned = habits.planned(state, bonuses)

    def bias(plan: Plan) -> float:
        counts = Counter([habit for action in plan for habit in habits.of_action(state, action)])
        earned = (bonus * min(counts[habit], _MOST_REPEATS) for habit, bonus in bonuses.items())
        return sum(earned) + planned.get(plan[0], 0)

    return bias
