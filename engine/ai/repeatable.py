"""Bots whose choices are the same on every machine, for the daily game."""

from collections.abc import Hashable
from math import floor

from engine.ai.evaluator import Evaluator, Rated
from engine.ai.evaluators import evaluator_for
from engine.ai.levels import Budget, choose
from rules.core.contract import AnyState, AnyView
from rules.core.habits import Style
from rules.core.strategy import AnyStrategy

_STEPS = 2**20
_OFFSET = 0.3183
"""Ratings are often round numbers, and this keeps those away from the edge of a step."""


class _Rounded(Evaluator):
    """Rounds ratings, so that two that differ only by floating-point error are a tie.

    That error depends on the platform's exp and log, and on the Python version's `sum`.
    """

    def __init__(self, exact: Evaluator) -> None:
        super().__init__(exact.evaluation, calibrated=exact.calibrated)
        self._exact = exact

    def logits(self, state: AnyState) -> list[float]:
        return self._exact.logits(state)

    def rate(self, strategy: AnyStrategy, state: AnyState, depth: int) -> list[Rated]:
        # The strategy's order may come from the unrounded ratings, so it is not kept.
        rated = sorted(self._exact.rate(strategy, state, depth), key=lambda r: state.notation(r[1]))
        return [(floor(rating * _STEPS + _OFFSET) / _STEPS, action) for rating, action in rated]


def choose_repeatably(
    strategy: AnyStrategy, level: str, view: AnyView, seed: int, style: Style | None = None
) -> Hashable:
    """Choose with no clock, and with no plan kept from before, which a restart would lose."""
    evaluator = _Rounded(evaluator_for(strategy, level))
    return choose(strategy, level, view, seed, Budget(work=1), evaluator=evaluator, style=style)
