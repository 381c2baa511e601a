"""Fits a value network to games, by TD(lambda) and Adam."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.ai.network import Array, Network
from engine.lab.episodes import Episode

_HIDDEN_UNITS = 96
_TRACE_DECAY = 8
"""Lambda is set so that a trace decays by e to this power over a whole game, however many
positions that has. A shorter trace has less of the game's luck in it, and more bias."""
_BATCH = 512
_LEARNING_RATE = 0.002
_WEIGHT_DECAY = 1
_WARM_UP_STEPS = 30
_PARAMETERS = ("hidden", "bias", "output", "skip")


class Positions(NamedTuple):
    """Whole games with one number of seats, in arrays that are indexed by position and seat."""

    inputs: Array
    linear_logits: Array
    wins: Array
    left: NDArray[np.int32]
    """How many positions of the same game come after each one."""


def positions_of(episodes: Sequence[Episode]) -> list[Positions]:
    groups = groupby(sorted(episodes, key=lambda e: len(e.wins)), lambda e: len(e.wins))
    return [
        Positions(*map(np.concatenate, zip(*map(_columns, games), strict=True)))
        for _, games in groups
    ]


def _columns(episode: Episode) -> Positions:
    left = np.arange(len(episode.inputs), dtype=np.int32)[::-1]
    wins = np.tile(episode.wins, (len(left), 1))
    return Positions(episode.inputs, episode.linear_logits, wins, left)


def new_network(data: Sequence[Positions]) -> Network:
    """Return a network that corrects nothing yet, with its inputs scaled to these games."""
    width = data[0].inputs.shape[-1]
    rows = np.concatenate([part.inputs.reshape(-1, width) for part in data], dtype=np.float32)
    spread = rows.std(axis=0, dtype=np.float64)
    scale = np.where(spread > 0, 1 / np.maximum(spread, 0.25), 0).astype(np.float32)
    mean = rows.mean(axis=0, dtype=np.float64).astype(np.float32)
    hidden = np.random.default_rng(0).normal(0, width**-0.5, (width, _HIDDEN_UNITS))
    bias, output, skip = (np.zeros(n, np.float32) for n in (_HIDDEN_UNITS, _HIDDEN_UNITS, width))
    return Network(mean, scale, hidden.astype(np.float32), bias, output, skip)


def fit(start: Network, data: Sequence[Positions], epochs: int, seed: int) -> Network:
    """Return a copy of the network that has been trained further on these games."""
    network = replace(start, **{name: getattr(start, name).copy() for name in _PARAMETERS})
    rng, splits = np.random.default_rng(seed), [len(part.left) // _BATCH + 1 for part in data]
    optimiser = _Adam(network, epochs * sum(splits))
    inputs = [network.standardise(part.inputs) for part in data]
    for _ in range(epochs):
        targets = [
            _targets(part, softmax(part.linear_logits + _corrections(network, rows)))
            for part, rows in zip(data, inputs, strict=True)
        ]
        batches = [
            (index, batch)
            for index, part in enumerate(data)
            for batch in np.array_split(rng.permutation(len(part.left)), splits[index])
        ]
        for index, batch in (batches[number] for number in rng.permutation(len(batches))):
            linear = data[index].linear_logits[batch]
            optimiser.step(gradients(network, inputs[index][batch], linear, targets[index][batch]))
    return network


def _corrections(network: Network, inputs: Array) -> Array:
    """One flat matrix multiplies many times as fast as a stack of small ones."""
    return network.corrections(inputs.reshape(-1, inputs.shape[-1])).reshape(inputs.shape[:-1])


def gradients(network: Network, inputs: Array, linear: Array, targets: Array) -> list[Array]:
    """Return the gradient of the mean cross-entropy, for each of the network's parameters."""
    rows = inputs.reshape(-1, inputs.shape[-1])
    activations = np.maximum(rows @ network.hidden + network.bias, 0)
    corrections = (activations @ network.output + rows @ network.skip).reshape(linear.shape)
    error = (softmax(linear + corrections) - targets).reshape(-1) / len(inputs)
    back = error[:, None] * network.output * (activations > 0)
    return [rows.T @ back, back.sum(axis=0), activations.T @ error, rows.T @ error]


class _Adam:
    def __init__(self, network: Network, steps: int) -> None:
        self._parameters: list[Array] = [getattr(network, name) for name in _PARAMETERS]
        self._means = [np.zeros_like(parameter) for parameter in self._parameters]
        self._squares = [np.zeros_like(parameter) for parameter in self._parameters]
        self._steps, self._planned = 0, steps

    def step(self, gradients: list[Array]) -> None:
        """The rate starts low, since the first estimates are noisy, and ends low to settle."""
        cooling = 1 - self._steps / self._planned
        self._steps += 1
        rate = _LEARNING_RATE * min(self._steps / _WARM_UP_STEPS, cooling)
        for parameter, mean, square, gradient in zip(
            self._parameters, self._means, self._squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            size = np.sqrt(square / (1 - 0.999**self._steps)) + 1e-8
            parameter -= rate * (mean / size + _WEIGHT_DECAY * parameter)


def _targets(part: Positions, chances: Array) -> Array:
    """Blend each game's result with the later estimates, from its last position to its first."""
    targets, rows = part.wins.copy(), np.flatnonzero(part.left == 0)
    trace = float(np.exp(-_TRACE_DECAY * len(rows) / len(targets)))
    # The position before a game's first is the last of another game, which has none left.
    while len(rows := rows[part.left[rows - 1] > 0] - 1):
        targets[rows] = trace * targets[rows + 1] + (1 - trace) * chances[rows + 1]
    return targets


def softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))
