"""Flat Monte Carlo: play a few candidates out on the same guesses, and keep the better half."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from math import ceil, log2
from random import Random
from typing import Any

from engine.ai.guess import best_guess
from engine.ai.odds import value
from rules.core.contract import CHANCE, OVER, AnyState, AnyView
from rules.core.strategy import AnyStrategy

Rated = tuple[float, Hashable]

_TRUST = 0.5
"""How much of an action's rating stays in its score. Play-outs are noisy, and played hastily."""
_DOUBT = 2
"""As many play-outs as this that find no difference are counted first, so one cannot decide."""


@dataclass(slots=True)
class _Candidate:
    rating: float
    action: Hashable
    total: float = 0.0


def search(
    strategy: AnyStrategy,
    view: AnyView,
    rated: Sequence[Rated],
    rng: Random,
    spent: Callable[[int], float],
    trial: Callable[[Any, AnyState, Any, Random], float] | None = None,
) -> Hashable:
    """The best of the rated actions. `spent` is the share of the budget gone after n play-outs.

    `trial` stands in for `play_out` where the candidates are not single actions.
    """
    trial = trial or play_out
    field = [_Candidate(*pair) for pair in rated]
    heats = ceil(log2(len(field)))
    samples = playouts = 0
    for heat in range(1, heats + 1):
        while spent(playouts) < heat / heats:
            guess, luck = best_guess(strategy, view, rng), rng.getrandbits(64)
            values = []
            for candidate in field:
                if spent(playouts) >= 1:
                    break
                values.append(trial(strategy, guess.copy(), candidate.action, Random(luck)))
                playouts += 1
            else:  # a sample counts only if every candidate has met it
                samples += 1
                for candidate, found in zip(field, values, strict=True):
                    candidate.total += found
        field.sort(key=lambda c: _TRUST * c.rating + c.total / (samples + _DOUBT), reverse=True)
        del field[ceil(len(field) / 2) :]
    return field[0].action


def play_out(strategy: AnyStrategy, state: AnyState, action: Hashable, rng: Random) -> float:
    """The actor's value after this action, once everyone has played hastily to the horizon."""
    seat = state.actor
    play_on(strategy, state, action, rng)
    return value(strategy, state, seat)


def play_on(strategy: AnyStrategy, state: AnyState, action: Hashable, rng: Random) -> None:
    """Take the action, and play every seat hastily to the horizon."""
    horizon = strategy.horizon(state)
    state.apply(action)
    while state.actor != OVER and strategy.horizon(state) == horizon:
        if state.actor == CHANCE:
            state.apply(rng.choices(state.actions(), state.weights())[0])
        else:
            rated = strategy.rate(state, 1)
            top = max([rating for rating, _ in rated])
            state.apply(rng.choice([action for rating, action in rated if rating == top]))
