"""Plays the games that a network learns from. Each is also a game of its match for promotion."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

import numpy as np

from engine.ai.evaluator import Evaluator
from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.linear import LinearEvaluator, linear_evaluator
from engine.ai.network import Array, Network, NetworkEvaluator, encode
from engine.content.setups import set_up
from rules import find_game
from rules.core.contract import CHANCE, OVER, AnyState
from rules.core.game import Game, Setup

_OLD_RULES_SHARE = 0.15
"""How often a game has the rules of revision 1, which old saves are still played under."""
_DEFAULT_SHARE = 0.75
"""How often an option keeps its default. Otherwise it takes any of its values."""
_EXPLORING_SHARE = 0.08
_EXPLORATION_NOISE = 0.4
"""In that share of its decisions, a bot's logits get noise with this standard deviation."""


class Episode(NamedTuple):
    """One game's positions, indexed by position and then by seat, and its result."""

    inputs: Array
    linear_logits: Array
    wins: Array
    challengers: Sequence[int]
    """The seats that played with the new network."""


class _Noisy(Evaluator):
    def __init__(self, evaluator: Evaluator, rng: Random) -> None:
        super().__init__(evaluator.evaluation, calibrated=False)
        self._evaluator, self._rng = evaluator, rng

    def logits(self, state: AnyState) -> list[float]:
        return [self._rng.gauss(each, _EXPLORATION_NOISE) for each in self._evaluator.logits(state)]

    def feature_weights(self, progress: float) -> list[float]:
        return self._evaluator.feature_weights(progress)


@dataclass(frozen=True, slots=True)
class SelfPlay:
    """A challenger against the champion. None stands for the linear evaluator."""

    game: str
    challenger: Network | None
    champion: Network | None
    work: int
    variants: Sequence[Mapping[str, object]] = ({},)
    """Each game is played with one of these sets of options."""

    def play(self, number: int) -> Episode:
        """Games 2n and 2n + 1 have the same setup and dice, and the networks swap seats."""
        game, deal = find_game(self.game), f"self-play {number // 2}"
        dice, rng = Random(deal), Random(f"{deal} {number}")
        setup, linear = self._setup(game, dice), linear_evaluator(game.strategy.evaluation)
        challengers = [seat for seat in range(setup.seats) if (seat + number) % 2]
        new, old = (_evaluator(linear, network) for network in (self.challenger, self.champion))
        state, memory, positions, horizon = game.start(setup), BotMemory(), [], None
        while (seat := state.actor) != OVER:
            if horizon != (horizon := game.strategy.horizon(state)):
                positions.append(encode(linear, state, linear.evaluation.measure(state)))
            if seat == CHANCE:
                state.apply(dice.choices(state.actions(), state.weights())[0])
                continue
            evaluator = new if seat in challengers else old
            if rng.random() < _EXPLORING_SHARE:
                evaluator = _Noisy(evaluator, rng)
            view, seed, budget = state.view(seat), rng.getrandbits(48), Budget(work=self.work)
            state.apply(choose(game.strategy, "linear", view, seed, budget, memory, evaluator))
        wins = np.isin(range(setup.seats), state.winners()).astype(np.float32)
        inputs, logits = map(np.array, zip(*positions, strict=True))
        return Episode(inputs, logits, wins / wins.sum(), challengers)

    def _setup(self, game: Game, rng: Random) -> Setup:
        varied = (option for option in game.options if rng.random() > _DEFAULT_SHARE)
        options = {option.key: rng.choice(list(option.choices)) for option in varied}
        setup = set_up(game, rng.choice(game.seats), {**options, **rng.choice(self.variants)})
        old = replace(setup, options=game.read_saved_options(options, revision=1))
        return old if rng.random() < _OLD_RULES_SHARE else setup


def _evaluator(linear: LinearEvaluator, network: Network | None) -> Evaluator:
    return linear if network is None else NetworkEvaluator(linear, network)
