"""Plays the games that a network learns from: quick practice games, and matches for promotion."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from engine.ai.evaluator import Evaluator, Rated
from engine.ai.expectimax import POLICY_DEPTH, log_odds_after
from engine.ai.level_settings import LEVEL_SETTINGS
from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.linear import linear_evaluator
from engine.ai.monte_carlo import play_out
from engine.ai.network import Array, NetworkEvaluator, Networks, encode, encode_choice
from engine.ai.policies import CachingPolicy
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
_GAMES_PER_SETUP, _STUDIES_PER_SETUP = 40, 3
"""Practice games keep one setup for a while, because a change of board empties the caches."""
_STUDIED_SHARE, _STUDY_SAMPLES = 0.4, 2
_SHARPNESS = 6
"""Turns the log odds that expectimax finds into the logits of choosing each action."""
_EXPERT = LEVEL_SETTINGS["expert"]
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

    def rate(self, strategy: AnyStrategy, state: AnyState, depth: int) -> list[Rated]:
        return self._evaluator.rate(strategy, state, depth)


@dataclass(frozen=True, slots=True)
class SelfPlay:
    game: str
    variants: Sequence[Mapping[str, object]] = ({},)
    """Each game is played with one of these sets of options."""
    seats: Sequence[int] = ()
    """Each game has one of these numbers of seats. If empty, it has any that the game allows."""

    def practise(self, networks: Networks | None, depth: int, number: int) -> Episode:
        """Play a game by the ratings alone, which is many times as fast as searching."""
        strategy, rng = find_game(self.game).strategy, Random(f"practice {number}")
        decide = partial(_quick_action, strategy, _evaluator(strategy, networks), depth, rng)
        return self._play(Random(number // _GAMES_PER_SETUP), decide, rng, rng)

    def study(self, networks: Networks | None, number: int) -> list[Episode]:
        """Play a practice game, and search every rated action at some of its decisions.

        Each such decision becomes an episode in which the actions compete, in place of seats.
        """
        strategy, rng = find_game(self.game).strategy, Random(f"study {number}")
        evaluator, choices = _evaluator(strategy, networks), []

        def decide(state: AnyState) -> Hashable:
            if rng.random() < _STUDIED_SHARE and (
                choice := _study_choice(strategy, evaluator, state, rng)
            ):
                choices.append(choice)
            return _quick_action(strategy, evaluator, _EXPERT.playout_depth, rng, state)

        self._play(Random(f"study {number // _STUDIES_PER_SETUP}"), decide, rng, rng)
        return choices

    def contest(
        self, challenger: Networks | None, champion: Networks | None, work: int, number: int
    ) -> Episode:
        """Play a game of a match, with `expert`'s search. None stands for the linear evaluator.

        Games 2n and 2n + 1 have the same setup and dice, and the networks swap seats.
        """
        strategy, deal = find_game(self.game).strategy, f"self-play {number // 2}"
        rng, memory, budget = Random(f"{deal} {number}"), BotMemory(), Budget(work=work)
        evaluators = [_evaluator(strategy, networks) for networks in (champion, challenger)]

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


def _evaluator(strategy: AnyStrategy, networks: Networks | None) -> Evaluator:
    linear = linear_evaluator(strategy.evaluation)
    return linear if networks is None else NetworkEvaluator(linear, networks)


def _quick_action(
    strategy: AnyStrategy, evaluator: Evaluator, depth: int, rng: Random, state: AnyState
) -> Hashable:
    action: Hashable = strategy.obvious(state)
    if action is not None:
        return action
    exploring = rng.random() < _EXPLORING_SHARE
    noise = _EXPLORATION_NOISE * strategy.evaluation.temperature[0] if exploring else _TIE_NOISE
    return max(evaluator.rate(strategy, state, depth), key=lambda r: rng.gauss(r[0], noise))[1]


def _study_choice(
    strategy: AnyStrategy, evaluator: Evaluator, state: AnyState, rng: Random
) -> Episode | None:
    searched = isinstance(strategy, ExpectimaxStrategy)
    depth = POLICY_DEPTH if searched else rng.choice((1, _EXPERT.playout_depth))
    rated = strategy.rate(state, depth)
    if (choice := encode_choice(strategy.evaluation, state, rated, depth)) is None:
        return None
    if isinstance(strategy, ExpectimaxStrategy):
        plans = [(action,) for _, action in rated]
        logits = _SHARPNESS * np.array(
            log_odds_after(strategy, evaluator, state, plans), np.float32
        )
    else:
        logits = _played_out(strategy, evaluator, state, rated, rng)
    odds = np.exp(logits - logits.max())
    return Episode(choice.inputs[None], choice.linear_logits[None], odds / odds.sum())


def _played_out(
    strategy: AnyStrategy, evaluator: Evaluator, state: AnyState, rated: list[Rated], rng: Random
) -> Array:
    policy = CachingPolicy(strategy, evaluator, state.actor, _EXPERT.playout_depth)
    view, leads = state.view(state.actor), np.zeros(len(rated), np.float32)
    for _ in range(_STUDY_SAMPLES):
        guess, seed = strategy.guess(view, rng), rng.getrandbits(64)
        for row, (_, action) in enumerate(rated):
            leads[row] += play_out(strategy, evaluator, guess.copy(), action, Random(seed), policy)
    leads /= _STUDY_SAMPLES * strategy.evaluation.temperature[1]
    return leads
