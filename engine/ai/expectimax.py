"""Expectimax over the rest of a turn of a few actions, in passes that grow deeper or wider."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from heapq import nlargest
from math import log
from operator import itemgetter
from typing import NamedTuple

from engine.ai.evaluator import Evaluator
from engine.ai.plans import Plan
from engine.ai.style import Bias
from rules.core.contract import AnyState
from rules.core.strategy import AnyExpectimaxStrategy

_PRUNING_MARGIN = 0.3
"""A candidate that is this far behind in log odds is dropped."""
_RATING_WEIGHT = 0.02
"""How much a point of rating adds to a candidate's log odds."""
POLICY_DEPTH = 3
"""The depth of the ratings that a policy network corrects."""
_STYLE_WIDTH = 4
"""A style may promote one of this many further options to be a candidate."""

_MIN_NODES = 300
"""This many nodes are visited whatever the budget. They nearly always finish the first pass."""
_NODES_PER_PLAYOUT = 10
"""Converts nodes to playouts, for a budget that is counted in playouts."""
_MAX_PLY = 60
"""A card pack may chain more draws and choices into one action than can be searched."""
_EPSILON = 1e-4


class Pass(NamedTuple):
    """One pass of the search."""

    candidates: int
    depth: int
    """How many more actions are searched after a candidate."""
    width: int = 2
    """How many options are followed for each of those, and for a choice such as where to land."""
    by_policy: bool = False
    """Whether the evaluator's policy network picks those actions, in place of the ratings."""
    starts_by: float = 1
    """Once this share of the budget is spent, the pass could not finish, so it is not begun."""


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
        self._transpositions: dict[Hashable, float] = {}
        self._pass = Pass(0, 0)
        self.cut_short = False
        """Whether any line has stopped before the end of the turn."""

    def spent(self) -> float:
        return self._spent(self._nodes // _NODES_PER_PLAYOUT)

    def run(self, one_pass: Pass, state: AnyState, plans: Sequence[Plan]) -> dict[Plan, float]:
        """Return the log odds of winning after each plan, for as many as there is time for."""
        self._pass, self.cut_short, found = one_pass, False, {}
        with suppress(_OutOfTimeError):
            for plan in plans:
                found[plan] = _log_odds(self._after(state, plan, one_pass.depth))
        return found

    def _after(self, state: AnyState, plan: Plan, depth: int, ply: int = 0) -> float:
        """Return the seat's chance of winning after this plan and `depth` more actions."""
        state = state.copy()
        for action in plan:
            state.apply(action)
        return self._chance(state, depth, ply)

    def _chance(self, state: AnyState, depth: int, ply: int) -> float:
        strategy = self._strategy
        self._nodes += 1
        free = not depth and self._nodes <= _MIN_NODES
        if not free and self.spent() >= 1:
            raise _OutOfTimeError
        if ply == _MAX_PLY:
            return self._evaluator.chances(state)[self._seat]
        if (left := strategy.actions_left(state, self._seat)) is None:
            return self._mid_action(state, depth, ply + 1)
        self.cut_short |= left > 0 and not depth
        key = strategy.key(state), (depth, self._pass.width) if left and depth else None
        if (chance := self._transpositions.get(key)) is None:
            if left and depth:
                chance = self._best(state, self._actions(state), depth - 1, ply + 1)
            else:
                chance = self._evaluator.chances(state)[self._seat]
            self._transpositions[key] = chance
        return chance

    def _mid_action(self, state: AnyState, depth: int, ply: int) -> float:
        """Return the chance of winning from the middle of an action."""
        if state.actor == self._seat:
            return self._best(state, self._options(state), depth, ply)
        outcomes = self._strategy.outcomes(state)
        total = sum([weight * self._chance(then, depth, ply) for weight, then in outcomes])
        return total / sum([weight for weight, _ in outcomes])

    def _options(self, state: AnyState) -> list[Plan]:
        return [plan for _, plan in self._strategy.options(state, self._pass.width)]

    def _actions(self, state: AnyState) -> list[Plan]:
        if self._pass.by_policy:
            return likeliest_actions(self._strategy, self._evaluator, state, self._pass.width)
        return self._options(state)

    def _best(self, state: AnyState, plans: list[Plan], depth: int, ply: int) -> float:
        return max([self._after(state, plan, depth, ply) for plan in plans])


def expectimax(
    strategy: AnyExpectimaxStrategy,
    evaluator: Evaluator,
    state: AnyState,
    passes: Sequence[Pass],
    spent: Callable[[int], float],
    bias: Bias | None = None,
    *,
    thorough: bool = False,
) -> Plan:
    """Return the actor's best plan, by the last pass that had time to compare two of them."""
    search = _Search(strategy, evaluator, state.actor, spent)
    most = passes[0].candidates + (_STYLE_WIDTH if bias else 0)
    options = strategy.options(state, most, thorough=thorough)
    priors = {plan: _RATING_WEIGHT * rating for rating, plan in options}
    if bias:
        options.sort(key=lambda option: option[0] + bias(option[1]), reverse=True)
        unit = evaluator.evaluation.temperature[0]
        priors = {plan: priors[plan] + bias(plan) / unit for _, plan in options}
    candidates, finished_width = list(priors), 0
    for each in passes:
        if each.width <= finished_width:
            continue
        del candidates[each.candidates :]
        if len(candidates) == 1 or (each.depth and search.spent() >= each.starts_by):
            break
        found = search.run(each, state, candidates)
        scores = {plan: found[plan] + priors[plan] for plan in found}
        if len(found) < len(candidates):
            return max(scores, key=scores.__getitem__, default=candidates[0])
        candidates.sort(key=scores.__getitem__, reverse=True)
        candidates = [
            plan for plan in candidates if scores[plan] > scores[candidates[0]] - _PRUNING_MARGIN
        ]
        if not search.cut_short:
            finished_width = each.width
    return candidates[0]


def likeliest_actions(
    strategy: AnyExpectimaxStrategy, evaluator: Evaluator, state: AnyState, most: int
) -> list[Plan]:
    """Return the actions that a search would most likely choose, as the policy network sees it."""
    rated = evaluator.rate(strategy, state, POLICY_DEPTH)
    return [(action,) for _, action in nlargest(most, rated, key=itemgetter(0))]


def log_odds_after(
    strategy: AnyExpectimaxStrategy, evaluator: Evaluator, state: AnyState, plans: Sequence[Plan]
) -> list[float]:
    """Return the actor's log odds of winning after each plan, as the first pass finds them."""
    search = _Search(strategy, evaluator, state.actor, lambda _: 0)
    return list(search.run(Pass(len(plans), 0), state, plans).values())


def _log_odds(chance: float) -> float:
    return log((chance + _EPSILON) / (1 - chance + _EPSILON))
