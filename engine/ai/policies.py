"""Playout policies, which choose every seat's moves quickly and without a search."""

from collections.abc import Callable, Hashable
from random import Random

from engine.ai.evaluator import Evaluator, Rated
from rules.core.contract import AnyState
from rules.core.strategy import AnyStrategy

Policy = Callable[[AnyState, Random], Hashable]


def greedy_action(strategy: AnyStrategy, state: AnyState, rng: Random) -> Hashable:
    obvious: Hashable = strategy.obvious(state)
    return _pick(_best(strategy.rate(state, 1)), rng) if obvious is None else obvious


class CachingPolicy:
    """Rates each situation once in a search, which leaves time to rate it more carefully."""

    def __init__(self, strategy: AnyStrategy, evaluator: Evaluator, seat: int, depth: int) -> None:
        """`depth` is for the moves of the searching seat. Its rivals look only one move ahead."""
        self._strategy, self._evaluator, self._seat, self._depth = strategy, evaluator, seat, depth
        self._known: dict[Hashable, list[Hashable]] = {}

    def __call__(self, state: AnyState, rng: Random) -> Hashable:
        strategy = self._strategy
        if (situation := strategy.situation(state)) is None:
            return greedy_action(strategy, state, rng)
        if (best := self._known.get(situation)) is None:
            if (obvious := strategy.obvious(state)) is None:
                depth = self._depth if state.actor == self._seat else 1
                best = _best(self._evaluator.rate(strategy, state, depth))
            best = self._known[situation] = best or [obvious]
        return _pick(best, rng)


def _best(rated: list[Rated]) -> list[Hashable]:
    top = max([rating for rating, _ in rated])
    return [action for rating, action in rated if rating == top]


def _pick(actions: list[Hashable], rng: Random) -> Hashable:
    """Draw exactly one number, so that two candidates' playouts keep the same dice."""
    return actions[int(rng.random() * len(actions))]
