"""Weights from self-play: a conditional logit, drawn towards the hand-written weights.

A result alone is a noisy teacher, so each position's target blends it with the estimates that
follow, as in TD(lambda). A weak seat loses whatever its position, so each has a handicap. That is
fitted too and then dropped, or the weights would learn to spot weak players, not weak positions.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.content.weights import Weights, hand_written
from engine.lab.selfplay import Played
from rules.core.game import Game
from rules.core.strategy import valuation_of

Array = NDArray[np.float64]

_MOST_STEPS = 40
_SETTLED = 1e-4
_RIGID = 1e9


class Method(NamedTuple):
    caution: float = 5
    """How many games' evidence the hand-written weights count as."""
    trace: float = 0.8
    """How much of the next position's target is handed back. At 1, only results count."""
    between: int = 12
    """Positions from each game besides those at a horizon, where searches use the weights."""


def fit(game: Game, games: Sequence[Played], method: Method) -> Weights:
    valuation = valuation_of(game.strategy)
    prior = hand_written(valuation).features
    start = np.append(np.array(list(prior.values())).T.ravel(), 0)
    sample = _Sample(game, games, method.between)
    # In units of each input's own spread, so that caution means the same for all.
    stiffness = method.caution * (sample.spread() + 0.02)
    stiffness[:-1][[feature.firm for feature in valuation.features] * 2] = _RIGID
    weights = np.zeros_like(start)
    for number in range(_MOST_STEPS):  # Newton's method, with the targets renewed at each step
        chances = sample.chances(weights)
        targets = sample.targets(chances, method.trace if number > 2 else 1)
        centred = sample.centred(chances)
        slope = (sample.counts * targets).ravel() @ centred - stiffness * (weights - start)
        curve = centred.T @ (centred * (sample.counts * chances).reshape(-1, 1))
        step = np.linalg.solve(curve + np.diag(stiffness), slope)
        weights += step
        if number > 3 and abs(step).max() < _SETTLED:
            break
    early, late = weights[:-1].round(4).reshape(2, -1).tolist()
    return Weights(dict(zip(prior, zip(early, late, strict=True), strict=True)))


class _Sample:
    """Positions in the order played, by seats, by inputs. Empty seats pad the smaller games."""

    def __init__(self, game: Game, games: Sequence[Played], between: int) -> None:
        found = [np.array(list(_positions(game, played, between))) for played in games]
        shape = sum(map(len, found)), game.seats[-1]
        self._inputs, self._wins = np.zeros((*shape, found[0].shape[-1])), np.zeros(shape)
        self._seated, self._left = np.zeros(shape, bool), np.zeros(shape[0], int)
        self.counts, row = np.zeros((shape[0], 1)), 0
        for played, inputs in zip(games, found, strict=True):
            rows, seats = slice(row, row := row + len(inputs)), slice(played.seats)
            self._inputs[rows, seats], self._wins[rows, seats] = inputs, played.wins
            self._seated[rows, seats], self._left[rows] = True, range(len(inputs))[::-1]
            self.counts[rows] = 1 / len(inputs)  # a game is one result, however often it is seen

    def spread(self) -> Array:
        centred = self.centred(self.chances(np.zeros(self._inputs.shape[-1])))
        return np.asarray(centred[self._seated.ravel()].var(axis=0))

    def chances(self, weights: Array) -> Array:
        strengths = np.where(self._seated, self._inputs @ weights, -np.inf)
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def centred(self, chances: Array) -> Array:
        means = np.einsum("ns,nsf->nf", chances, self._inputs)
        return np.asarray(self._inputs - means[:, None]).reshape(-1, means.shape[-1])

    def targets(self, chances: Array, trace: float) -> Array:
        targets = self._wins.copy()
        for left in range(1, self._left.max() + 1):
            rows = np.flatnonzero(self._left == left)
            targets[rows] = trace * targets[rows + 1] + (1 - trace) * chances[rows + 1]
        return targets


def _positions(game: Game, played: Played, between: int) -> Iterator[Array]:
    """For each seat, its features as they count early, then as they count late, then a handicap."""
    valuation, horizon = valuation_of(game.strategy), None
    steps, weak = range(len(played.moves)), np.array(played.weak)
    picked = set(Random(played.number).sample(steps, min(between, len(steps))))
    for step, state in enumerate(played.states(game)):
        before, horizon = horizon, game.strategy.horizon(state)
        if step in picked or before not in (None, horizon):
            amounts, progress = np.array(valuation.measure(state), float), valuation.progress(state)
            handicaps = weak * (1 - step / len(steps))
            yield np.column_stack([amounts * (1 - progress), amounts * progress, handicaps])
