"""What a map and a save of ten times the usual size cost to read.

python -m tests.endurance.growth
"""

import time
import tracemalloc
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from engine.match import saves
from rules import GAMES
from rules.core.hexes import distances
from rules.hexalt.actions import Verb
from tests.engine.boards import disc, galaxy
from tests.engine.matches import new_match
from tests.engine.tmx import Style, load_map, write_map

USUAL_HEXES, USUAL_STEPS = 91, 350


def long_game(steps):
    """A HEXALT game with no goal, in which nobody attacks, builds or ends a turn early."""
    match = new_match(GAMES["hexalt"], 4, glory="off", last_round=99, marbles=9)
    rng, shunned = Random(1), (Verb.PUSH, Verb.BUILD, Verb.REACTOR, Verb.END)
    while len(match.history) < steps:
        actions = match.view(match.actor).actions()
        match.play(
            match.actor, rng.choice([a for a in actions if a.verb not in shunned] or actions)
        )
    return saves.encode(match)


def cost(work, *arguments):
    """The least of seven timings in milliseconds, and the peak in megabytes."""
    times = []
    for _ in range(7):
        began = time.process_time()
        work(*arguments)
        times.append(time.process_time() - began)
    tracemalloc.start()
    work(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * min(times), peak / 1e6


def main():
    costs = {"map": [], "its table of distances": [], "save": []}
    for times in (1, 10):
        with TemporaryDirectory() as scratch:
            board = galaxy(disc(USUAL_HEXES * times))
            path = write_map(Path(scratch), board, Style())
            costs["map"].append(cost(load_map, GAMES["helios"].maps, path))
        costs["its table of distances"].append(cost(distances, list(board)))
        costs["save"].append(cost(saves.decode, long_game(USUAL_STEPS * times)))
    for name, ((ms, mb), (more_ms, more_mb)) in costs.items():
        print(f"{name}: {ms:.1f} ms, {mb:.2f} MB; ten times: {more_ms:.1f} ms, {more_mb:.2f} MB")


if __name__ == "__main__":
    main()
