"""The linear evaluator: a seat's logit is the weighted sum of its features."""

from collections.abc import Sequence
from functools import cache
from operator import mul

from engine.ai.evaluator import Evaluator
from engine.content.weights import Weights, load_weights
from rules.core.contract import AnyState
from rules.core.evaluation import Evaluation


class LinearEvaluator(Evaluator):
    def __init__(self, evaluation: Evaluation, weights: Weights) -> None:
        super().__init__(evaluation, calibrated=weights.calibrated)
        self._weights = list(weights.features.values())

    def logits(self, state: AnyState) -> list[float]:
        return self.logits_of(self.evaluation.measure(state), self.evaluation.progress(state))

    def logits_of(self, amounts: Sequence[Sequence[float]], progress: float) -> list[float]:
        weights = [early + (late - early) * progress for early, late in self._weights]
        return [sum(map(mul, weights, seat)) for seat in amounts]


@cache
def linear_evaluator(evaluation: Evaluation) -> LinearEvaluator:
    return LinearEvaluator(evaluation, load_weights(evaluation))
