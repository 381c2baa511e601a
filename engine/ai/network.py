"""A small value network, which corrects a game's linear evaluation.

The same layers score every seat, from that seat's inputs and a summary of its rivals'. So one
network serves any number of seats, and any map or card pack.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai.evaluator import Evaluator
from engine.ai.linear import LinearEvaluator
from engine.content.weights import hand_written
from rules.core.contract import AnyState

Array = NDArray[np.float32]

_INPUT_LIMIT = 8
"""In standard deviations. Inputs are clipped, since a user's map may be unlike any in training."""
_SHARE_BY_HAND = 0.15
"""The hand-written weights' share of a logit. They keep play sensible in positions that
self-play seldom reaches, such as a nearly lost game, where the network is little better than noise.
"""


@dataclass(frozen=True, slots=True)
class Network:
    mean: Array
    scale: Array
    """Inputs are standardised with these. An input that never varied in training has scale 0."""
    hidden: Array
    bias: Array
    output: Array
    skip: Array
    """The weights that go straight from the inputs to the output."""

    @classmethod
    def read(cls, path: Path) -> "Network":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(*(arrays[field.name] for field in fields(cls)))

    def encode(self) -> bytes:
        data = io.BytesIO()
        np.savez(data, **{field.name: getattr(self, field.name) for field in fields(self)})
        return data.getvalue()

    def standardise(self, inputs: Array) -> Array:
        return np.clip((inputs - self.mean) * self.scale, -_INPUT_LIMIT, _INPUT_LIMIT)

    def corrections(self, standardised: Array) -> Array:
        """Return what to add to the linear logit for each row of inputs."""
        activations = np.maximum(standardised @ self.hidden + self.bias, 0)
        return np.asarray(activations @ self.output + standardised @ self.skip)


class Encoded(NamedTuple):
    """A position as the network reads it. Both arrays have a row for each seat."""

    inputs: Array
    linear_logits: Array


def encode(linear: LinearEvaluator, state: AnyState, amounts: Sequence[Sequence[float]]) -> Encoded:
    """`amounts` are the evaluation's measures of this state."""
    progress, details = linear.evaluation.progress(state), linear.evaluation.network_inputs(state)
    logits, seats = linear.logits_of(amounts, progress), len(amounts)
    own = np.array([(logits[n], *amounts[n], *details[n]) for n in range(seats)], np.float32)
    order = sorted(range(seats), key=logits.__getitem__)
    best_rivals = [order[-2] if seat == order[-1] else order[-1] for seat in range(seats)]
    mean_rivals = (own.sum(axis=0) - own) / (seats - 1)
    shared = np.array([(progress, seats)] * seats, np.float32)
    return Encoded(np.concatenate([own, mean_rivals, own[best_rivals], shared], axis=1), own[:, 0])


class NetworkEvaluator(Evaluator):
    def __init__(self, linear: LinearEvaluator, network: Network) -> None:
        super().__init__(linear.evaluation, calibrated=True)
        self._linear, self._network = linear, network
        self._by_hand = LinearEvaluator(linear.evaluation, hand_written(linear.evaluation))

    def logits(self, state: AnyState) -> list[float]:
        amounts = self.evaluation.measure(state)
        inputs, logits = encode(self._linear, state, amounts)
        learned = logits + self._network.corrections(self._network.standardise(inputs))
        by_hand = self._by_hand.logits_of(amounts, self.evaluation.progress(state))
        return [
            each + _SHARE_BY_HAND * (other - each)
            for each, other in zip(learned.tolist(), by_hand, strict=True)
        ]
