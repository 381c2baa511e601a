"""Fits weights to self-play: a conditional logit, regularised towards the hand-written weights.

A game's result is a noisy target, so each position's target blends it with the later estimates,
as in TD(lambda). A weak bot loses whatever its position, so its seat gets a handicap term. That
term is fitted and then dropped, so that the weights learn weak positions and not weak players.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.content.weights import Weights, hand_written
from engine.lab.selfplay import Played
from rules.core.game import Game

Array = NDArray[np.float64]

_MAX_ITERATIONS = 40
_TOLERANCE = 1e-4
_FIXED_PENALTY = 1e9


class Method(NamedTuple):
    prior: float = 5
    """How many games' evidence the hand-written weights count as."""
    td_lambda: float = 0.8
    """How much of the next position's target is passed back. At 1, only results count."""
    between: int = 12
    """How many positions to take from each game, besides those at a horizon."""


def fit(game: Game, games: Sequence[Played], method: Method) -> Weights:
    evaluation = game.strategy.evaluation
    by_hand = hand_written(evaluation).features
    start = np.append(np.array(list(by_hand.values())).T.ravel(), 0)
    data = _Dataset(game, games, method.between)
    # The penalty is scaled by each input's variance, so that the prior is equally strong for all.
    penalty = method.prior * (data.variance() + 0.02)
    penalty[:-1][[feature.fixed for feature in evaluation.features] * 2] = _FIXED_PENALTY
    weights = np.zeros_like(start)
    for number in range(_MAX_ITERATIONS):  # Newton's method, with the targets renewed at each step
        chances = data.chances(weights)
        targets = data.targets(chances, method.td_lambda if number > 2 else 1)
        centred = data.centred(chances)
        gradient = (data.counts * targets).ravel() @ centred - penalty * (weights - start)
        hessian = centred.T @ (centred * (data.counts * chances).reshape(-1, 1))
        step = np.linalg.solve(hessian + np.diag(penalty), gradient)
        weights += step
        if number > 3 and abs(step).max() < _TOLERANCE:
            break
    early, late = weights[:-1].round(4).reshape(2, -1).tolist()
    return Weights(dict(zip(by_hand, zip(early, late, strict=True), strict=True)))


class _Dataset:
    """The training data, indexed by position, seat and input. Empty seats pad smaller games."""

    def __init__(self, game: Game, games: Sequence[Played], between: int) -> None:
        found = [np.array(list(_positions(game, played, between))) for played in games]
        shape = sum(map(len, found)), game.seats[-1]
        self._inputs, self._wins = np.zeros((*shape, found[0].shape[-1])), np.zeros(shape)
        self._seated, self._remaining = np.zeros(shape, bool), np.zeros(shape[0], int)
        self.counts, row = np.zeros((shape[0], 1)), 0
        for played, inputs in zip(games, found, strict=True):
            rows, seats = slice(row, row := row + len(inputs)), slice(played.seats)
            self._inputs[rows, seats], self._wins[rows, seats] = inputs, played.wins
            self._seated[rows, seats], self._remaining[rows] = True, range(len(inputs))[::-1]
            self.counts[rows] = 1 / len(inputs)  # Each game has a total weight of 1.

    def variance(self) -> Array:
        centred = self.centred(self.chances(np.zeros(self._inputs.shape[-1])))
        return np.asarray(centred[self._seated.ravel()].var(axis=0))

    def chances(self, weights: Array) -> Array:
        strengths = np.where(self._seated, self._inputs @ weights, -np.inf)
        odds = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def centred(self, chances: Array) -> Array:
        means = np.einsum("ns,nsf->nf", chances, self._inputs)
        return np.asarray(self._inputs - means[:, None]).reshape(-1, means.shape[-1])

    def targets(self, chances: Array, td_lambda: float) -> Array:
        targets = self._wins.copy()
        for remaining in range(1, self._remaining.max() + 1):
            rows = np.flatnonzero(self._remaining == remaining)
            targets[rows] = td_lambda * targets[rows + 1] + (1 - td_lambda) * chances[rows + 1]
        return targets


def _positions(game: Game, played: Played, between: int) -> Iterator[Array]:
    """Yield each position's inputs: for each seat, early features, late features and a handicap."""
    evaluation, horizon = game.strategy.evaluation, None
    steps, weak = range(len(played.moves)), np.array(played.weak)
    picked = set(Random(played.number).sample(steps, min(between, len(steps))))
    for step, state in enumerate(played.states(game)):
        before, horizon = horizon, game.strategy.horizon(state)
        if step in picked or before not in (None, horizon):
            amounts = np.array(evaluation.measure(state), float)
            progress = evaluation.progress(state)
            handicaps = weak * (1 - step / len(steps))
            yield np.column_stack([amounts * (1 - progress), amounts * progress, handicaps])
