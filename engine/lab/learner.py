"""Fits a value network to games, by TD(lambda) and Adam."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.ai.network import Array, Network
from engine.lab.episodes import Episode

_HIDDEN_UNITS = 64
_LAMBDA = 0.7
"""How much of the next position's target is passed back. At 1, only the result counts."""
_BATCH = 256
_LEARNING_RATE = 0.001
_WEIGHT_DECAY = 0.3
_PARAMETERS = ("hidden", "bias", "output", "skip")
_EMPTY_SEAT = -1e4
"""The logit of the seats that pad a smaller game."""


def new_network(episodes: Sequence[Episode]) -> Network:
    """Return a network that corrects nothing yet, with its inputs scaled to these games."""
    rows = np.concatenate([e.inputs.reshape(-1, e.inputs.shape[-1]) for e in episodes])
    spread, width = rows.std(axis=0), rows.shape[1]
    scale = np.where(spread > 0, 1 / np.maximum(spread, 0.25), 0).astype(np.float32)
    hidden = np.random.default_rng(0).normal(0, width**-0.5, (width, _HIDDEN_UNITS))
    bias, output, skip = (np.zeros(n, np.float32) for n in (_HIDDEN_UNITS, _HIDDEN_UNITS, width))
    return Network(rows.mean(axis=0), scale, hidden.astype(np.float32), bias, output, skip)


def fit(start: Network, episodes: Sequence[Episode], epochs: int, seed: int) -> Network:
    """Return a copy of the network that has been trained further on these games."""
    network = replace(start, **{name: getattr(start, name).copy() for name in _PARAMETERS})
    seats = max(len(episode.wins) for episode in episodes)
    inputs = np.concatenate([_padded(network.standardise(e.inputs), seats) for e in episodes])
    linear = np.concatenate([_padded(e.linear_logits, seats, _EMPTY_SEAT) for e in episodes])
    optimiser, rng = _Adam(network), np.random.default_rng(seed)
    for _ in range(epochs):
        targets = _targets(episodes, _softmax(linear + network.corrections(inputs)))
        for batch in np.array_split(rng.permutation(len(inputs)), len(inputs) // _BATCH + 1):
            optimiser.step(gradients(network, inputs[batch], linear[batch], targets[batch]))
    return network


def gradients(network: Network, inputs: Array, linear: Array, targets: Array) -> list[Array]:
    """Return the gradient of the mean cross-entropy, for each of the network's parameters."""
    rows = inputs.reshape(-1, inputs.shape[-1])
    activations = np.maximum(rows @ network.hidden + network.bias, 0)
    corrections = (activations @ network.output + rows @ network.skip).reshape(linear.shape)
    error = (_softmax(linear + corrections) - targets).reshape(-1) / len(inputs)
    back = error[:, None] * network.output * (activations > 0)
    return [rows.T @ back, back.sum(axis=0), activations.T @ error, rows.T @ error]


class _Adam:
    def __init__(self, network: Network) -> None:
        self._parameters: list[Array] = [getattr(network, name) for name in _PARAMETERS]
        self._means = [np.zeros_like(parameter) for parameter in self._parameters]
        self._squares = [np.zeros_like(parameter) for parameter in self._parameters]
        self._steps = 0

    def step(self, gradients: list[Array]) -> None:
        self._steps += 1
        rate = _LEARNING_RATE * min(self._steps / 30, 1)  # The first estimates are too noisy.
        for parameter, mean, square, gradient in zip(
            self._parameters, self._means, self._squares, gradients, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            size = np.sqrt(square / (1 - 0.999**self._steps)) + 1e-8
            parameter -= rate * (mean / size + _WEIGHT_DECAY * parameter)


def _targets(episodes: Sequence[Episode], chances: Array) -> Array:
    """Blend each game's result with the later estimates, from its last position to its first."""
    targets, end = np.zeros_like(chances), 0
    for episode in episodes:
        start, end = end, end + len(episode.inputs)
        target = _padded(episode.wins[None], chances.shape[1])[0]
        for row in reversed(range(start, end)):
            targets[row] = target
            target = _LAMBDA * target + (1 - _LAMBDA) * chances[row]
    return targets


def _padded(array: Array, seats: int, value: float = 0) -> Array:
    padded = np.full((len(array), seats, *array.shape[2:]), value, np.float32)
    padded[:, : array.shape[1]] = array
    return padded


def _softmax(logits: Array) -> Array:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))
