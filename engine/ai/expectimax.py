"""Expectimax over the rest of a turn of a few actions, with iterative deepening."""

from collections.abc import Callable, Hashable, Sequence
from math import log

from engine.ai.evaluator import Evaluator
from engine.ai.level_settings import LevelSettings
from engine.ai.plans import Plan
from engine.ai.style import Bias
from rules.core.contract import AnyState
from rules.core.strategy import THOROUGH, AnyExpectimaxStrategy

_ACTION_WIDTH = 2
"""How many options are followed for each later action."""
_CHOICE_WIDTH = 2
"""How many options are followed for a choice within an action, such as where to land."""
_PRUNING_MARGIN = 0.3
"""A candidate that is this far behind in log odds is dropped."""
_RATING_WEIGHT = 0.02
"""How much a point of rating adds to a candidate's log odds."""
_STYLE_WIDTH = 4
"""A style may promote one of this many further options to be a candidate."""

_MIN_NODES = 300
"""This many nodes are visited whatever the budget. They nearly always finish the first pass."""
_NODES_PER_PLAYOUT = 10
"""Converts nodes to playouts, for a budget that is counted in playouts."""
_MAX_PLY = 60
"""A card pack may chain more draws and choices into one action than can be searched."""
_EPSILON = 1e-4


class _OutOfTimeError(Exception):
    pass


class _Search:
    def __init__(
        self,
        strategy: AnyExpectimaxStrategy,
        evaluator: Evaluator,
        seat: int,
        spent: Callable[[int], float],
    ) -> None:
        self._strategy, self._evaluator, self._seat = strategy, evaluator, seat
        self._spent, self._nodes = spent, 0
        self._transpositions: dict[tuple[Hashable, int], float] = {}
        self.cut_short = False
        """Whether any line has stopped before the end of the turn."""

    def after(self, state: AnyState, plan: Plan, depth: int, ply: int = 0) -> float:
        """Return the seat's chance of winning after this plan and `depth` more actions."""
        state = state.copy()
        for action in plan:
            state.apply(action)
        return self._chance(state, depth, ply)

    def _chance(self, state: AnyState, depth: int, ply: int) -> float:
        strategy = self._strategy
        self._nodes += 1
        free = not depth and self._nodes <= _MIN_NODES
        if not free and self._spent(self._nodes // _NODES_PER_PLAYOUT) >= 1:
            raise _OutOfTimeError
        if ply == _MAX_PLY:
            return self._evaluator.chances(state)[self._seat]
        if (left := strategy.actions_left(state, self._seat)) is None:
            return self._mid_action(state, depth, ply + 1)
        self.cut_short |= left > 0 and not depth
        key = strategy.key(state), depth if left else 0
        if (chance := self._transpositions.get(key)) is None:
            if left and depth:
                chance = self._best(state, _ACTION_WIDTH, depth - 1, ply + 1)
            else:
                chance = self._evaluator.chances(state)[self._seat]
            self._transpositions[key] = chance
        return chance

    def _mid_action(self, state: AnyState, depth: int, ply: int) -> float:
        """Return the chance of winning from the middle of an action."""
        if state.actor == self._seat:
            return self._best(state, _CHOICE_WIDTH, depth, ply)
        outcomes = self._strategy.outcomes(state)
        total = sum([weight * self._chance(then, depth, ply) for weight, then in outcomes])
        return total / sum([weight for weight, _ in outcomes])

    def _best(self, state: AnyState, most: int, depth: int, ply: int) -> float:
        options = self._strategy.options(state, most)
        return max([self.after(state, plan, depth, ply) for _, plan in options])


def expectimax(
    strategy: AnyExpectimaxStrategy,
    evaluator: Evaluator,
    state: AnyState,
    level: LevelSettings,
    spent: Callable[[int], float],
    bias: Bias | None = None,
) -> Plan:
    """Return the actor's best plan, at the greatest depth that there was time to finish."""
    search = _Search(strategy, evaluator, state.actor, spent)
    width = level.widths[0] + (_STYLE_WIDTH if bias else 0)
    options = strategy.options(state, width, thorough=level.depth >= THOROUGH)
    priors = {plan: _RATING_WEIGHT * rating for rating, plan in options}
    if bias:
        options.sort(key=lambda option: option[0] + bias(option[1]), reverse=True)
        unit = evaluator.evaluation.temperature[0]
        priors = {plan: priors[plan] + bias(plan) / unit for _, plan in options}
    candidates = list(priors)
    for depth, most in enumerate(level.widths):
        del candidates[most:]
        if len(candidates) == 1:
            break
        search.cut_short = False
        try:
            scores = {
                plan: _log_odds(search.after(state, plan, depth)) + priors[plan]
                for plan in candidates
            }
        except _OutOfTimeError:
            break
        candidates.sort(key=scores.__getitem__, reverse=True)
        candidates = [
            plan for plan in candidates if scores[plan] > scores[candidates[0]] - _PRUNING_MARGIN
        ]
        if not search.cut_short:
            break
    return candidates[0]


def log_odds_after(
    strategy: AnyExpectimaxStrategy, evaluator: Evaluator, state: AnyState, plans: Sequence[Plan]
) -> list[float]:
    """Return the actor's log odds of winning after each plan, as the first pass finds them."""
    search = _Search(strategy, evaluator, state.actor, lambda _: 0)
    return [_log_odds(search.after(state, plan, 0)) for plan in plans]


def _log_odds(chance: float) -> float:
    return log((chance + _EPSILON) / (1 - chance + _EPSILON))
