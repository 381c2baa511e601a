"""From a game's features and their weights to each seat's chance of winning."""

from collections.abc import Sequence
from functools import cache
from math import exp, log
from operator import mul

from engine.content.weights import Weights, load_weights
from rules.core.contract import OVER, AnyState
from rules.core.strategy import AnyStrategy, valuation_of
from rules.core.valuation import Valuation

_WIN = 4.0
"""In points, what winning is worth beyond the lead that it is won by."""


class Odds:
    """A seat's strength is the weighted sum of its features, and its chance goes as e to that."""

    def __init__(self, valuation: Valuation, weights: Weights) -> None:
        self.valuation, self.calibrated = valuation, weights.calibrated
        self._weights = list(weights.features.values())

    def weights(self, progress: float) -> list[float]:
        return [early + (late - early) * progress for early, late in self._weights]

    def strengths(self, state: AnyState) -> list[float]:
        weights = self.weights(self.valuation.progress(state))
        return [sum(map(mul, weights, amounts)) for amounts in self.valuation.measure(state)]

    def chances(self, state: AnyState) -> list[float]:
        if state.actor == OVER:
            return _shares(state)
        strengths = self.strengths(state)
        sureness = self.valuation.sureness.get(len(strengths), 1)
        return _softmax([sureness * strength for strength in strengths])

    def log_odds(self, state: AnyState, seat: int) -> float:
        """By the features alone, even if the game is over."""
        return _log_odds(self.strengths(state), seat)

    def lead(self, state: AnyState, seat: int) -> float:
        """The seat's odds as a lead in points, which still tells moves apart in a decided game."""
        strengths = self.strengths(state)
        chance = (_shares(state) if state.actor == OVER else _softmax(strengths))[seat]
        early, late = self.valuation.doubt
        doubt = 1 / (1 / early + (1 / late - 1 / early) * self.valuation.progress(state))
        return doubt * _log_odds(strengths, seat) + _WIN * chance


def odds_of(strategy: AnyStrategy) -> Odds:
    return odds_by(valuation_of(strategy))


def value(strategy: AnyStrategy, state: AnyState, seat: int) -> float:
    """How well the seat stands against its rivals, in points."""
    worth: float = getattr(strategy, "value", odds_of(strategy).lead)(state, seat)
    return worth


@cache
def odds_by(valuation: Valuation) -> Odds:
    return Odds(valuation, load_weights(valuation))


def _log_odds(strengths: list[float], seat: int) -> float:
    own, top = strengths.pop(seat), max(strengths)
    return own - top - log(sum([exp(strength - top) for strength in strengths]))


def _softmax(strengths: Sequence[float]) -> list[float]:
    top = max(strengths)
    odds = [exp(strength - top) for strength in strengths]
    total = sum(odds)
    return [each / total for each in odds]


def _shares(state: AnyState) -> list[float]:
    winners = state.winners()
    return [(seat in winners) / len(winners) for seat in range(len(state.scores()))]
