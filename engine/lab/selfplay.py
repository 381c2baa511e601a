"""Plays quick games between bots. They are cached as moves, so new features need no new games."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from engine.ai.levels import BotMemory, Budget, choose
from engine.content.setups import set_up
from engine.match import dice
from engine.workers import parallel_map
from rules import find_game
from rules.core.contract import CHANCE, OVER, AnyState
from rules.core.game import Game

_LEVELS = ("normal",) * 5 + ("easy",)
"""A few weak seats show the fit what a bad position looks like."""


class Played(NamedTuple):
    number: int
    seats: int
    moves: list[int]
    """Each step, as an index into the legal actions."""
    wins: list[float]

    @property
    def weak(self) -> list[bool]:
        return [level == "easy" for level in _seating(self.number, self.seats)[0]]

    def states(self, game: Game) -> Iterator[AnyState]:
        """Yield the state before each step. It is one object, changed in place."""
        state = game.start(set_up(game, self.seats, {}))
        for move in self.moves:
            yield state
            state.apply(state.actions()[move])


def play(key: str, number: int) -> Played:
    """Play one game. Every other game has three seats, and no seed is one that the arena uses."""
    game = find_game(key)
    seats = 3 if number % 2 and 3 in game.seats else game.seats[number // 2 % len(game.seats)]
    (levels, rng), memory = _seating(number, seats), BotMemory()
    state, moves = game.start(set_up(game, seats, {})), []
    while (seat := state.actor) != OVER:
        actions = state.actions()
        if seat == CHANCE:
            action = rng.choices(actions, state.weights())[0]
        else:
            view, seed = state.view(seat), rng.getrandbits(48)
            action = choose(game.strategy, levels[seat], view, seed, Budget(work=1), memory)
        moves.append(actions.index(action))
        state.apply(actions[moves[-1]])
    winners = state.winners()
    return Played(number, seats, moves, [(s in winners) / len(winners) for s in range(seats)])


def _seating(number: int, seats: int) -> tuple[list[str], Random]:
    """Return a game's levels, and the random generator for the rest of that game."""
    rng = Random(dice.named_number(0, "self-play", number))
    return rng.choices(_LEVELS, k=seats), rng


def gather(game: Game, count: int, cache: Path, jobs: int = 1) -> list[Played]:
    """Return the first `count` games, playing those that are not yet in the cache."""
    path = cache / f"{game.key}-{game.revision}.jsonl"
    cache.mkdir(parents=True, exist_ok=True)
    lines = path.read_text().splitlines() if path.exists() else []
    kept = (Played(*json.loads(line)) for line in lines if line.endswith("]]"))
    games = {played.number: played for played in kept}
    wanted = [number for number in range(count) if number not in games]
    with path.open("a") as file:
        fresh = parallel_map(partial(play, game.key), wanted, jobs)
        for played in tqdm(fresh, total=len(wanted), unit="game", disable=None if wanted else True):
            games[played.number] = played
            # The line break comes first, in case the last line was truncated.
            print("\n" + json.dumps(played), end="", file=file, flush=True)
    return [games[number] for number in range(count)]
