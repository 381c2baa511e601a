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
from tests.hexalt.kit import HEXALT, Game, choosing


def clicks(state, plan):
    """Plays a turn on the state. To say yes to a question is a click too."""
    count, choices = 0, choosing(state.view(state.actor))
    while plan:
        choices.press(choices.next_press(plan))
        count += 1
        for steps, warning in choices.commands:
            count, plan = count + bool(warning), plan[len(steps) :]
            for step in steps:
                state.apply(step)
        if plan and choices.commands:
            view = state.view(state.actor)
            choices = choosing(view, *choices.carried_over(view))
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
