"""`bench`: the figures in docs/performance.md."""

import json
import statistics
import time
from argparse import Namespace
from random import Random

from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from rules.core.game import Game
from scenes.commands.frames import SIZE, frame_times

_RULES_SECONDS = 1.0


def run(arguments: Namespace) -> None:
    figures = {key: _frames(game) | _rules(game) for key, game in GAMES.items()}
    if arguments.json:
        print(json.dumps({"size": "{}x{}".format(*SIZE), "games": figures}))
        return
    for key, game in figures.items():
        print(
            f"{GAMES[key].title}, {game['seats']} seats\n"
            f"  a frame at {SIZE[1]}p: median {game['frame_median_ms']} ms, 99th percentile "
            f"{game['frame_p99_ms']} ms, slowest {game['frame_max_ms']} ms, of {game['frames']}\n"
            f"  random play: {game['steps_per_second']} steps and {game['games_per_second']} "
            "games a second"
        )


def _frames(game: Game) -> dict[str, float]:
    times = [seconds * 1000 for seconds in frame_times(game)]
    return {
        "seats": game.seats[-1],
        "frames": len(times),
        "frame_median_ms": round(statistics.median(times), 2),
        "frame_p99_ms": round(statistics.quantiles(times, n=100)[-1], 2),
        "frame_max_ms": round(max(times), 2),
    }


def _rules(game: Game) -> dict[str, float]:
    """A step is a decision or a chance outcome that had an alternative."""
    setup, rng = set_up(game, game.seats[-1], {}), Random(1)
    games, steps, start = 0, 0, time.perf_counter()
    while (seconds := time.perf_counter() - start) < _RULES_SECONDS:
        state = game.start(setup)
        while state.actor != OVER:
            actions = state.actions()
            steps += len(actions) > 1
            chance = state.actor == CHANCE
            state.apply(rng.choices(actions, state.weights())[0] if chance else rng.choice(actions))
        games += 1
    return {
        "steps_per_second": round(steps / seconds),
        "games_per_second": round(games / seconds, 1),
    }
