"""Plays the games that a network learns from: quick practice games, and matches for promotion."""

from collections.abc import Callable, Hashable, Mapping, Sequence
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
from rules.core.strategy import AnyStrategy, ExpectimaxStrategy

_OLD_RULES_SHARE = 0.15
"""How often a game has the rules of revision 1, which old saves are still played under."""
_DEFAULT_SHARE = 0.75
"""How often an option keeps its default. Otherwise it takes any of its values."""
_EXPLORING_SHARE = 0.08
"""The share of decisions that are made with noise."""
_EXPLORATION_NOISE = 0.4
"""The standard deviation of that noise, in logits."""
_TIE_NOISE = 1e-4
_GAMES_PER_SETUP = 40
"""Practice games keep one setup for a while, because a change of board empties the caches."""
_BETWEEN_SHARE = 0.01
"""The share of other positions that is kept too, since the coach may ask about any position."""


class Episode(NamedTuple):
    """One game's positions, indexed by position and then by seat, and its result."""

    inputs: Array
    linear_logits: Array
    wins: Array
    challengers: Sequence[int] = ()
    """The seats that played with the new network."""


class _Noisy(Evaluator):
    def __init__(self, evaluator: Evaluator, rng: Random) -> None:
        super().__init__(evaluator.evaluation, calibrated=False)
        self._evaluator, self._rng = evaluator, rng

    def logits(self, state: AnyState) -> list[float]:
        return [self._rng.gauss(each, _EXPLORATION_NOISE) for each in self._evaluator.logits(state)]


@dataclass(frozen=True, slots=True)
class SelfPlay:
    game: str
    variants: Sequence[Mapping[str, object]] = ({},)
    """Each game is played with one of these sets of options."""
    seats: Sequence[int] = ()
    """Each game has one of these numbers of seats. If empty, it has any that the game allows."""

    def practise(self, depth: int, number: int) -> Episode:
        """Play a game by the ratings alone, which is a hundred times as fast as searching."""
        strategy, rng = find_game(self.game).strategy, Random(f"practice {number}")
        exploring = _EXPLORATION_NOISE * strategy.evaluation.temperature[0]

        def decide(state: AnyState) -> Hashable:
            action: Hashable = strategy.obvious(state)
            if action is None:
                noise = exploring if rng.random() < _EXPLORING_SHARE else _TIE_NOISE
                action = max(strategy.rate(state, depth), key=lambda r: rng.gauss(r[0], noise))[1]
            return action

        return self._play(Random(number // _GAMES_PER_SETUP), decide, rng, rng)

    def contest(
        self, challenger: Network | None, champion: Network | None, work: int, number: int
    ) -> Episode:
        """Play a game of a match, with `expert`'s search. None stands for the linear evaluator.

        Games 2n and 2n + 1 have the same setup and dice, and the networks swap seats.
        """
        strategy, deal = find_game(self.game).strategy, f"self-play {number // 2}"
        rng, memory, budget = Random(f"{deal} {number}"), BotMemory(), Budget(work=work)
        linear = linear_evaluator(strategy.evaluation)
        evaluators = [_evaluator(linear, network) for network in (champion, challenger)]

        def decide(state: AnyState) -> Hashable:
            evaluator, view = evaluators[(state.actor + number) % 2], state.view(state.actor)
            if rng.random() < _EXPLORING_SHARE:
                evaluator = _Noisy(evaluator, rng)
            return choose(strategy, "expert", view, rng.getrandbits(48), budget, memory, evaluator)

        episode = self._play(Random(f"{deal} setup"), decide, Random(deal), rng)
        return episode._replace(challengers=range(1 - number % 2, len(episode.wins), 2))

    def _play(
        self, picker: Random, decide: Callable[[AnyState], Hashable], dice: Random, rng: Random
    ) -> Episode:
        game = find_game(self.game)
        setup, linear = self._setup(game, picker), linear_evaluator(game.strategy.evaluation)
        state, positions, last = game.start(setup), [], None
        while state.actor != OVER:
            stage = _stage(game.strategy, state, setup.seats) or last
            if stage != last or (state.actor != CHANCE and rng.random() < _BETWEEN_SHARE):
                positions.append(encode(linear, state, linear.evaluation.measure(state)))
            last = stage
            if state.actor == CHANCE:
                state.apply(dice.choices(state.actions(), state.weights())[0])
            else:
                state.apply(decide(state))
        wins = np.isin(range(setup.seats), state.winners()).astype(np.float32)
        inputs, logits = zip(*positions, strict=True)
        return Episode(np.array(inputs, np.float16), np.array(logits), wins / wins.sum())

    def _setup(self, game: Game, rng: Random) -> Setup:
        varied = (option for option in game.options if rng.random() > _DEFAULT_SHARE)
        options = {option.key: rng.choice(list(option.choices)) for option in varied}
        seats = rng.choice(self.seats or game.seats)
        setup = set_up(game, seats, {**options, **rng.choice(self.variants)})
        old = replace(setup, options=game.read_saved_options(options, revision=1))
        return old if game.old_rules and rng.random() < _OLD_RULES_SHARE else setup


def _stage(strategy: AnyStrategy, state: AnyState, seats: int) -> Hashable:
    """Return a value that changes at each position that a search would evaluate, or else None."""
    if not isinstance(strategy, ExpectimaxStrategy):
        return (strategy.horizon(state),)
    left = [strategy.actions_left(state, seat) for seat in range(seats)]
    return None if None in left else (strategy.horizon(state), *left)


def _evaluator(linear: LinearEvaluator, network: Network | None) -> Evaluator:
    return linear if network is None else NetworkEvaluator(linear, network)
