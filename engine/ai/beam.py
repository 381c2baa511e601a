"""Beam search over a whole turn of many steps. The beam widens while there is time."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from heapq import nlargest
from operator import attrgetter, itemgetter
from random import Random
from typing import NamedTuple

from engine.ai.evaluator import Evaluator
from engine.ai.plans import Plan
from engine.ai.style import Bias
from rules.core.contract import OVER, AnyState
from rules.core.strategy import AnyBeamStrategy


class Beam(NamedTuple):
    """One pass of the search."""

    width: int
    """How many unfinished turns are extended, among those with the same number of steps left."""
    breadth: int
    """How many plans are tried on each of them."""


_MAX_OVERLAP = 0.6
"""Two turns that share more of their steps than this count as the same turn."""
_TIE_NOISE = 0.003
"""Enough noise to break ties at random, so that no rival is always the target."""
_STEP_PENALTY = 0.006
"""The log odds that a step must gain, so that none is taken for nothing."""
_WASTE_PENALTY = 3
"""The log odds that a wasteful turn must gain."""
_WIN_VALUE = 1000
_POSITIONS_PER_PLAYOUT = 10
"""Converts positions to playouts, for a budget that is counted in playouts."""


class _Node(NamedTuple):
    value: float
    state: AnyState
    steps: Plan


class _Search:
    """The positions of one turn. Each is evaluated once, however many paths and passes reach it."""

    def __init__(
        self,
        strategy: AnyBeamStrategy,
        evaluator: Evaluator,
        state: AnyState,
        rng: Random,
        bias: Bias | None,
    ) -> None:
        self._strategy, self._evaluator, self._bias = strategy, evaluator, bias
        self._seat, self._rng = state.actor, rng
        self._open: defaultdict[int, list[_Node]] = defaultdict(list)
        """The unfinished turns, by their number of steps left."""
        self._open[strategy.steps_left(state)].append(_Node(0, state, ()))
        self._tried: dict[Plan, tuple[int, list[Plan]]] = {}
        """For each turn that has been extended, the breadth and the plans that were tried."""
        self.seen = {strategy.key(state): strategy.steps_left(state)}
        """For each position, the most steps that any path to it has left."""
        self.finished: list[tuple[float, Plan]] = []

    def sweep(self, beam: Beam, out_of_time: Callable[[], bool]) -> None:
        """Extend the best turns of each length, shortest first. Only equal lengths compete."""
        for left in range(max(self._open), -1, -1):
            for node in nlargest(beam.width, self._open[left], key=attrgetter("value")):
                if out_of_time():
                    return
                self._extend(node, beam.breadth)

    def _extend(self, node: _Node, breadth: int) -> None:
        strategy, (widest, tried) = self._strategy, self._tried.get(node.steps, (0, []))
        if widest >= breadth:
            return
        if not widest:
            self._finish(node.state.copy(), node.steps)
        plans = strategy.plans(node.state, breadth)
        self._tried[node.steps] = breadth, plans
        for plan in plans:
            if plan in tried:
                continue
            state, steps = node.state.copy(), node.steps + plan
            for action in plan:
                state.apply(action)
            left = strategy.steps_left(state) if state.actor == self._seat else 0
            if self.seen.get(key := strategy.key(state), -1) >= left:
                continue
            self.seen[key] = left
            if left:
                self._open[left].append(_Node(self._evaluate(state, steps), state, steps))
            else:
                self._finish(state, steps)

    def _finish(self, state: AnyState, steps: Plan) -> None:
        penalty = 0.0
        if state.actor == self._seat:
            if (stop := self._strategy.stop(state)) is None:
                return
            penalty = _WASTE_PENALTY * self._strategy.wasteful(state)
            state.apply(stop)
            steps += (stop,)
        self.finished.append((self._evaluate(state, steps) - penalty, steps))

    def _evaluate(self, state: AnyState, steps: Plan) -> float:
        over = state.actor == OVER
        if over and self._seat in (winners := state.winners()):
            return _WIN_VALUE / len(winners) - len(steps)
        bias = _TIE_NOISE * self._rng.random() - _STEP_PENALTY * len(steps)
        if self._bias:
            bias += self._bias(steps) / self._evaluator.evaluation.temperature[0]
        return self._evaluator.log_odds(state, self._seat) + bias - _WIN_VALUE * over


def beam_search(
    strategy: AnyBeamStrategy,
    evaluator: Evaluator,
    state: AnyState,
    beams: Sequence[Beam],
    rng: Random,
    spent: Callable[[int], float] | None = None,
    bias: Bias | None = None,
) -> list[tuple[float, Plan]]:
    """Return ways to finish the actor's turn, each with its log odds of winning, best first.

    The first pass always runs to its end. The others follow until the budget is spent.
    """
    search = _Search(strategy, evaluator, state, rng, bias)
    first, *wider = beams
    search.sweep(first, lambda: False)
    if spent:
        for beam in wider:
            search.sweep(beam, lambda: spent(len(search.seen) // _POSITIONS_PER_PLAYOUT) >= 1)
    (value, best), *others = sorted(search.finished, key=itemgetter(0), reverse=True)
    return [(value, _without_loops(strategy, state.copy(), best)), *others]


def _without_loops(strategy: AnyBeamStrategy, state: AnyState, turn: Plan) -> Plan:
    """Remove steps that go there and back, which cost nothing but look foolish."""
    paths: dict[Hashable, Plan] = {}
    steps: Plan = ()
    for action in turn:
        steps = (*paths.setdefault(strategy.key(state), steps), action)
        state.apply(action)
    return steps


def distinct_turns(turns: list[tuple[float, Plan]], most: int) -> list[tuple[float, Plan]]:
    """Return the best few turns that are not small variations on a better one."""
    kept: list[tuple[float, Plan]] = []
    for value, turn in turns:
        steps = set(turn)
        if all(len(steps & {*other}) <= _MAX_OVERLAP * len(steps | {*other}) for _, other in kept):
            kept.append((value, turn))
            if len(kept) == most:
                break
    return kept
