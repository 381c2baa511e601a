"""How each level of bot chooses. A bot gets a view, never the state."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random

from engine.ai.search import Rated, search
from rules.core.contract import AnyView
from rules.core.strategy import AnyStrategy

_CANDIDATES = 4
_HOPELESS = 1.5
"""An action rated this many points below the best is not worth a play-out."""
# A shorter search than this finds more noise than sense, so the rule of thumb stands.
_FEWEST_SECONDS = 0.02
_FEWEST_PLAYOUTS = 8


@dataclass(frozen=True, slots=True)
class Budget:
    """What `hard` may spend on one decision. The other levels take a share of it."""

    think: float = 1.0
    work: int | None = None
    """A count of play-outs in place of the clock, which makes a choice repeatable."""


@dataclass(frozen=True, slots=True)
class _Level:
    foresight: int
    whim: float
    """The most points by which it may misjudge an action."""
    share: float


_LEVELS = {
    "easy": _Level(foresight=1, whim=4, share=0.001),
    "normal": _Level(foresight=5, whim=0, share=0.01),
    "hard": _Level(foresight=5, whim=0, share=1),
}


def choose(strategy: AnyStrategy, level: str, view: AnyView, seed: int, budget: Budget) -> Hashable:
    rng, actions = Random(seed), view.actions()
    if level == "random" or len(actions) == 1:
        action: Hashable = rng.choice(actions)
        return action
    style = _LEVELS[level]
    spent = _meter(budget, style.share)
    rated = _shortlist(strategy.rate(view.sample(rng), style.foresight), style.whim, rng)
    return search(strategy, view, rated, rng, spent) if spent else rated[0][1]


def _shortlist(rated: list[Rated], whim: float, rng: Random) -> list[Rated]:
    """The few best actions, best first. Ties fall at random, so that no seat is picked on."""

    def best_first(pairs: list[Rated]) -> list[Rated]:
        return sorted(pairs, key=lambda pair: pair[0], reverse=True)

    few = best_first(rng.sample(rated, len(rated)))[:_CANDIDATES]
    floor = few[0][0] - max(_HOPELESS, whim)
    return best_first([(r + whim * rng.random(), action) for r, action in few if r > floor])


def _meter(budget: Budget, share: float) -> Callable[[int], float] | None:
    """How much of a share is gone after n play-outs, or None if it is too small to search with."""
    if budget.work is not None:
        allowed = budget.work * share
        return (lambda playouts: playouts / allowed) if allowed >= _FEWEST_PLAYOUTS else None
    seconds, start = budget.think * share, time.monotonic()
    return (lambda _: (time.monotonic() - start) / seconds) if seconds >= _FEWEST_SECONDS else None
