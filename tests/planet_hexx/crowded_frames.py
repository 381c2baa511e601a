"""A benchmark, not a test: `bench`'s frames, played on from a galaxy of 60 hexes."""

import statistics
from pathlib import Path
from tempfile import TemporaryDirectory

from pygame import Surface

from engine.ai.worker import BotProcess
from engine.content.setups import set_up
from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from engine.settings import Settings
from rules import GAMES
from rules.core.events import NOBODY
from scenes.app import App
from scenes.commands.frames import SIZE, FrameTimer
from scenes.menus.home import Home
from tests.planet_hexx.kit import crowded


def main(table):
    game, times = GAMES["planet-hexx"], []
    seats = seat_players(["human", "normal", "normal", "normal"])
    start = Checkpoint(crowded().position(), {}, {seat: [] for seat in (0, 1, 2, 3, NOBODY)})
    for seed in range(4):
        match = Match(game, set_up(game, len(seats), {}), seats, seed, start=start)
        times += [seconds * 1000 for seconds in table.time_frames(match, Surface(SIZE, depth=32))]
    median, p99 = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"median {median:.2f} ms, 99th percentile {p99:.2f} ms, slowest {max(times):.0f} ms")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        app = App(Path(folder), Settings(), BotProcess(), Home)
        main(table := FrameTimer(app))
        table.close()
        app.close()
