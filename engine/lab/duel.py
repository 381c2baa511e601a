"""Whether a game's fitted weights play better than its hand-written ones.

python -m engine.lab.duel GAME [--games N] [--work N]

`hard` with the fitted weights meets two of `hard` with the others, seats rotated. Par is 33%.
"""

import argparse
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any

from tqdm import tqdm

from engine.ai.levels import Budget, choose
from engine.ai.tally import wilson
from engine.ai.turns import Intent
from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from rules.core.game import Game
from rules.core.strategy import AnyStrategy, valuation_of

_SEATS = 3


def by_hand(strategy: AnyStrategy) -> AnyStrategy:
    twin: Any = copy(strategy)
    twin.valuation = replace(valuation_of(strategy), fitted=None)
    unfitted: AnyStrategy = twin
    return unfitted


def play(game: Game, rival: AnyStrategy, number: int, budget: Budget) -> float:
    """The fitted seat's share of the win."""
    fitted, rng = number % _SEATS, Random(f"duel {number}")
    state, intents = game.start(set_up(game, _SEATS, {})), [Intent() for _ in range(_SEATS)]
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            state.apply(rng.choices(state.actions(), state.weights())[0])
        else:
            strategy, seed = game.strategy if seat == fitted else rival, rng.getrandbits(48)
            state.apply(choose(strategy, "hard", state.view(seat), seed, budget, intents[seat]))
    return (fitted in state.winners()) / len(state.winners())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=90)
    parser.add_argument("--work", type=int, default=16)
    asked = parser.parse_args()
    game, budget = GAMES[asked.game], Budget(work=asked.work)
    rival = by_hand(game.strategy)
    wins = sum(play(game, rival, n, budget) for n in tqdm(range(asked.games), disable=None))
    low, high = wilson(wins, asked.games)
    print(f"Fitted weights won {wins / asked.games:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
