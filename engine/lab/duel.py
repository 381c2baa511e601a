"""Tests whether a game's fitted weights play better than its hand-written ones.

python -m engine.lab.duel GAME [--games N] [--work N]

`linear` plays two bots with the hand-written weights, with seats rotated. Par is 33%.
"""

import argparse
from random import Random

from tqdm import tqdm

from engine.ai.evaluator import Evaluator
from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.linear import LinearEvaluator
from engine.arena.summary import wilson
from engine.content.setups import set_up
from engine.content.weights import hand_written
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from rules.core.game import Game

_SEATS = 3


def play(game: Game, rival: Evaluator, number: int, budget: Budget) -> float:
    """Play one game, and return the share of the win that went to the fitted weights."""
    fitted, rng = number % _SEATS, Random(f"duel {number}")
    state, memories = game.start(set_up(game, _SEATS, {})), [BotMemory() for _ in range(_SEATS)]
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            state.apply(rng.choices(state.actions(), state.weights())[0])
        else:
            view, seed = state.view(seat), rng.getrandbits(48)
            evaluator = None if seat == fitted else rival
            state.apply(
                choose(game.strategy, "linear", view, seed, budget, memories[seat], evaluator)
            )
    return (fitted in state.winners()) / len(state.winners())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=90)
    parser.add_argument("--work", type=int, default=16)
    asked = parser.parse_args()
    game, budget = GAMES[asked.game], Budget(work=asked.work)
    rival = LinearEvaluator(game.strategy.evaluation, hand_written(game.strategy.evaluation))
    wins = sum(play(game, rival, n, budget) for n in tqdm(range(asked.games), disable=None))
    low, high = wilson(wins, asked.games)
    print(f"Fitted weights won {wins / asked.games:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
