"""Playout policies, which choose every seat's moves quickly and without a search."""

from collections.abc import Callable, Hashable
from random import Random

from rules.core.contract import AnyState
from rules.core.strategy import AnyStrategy

Policy = Callable[[AnyState, Random], Hashable]


def greedy_action(strategy: AnyStrategy, state: AnyState, rng: Random) -> Hashable:
    return _pick(_best_rated(strategy, state, 1), rng)


class CachingPolicy:
    """Rates each situation once in a search, which leaves time to plan the searcher's own moves."""

    def __init__(self, strategy: AnyStrategy, seat: int, depth: int) -> None:
        self._strategy, self._seat, self._depth = strategy, seat, depth
        self._best: dict[Hashable, list[Hashable]] = {}

    def __call__(self, state: AnyState, rng: Random) -> Hashable:
        strategy, own = self._strategy, state.actor == self._seat
        if (situation := strategy.situation(state)) is None:
            return greedy_action(strategy, state, rng)
        if (best := self._best.get(situation)) is None:
            best = self._best[situation] = _best_rated(strategy, state, self._depth if own else 1)
        return _pick(best, rng)


def _best_rated(strategy: AnyStrategy, state: AnyState, depth: int) -> list[Hashable]:
    if (obvious := strategy.obvious(state)) is not None:
        return [obvious]
    rated = strategy.rate(state, depth)
    top = max([rating for rating, _ in rated])
    return [action for rating, action in rated if rating == top]


def _pick(actions: list[Hashable], rng: Random) -> Hashable:
    """Draw exactly one number, so that two candidates' playouts keep the same dice."""
    return actions[int(rng.random() * len(actions))]
