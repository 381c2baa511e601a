"""Small networks: one corrects a game's linear evaluation, and one may correct its ratings.

The same layers score every seat, from that seat's inputs and a summary of its rivals'. So one
network serves any number of seats, and any map or card pack. Actions are scored in the same way.
"""

import io
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai.evaluator import Evaluator, Rated
from engine.ai.linear import LinearEvaluator
from engine.content.weights import hand_written
from rules.core.contract import AnyState
from rules.core.evaluation import Evaluation
from rules.core.strategy import AnyStrategy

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

    def standardise(self, inputs: Array) -> Array:
        return np.maximum(
            np.minimum((inputs - self.mean) * self.scale, _INPUT_LIMIT), -_INPUT_LIMIT
        )

    def corrections(self, standardised: Array) -> Array:
        """Return what to add to the linear logit for each row of inputs."""
        activations = np.maximum(standardised @ self.hidden + self.bias, 0)
        return np.asarray(activations @ self.output + standardised @ self.skip)


_ARRAYS = [field.name for field in fields(Network)]


class Networks(NamedTuple):
    """The networks of one game, which share a file."""

    value: Network
    policy: Network | None = None

    @classmethod
    def read(cls, path: Path) -> "Networks":
        with np.load(path, allow_pickle=False) as file:
            value = Network(*(file[name] for name in _ARRAYS))
            if "policy_mean" not in file:
                return cls(value)
            return cls(value, Network(*(file[f"policy_{name}"] for name in _ARRAYS)))

    def encode(self) -> bytes:
        parts, data = {"": self.value, "policy_": self.policy}.items(), io.BytesIO()
        np.savez(data, **{k + n: getattr(part, n) for k, part in parts if part for n in _ARRAYS})
        return data.getvalue()


class Encoded(NamedTuple):
    """What a network reads. Both arrays have a row for each seat, or for each action."""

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


def encode_choice(
    evaluation: Evaluation, state: AnyState, rated: Sequence[Rated], depth: int
) -> Encoded | None:
    """Return None for a decision that the policy network does not judge."""
    policy = evaluation.policy
    if policy is None or len(rated) == 1 or (context := policy.context(state)) is None:
        return None
    top, unit = max([rating for rating, _ in rated]), evaluation.temperature[1]
    inputs = np.zeros((len(rated), policy.kinds + 2 + len(context)), np.float32)
    inputs[:, policy.kinds + 1 :] = (depth > 1, *context)
    for row, (rating, action) in enumerate(rated):
        inputs[row, policy.kind(state, action)] = 1
        inputs[row, policy.kinds] = (rating - top) / unit
    return Encoded(inputs, inputs[:, policy.kinds])


class NetworkEvaluator(Evaluator):
    def __init__(self, linear: LinearEvaluator, networks: Networks) -> None:
        super().__init__(linear.evaluation, calibrated=True)
        self._linear, (self._value, self._policy) = linear, networks
        self._by_hand = LinearEvaluator(linear.evaluation, hand_written(linear.evaluation))

    def logits(self, state: AnyState) -> list[float]:
        amounts = self.evaluation.measure(state)
        inputs, logits = encode(self._linear, state, amounts)
        learned = logits + self._value.corrections(self._value.standardise(inputs))
        by_hand = self._by_hand.logits_of(amounts, self.evaluation.progress(state))
        return [
            each + _SHARE_BY_HAND * (other - each)
            for each, other in zip(learned.tolist(), by_hand, strict=True)
        ]

    def rate(self, strategy: AnyStrategy, state: AnyState, depth: int) -> list[Rated]:
        rated, policy = strategy.rate(state, depth), self._policy
        if not (policy and (choice := encode_choice(self.evaluation, state, rated, depth))):
            return rated
        unit = self.evaluation.temperature[1]
        changes = policy.corrections(policy.standardise(choice.inputs)).tolist()
        return [(r + unit * change, a) for (r, a), change in zip(rated, changes, strict=True)]
