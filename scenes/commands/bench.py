"""`bench`: the figures in docs/performance.md."""

import json
import sys
import time
from argparse import Namespace
from pathlib import Path
from random import Random

from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from rules.core.game import Game
from scenes.commands import sitting, usage
from scenes.commands.frames import SIZE

_RULES_SECONDS = 1.0
_PLAN = sitting.Plan()
_ABOUT_THE_APP = {
    "package_mb": "the package: {package_mb} MB unpacked",
    "first_frame_seconds": "first frame: {first_frame_seconds} s (video driver {video_driver})",
    "memory_mb": "memory at 1080p, after every game: {memory_mb} MB in {processes} processes",
    "idle_cpu_percent": "an idle table: {idle_cpu_percent}% of a core",
    "idle_frames": "frames drawn when idle: {idle_frames}; when minimised: {minimised_frames}",
}
"""Each line, by a figure that it needs. Some are known only in a package, or on Linux."""


def run(arguments: Namespace) -> None:
    app = sitting.measure(_PLAN)
    if getattr(sys, "frozen", False):
        app["package_mb"] = round(usage.folder_megabytes(_package()), 1)
    frames = app.pop("games")
    figures = {
        key: {"seats": game.seats[-1]} | frames[key] | _rules(game) for key, game in GAMES.items()
    }
    if arguments.json:
        print(json.dumps({"size": "{}x{}".format(*SIZE), "app": app, "games": figures}))
        return
    print("The app")
    for needed, line in _ABOUT_THE_APP.items():
        if needed in app:
            print(" ", line.format_map(app))
    for key, game in figures.items():
        print(f"{GAMES[key].title}, {game['seats']} seats")
        print(
            f"  a frame at 1080p: {_frame_line(game)}\n  a frame at 4K: {_frame_line(game['4k'])}"
        )
        print(
            f"  random play: {game['steps_per_second']} steps and {game['games_per_second']} "
            "games a second"
        )


def _package() -> Path:
    folder = Path(sys.executable).parent
    return folder.parent if sys.platform == "darwin" else folder


def _frame_line(figures: sitting.Figures) -> str:
    line = (
        "median {frame_median_ms} ms, 99th percentile {frame_p99_ms} ms, "
        "slowest {frame_max_ms} ms, of {frames}"
    )
    if "bot_cpu_percent" in figures:
        line += ", with a bot using {bot_cpu_percent}% of a core"
    return line.format_map(figures)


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
