"""How often each demo is won by a visitor who plays the pointer's moves, and then the hints.

python -m tests.kiosk.demos [GAMES] [WORK] [solo|two] [GAME...]

WORK is the playouts behind each hint. In a demo for two, both visitors follow the hints.
"""

import sys
from collections import Counter

from engine.ai.hint import _best_plan
from engine.ai.levels import BotMemory, Budget, choose
from engine.arena.summary import wilson
from rules import GAMES
from rules.core.contract import OVER
from scenes.games import PRESENTATIONS
from tests.scenes.rehearsal import followed


def play(game, script, seed, work):
    """Return the finished match, whose bots are Easy, as they are in the kiosk."""
    match, budget, memory = followed(game, script, seed), Budget(work=work), BotMemory()
    while (seat := match.actor) != OVER:
        view = match.view(seat)
        if seat in match.people:
            # The hint's plan, without the analysis that only explains it.
            for action in _best_plan(game.strategy, view, budget):
                match.play(seat, action)
        else:
            match.play(seat, choose(game.strategy, "easy", view, match.bot_seed(), budget, memory))
    return match


def main(games="100", work="16", which="solo", *keys):
    for key in keys or GAMES:
        course, wins, rounds = PRESENTATIONS[key].course, Counter(), 0
        script = course.demo if which == "solo" else course.demo_for_two
        for seed in range(1000, 1000 + int(games)):
            match = play(GAMES[key], script, seed, int(work))
            wins.update(match.winners()[:1] if len(match.winners()) == 1 else ["shared"])
            rounds += match.view(0).round - followed(GAMES[key], script, seed).view(0).round
        for seat in range(script.learners):
            low, high = wilson(wins[seat], int(games))
            share = f"{wins[seat] / int(games):.0%} ({low:.0%} to {high:.0%})"
            print(f"{key}: visitor {seat + 1} won {wins[seat]} of {games}, {share}")
        print(f"  {wins['shared']} shared; {rounds / int(games):.1f} more rounds", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
