"""Evaluators estimate who will win. Every search and the coach judge positions through one."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from math import exp, log

from rules.core.contract import OVER, AnyState
from rules.core.evaluation import Evaluation
from rules.core.strategy import AnyStrategy

Rated = tuple[float, Hashable]

_WIN_BONUS = 4.0
"""The points that winning is worth on top of the lead."""


class Evaluator(ABC):
    """Gives each seat a logit. A softmax over the logits gives their chances of winning.

    A new kind implements `logits`, and is chosen in engine/ai/evaluators.py.
    """

    def __init__(self, evaluation: Evaluation, *, calibrated: bool) -> None:
        self.evaluation = evaluation
        self.calibrated = calibrated
        """Whether its chances came true in games that it was not fitted to."""

    @abstractmethod
    def logits(self, state: AnyState) -> list[float]:
        """Return a new list with a logit for each seat, for any state from setup to the end."""

    def rate(self, strategy: AnyStrategy, state: AnyState, depth: int) -> list[Rated]:
        """Return the strategy's ratings of the actor's actions, with any learned correction."""
        return strategy.rate(state, depth)

    def chances(self, state: AnyState) -> list[float]:
        """Return each seat's chance of winning, or its share of the win once the game is over."""
        if state.actor == OVER:
            return _win_shares(state)
        return _softmax([self.evaluation.logit_scale * logit for logit in self.logits(state)])

    def log_odds(self, state: AnyState, seat: int) -> float:
        """Return the log odds that the seat wins, from the logits even if the game is over."""
        return _log_odds(self.logits(state), seat)

    def lead(self, state: AnyState, seat: int) -> float:
        """Return the seat's odds as a lead in points, which still varies in a decided game."""
        logits = self.logits(state)
        chance = (_win_shares(state) if state.actor == OVER else _softmax(logits))[seat]
        early, late = self.evaluation.temperature
        temperature = 1 / (1 / early + (1 / late - 1 / early) * self.evaluation.progress(state))
        return temperature * _log_odds(logits, seat) + _WIN_BONUS * chance


def _log_odds(logits: list[float], seat: int) -> float:
    own, top = logits.pop(seat), max(logits)
    return own - top - log(sum([exp(logit - top) for logit in logits]))


def _softmax(logits: Sequence[float]) -> list[float]:
    top = max(logits)
    odds = [exp(logit - top) for logit in logits]
    total = sum(odds)
    return [each / total for each in odds]


def _win_shares(state: AnyState) -> list[float]:
    winners = state.winners()
    return [(seat in winners) / len(winners) for seat in range(len(state.scores()))]
