"""Random games over every number of seats and every combination of options. None may get stuck.

python -m tests.endurance.random_games [GAMES [GAME ...]]

One game in four also has its house numbers drawn from the ends of their ranges, or at random.
"""

import sys
from itertools import cycle, islice, product
from random import Random

from engine.content import limits
from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from tests.conformance.probes import PROBES


def tables(game):
    keys = [option.key for option in game.options]
    choices = product(game.seats, *(option.choices for option in game.options))
    return [(seats, dict(zip(keys, values, strict=True))) for seats, *values in choices]


def play(game, seats, options, rng):
    """Returns the number of steps, which must be few enough for a save to hold."""
    state = game.start(set_up(game, seats, options))
    for steps in range(limits.HISTORY):
        if state.actor == OVER:
            assert state.winners()
            PROBES[game.key].conserved(state)
            return steps
        actions = state.actions()
        assert actions, "There is no legal action."
        if state.actor == CHANCE:
            weights = state.weights()
            assert min(weights) > 0
            state.apply(rng.choices(actions, weights)[0])
        else:
            state.apply(rng.choice(actions))
    raise AssertionError("The game does not end.")


def run(game, count):
    lengths = []
    for seed, (seats, options) in enumerate(islice(cycle(tables(game)), count)):
        rng = Random(seed)
        if rng.random() < 0.25:
            spans = {number.key: number.allowed for number in game.numbers}
            options = options | {
                k: rng.choice([s[0], s[-1], rng.choice(s)]) for k, s in spans.items()
            }
        try:
            lengths.append(play(game, seats, options, rng))
        except Exception as error:
            error.add_note(f"{game.key}, seed {seed}, {seats} seats, {options}")
            raise
    return lengths


def main(count="2000", *keys):
    for game in map(GAMES.get, keys or GAMES):
        lengths = sorted(run(game, int(count)))
        print(
            f"{game.key}: {len(lengths)} games over {len(tables(game))} setups all ended; "
            f"median {lengths[len(lengths) // 2]} steps, longest {lengths[-1]}"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
