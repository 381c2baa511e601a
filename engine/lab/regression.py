"""Weights from self-play: a conditional logit, drawn towards the hand-written weights."""

from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.content.weights import Weights, hand_written
from engine.lab.selfplay import Played
from rules.core.game import Game
from rules.core.strategy import valuation_of

Array = NDArray[np.float64]

_BETWEEN = 12
"""Positions from each game, besides those at a horizon, which is where searches use the weights."""
_STEPS = 30


def fit(game: Game, games: Sequence[Played], caution: float) -> Weights:
    """`caution` is how many games' evidence the hand-written weights count as."""
    prior = hand_written(valuation_of(game.strategy)).features
    start = np.array(list(prior.values())).T.ravel()
    rows = [(p, list(_positions(game, p))) for p in games]
    inputs = np.zeros((sum(len(found) for _, found in rows), game.seats[-1], len(start)))
    wins, seated = np.zeros(inputs.shape[:2]), np.zeros(inputs.shape[:2], dtype=bool)
    counts, row = np.zeros(len(inputs)), 0
    for played, found in rows:
        block = slice(row, row := row + len(found))
        inputs[block, : played.seats] = found
        wins[block, : played.seats], seated[block, : played.seats] = played.wins, True
        counts[block] = 1 / len(found)  # a game is one result, however often it is looked at
    # In units of each input's own spread, so that caution means the same for all.
    stiffness = caution * (inputs[seated].var(axis=0) + 1e-6) / 4
    weights = np.zeros_like(start)
    for _ in range(_STEPS):  # Newton's method
        strengths = np.where(seated, inputs @ weights, -np.inf)
        chances = np.exp(strengths - strengths.max(axis=1, keepdims=True))
        chances /= chances.sum(axis=1, keepdims=True)
        centred = (inputs - np.einsum("ns,nsf->nf", chances, inputs)[:, None]).reshape(
            -1, len(start)
        )
        slope = (counts[:, None] * wins).ravel() @ centred - stiffness * (weights - start)
        curve = centred.T @ (centred * (counts[:, None] * chances).reshape(-1, 1))
        step = np.linalg.solve(curve + np.diag(stiffness), slope)
        weights += step
        if abs(step).max() < 1e-5:
            break
    early, late = weights.round(4).reshape(2, -1).tolist()
    return Weights(dict(zip(prior, zip(early, late, strict=True), strict=True)))


def _positions(game: Game, played: Played) -> Iterator[Array]:
    """For each seat, its features as they count early and then as they count late."""
    valuation, horizon = valuation_of(game.strategy), None
    steps = range(len(played.moves))
    between = set(Random(played.number).sample(steps, min(_BETWEEN, len(steps))))
    for step, state in enumerate(played.states(game)):
        before, horizon = horizon, game.strategy.horizon(state)
        if step in between or before not in (None, horizon):
            amounts, progress = np.array(valuation.measure(state), float), valuation.progress(state)
            yield np.hstack([amounts * (1 - progress), amounts * progress])
