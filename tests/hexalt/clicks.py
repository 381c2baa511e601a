"""A count, not a test: the clicks that a person needs to play the turns that `normal` plays.

python -m tests.hexalt.clicks [GAMES]
"""

import statistics
import sys
from itertools import groupby

from engine.ai.levels import Budget
from engine.arena.games import play_to_end
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from rules.hexalt.actions import Verb
from scenes.hexalt.choices import Choices
from scenes.hexalt.presses import next_press
from tests.hexalt.kit import HEXALT, Game


def press(choices, name):
    match name:
        case "hex", cell:
            choices.click(cell)
        case "tool", verb:
            choices.take_up(verb)
        case "die", index:
            choices.aim_with(choices.state.dice[index])
        case "cancel":
            choices.take_up(Verb.WALK)
        case _:
            choices.end_turn()


def clicks(state, plan):
    """Plays a turn on the state. To say yes to a question is a click too."""
    count = 0

    def attempt(*steps, warning=None):
        nonlocal count, plan
        count, plan = count + bool(warning), plan[len(steps) :]
        for step in steps:
            state.apply(step)

    choices = Choices(state.view(state.actor), attempt)
    while left := len(plan):
        press(choices, next_press(choices, plan))
        count, choices = count + 1, choices.successor
        if 0 < len(plan) < left:
            choices = choices.following(state.view(state.actor))
    return count


def turns(seats, seed):
    setup, players = set_up(HEXALT, seats, {}), seat_players(["normal"] * seats)
    history = play_to_end(Match(HEXALT, setup, players, seed), Budget(work=1)).history
    game = Game(HEXALT.start(setup))
    for actor, entries in groupby(history, lambda entry: entry.actor):
        if actor < 0:
            game.do(*(entry.text for entry in entries))
        else:
            yield clicks(game.state, tuple(game.action(entry.text) for entry in entries))


def main(games="4"):
    for seats in (2, 4):
        counts = [count for seed in range(int(games)) for count in turns(seats, seed)]
        print(f"{seats} seats: {statistics.mean(counts):.2f} clicks a turn, in {len(counts)} turns")


if __name__ == "__main__":
    main(*sys.argv[1:])
