"""Guessing the secrets that a play-out starts from."""

from random import Random
from typing import Any, Protocol, runtime_checkable

from rules.core.contract import AnyState, AnyView


@runtime_checkable
class Guesser(Protocol):
    """A strategy that can tell likely secrets from those that are only possible."""

    def guess(self, view: Any, rng: Random) -> AnyState:
        """Like `view.sample`, but weighted by how rivals tend to play."""


def best_guess(strategy: object, view: AnyView, rng: Random) -> AnyState:
    return strategy.guess(view, rng) if isinstance(strategy, Guesser) else view.sample(rng)
