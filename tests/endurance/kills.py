"""Kills the app in play, again and again, and opens what it leaves.

python -m tests.endurance.kills [KILLS]

Bots play at the real table, at full speed and undrawn, so it is nearly always saving.
Each life carries on the last one's game. It needs `fork`, so it does not run on Windows.
"""

import multiprocessing
import sys
import time
from collections import Counter
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.contract import OVER
from scenes.menus.load import open_save
from scenes.play import open_table
from tests.scenes.driver import Driver


def live(home, game, resumed, seed, playing, owed):
    """`owed` is the length of the history before the last decision."""
    driver = Driver(home, (440, 270), tips=False)
    if resumed:
        open_save(driver.app, resumed)
    else:
        seats = game.seats[seed % len(game.seats)]
        match = Match(game, set_up(game, seats, {}), seat_players(["random"] * seats), seed)
        open_table(driver.app, match)
    driver.app.saves.flush()
    history = driver.match.history
    while True:
        before = len(history)
        driver.scenes.advance(1)
        if len(history) > before:
            owed.value = before
            playing.set()
        if driver.match.actor == OVER:
            playing.set()
            time.sleep(60)


def run(folder, kills):
    forking, rng, tally = multiprocessing.get_context("fork"), Random(1), Counter()
    unfinished = {}
    for number, game in enumerate(islice(cycle(GAMES.values()), kills)):
        set_up(game, game.seats[0], {})  # read once, not in every life
        home, playing, owed = folder / game.key, forking.Event(), forking.RawValue("i")
        resumed = unfinished.pop(game.key, None)
        known = {*home.glob("autosaves/*.json")} - {resumed}
        life = forking.Process(target=live, args=(home, game, resumed, number, playing, owed))
        life.start()
        try:
            assert playing.wait(60), f"life {number} never made a move"
            time.sleep(rng.uniform(0, 0.08))
            assert life.is_alive()
        finally:
            life.kill()
            life.join()
        (path,) = {*home.glob("autosaves/*.json")} - known
        match = saves.load(path).match
        assert len(match.history) >= owed.value, f"kill {number} cost more than one decision"
        if (previous := home / "previous" / path.name).exists():
            assert len(saves.load(previous).match.history) <= len(match.history)
        if match.actor != OVER:
            unfinished[game.key] = path
        tally["kills"] += 1
        tally["in the middle of a write"] += any(home.glob(f"*/.*.{life.pid}.part"))
        tally["games finished"] += match.actor == OVER
    return tally


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        figures = run(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 200)
    print("Every autosave opened, and none had lost more than the last decision:", dict(figures))
