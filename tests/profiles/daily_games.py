"""Plays daily games, and prints a hash of each, so that two machines can be compared.

    python -m tests.profiles.daily_games FIRST_DATE DAYS [--other-machine]

`--other-machine` imitates another platform's floating point. It moves the results of exp, log
and tanh by one unit in the last place, and makes `sum` compensate as it does from Python 3.12.
"""

import builtins
import math
import sys
from datetime import date, timedelta
from types import SimpleNamespace


def imitate_other_machine():
    """Call this before importing the rules, which bind these functions by name."""

    def nudged(function):
        def other(x, *base):
            exact = function(x, *base)
            if exact == round(exact):  # Every library agrees on exp(0) and log(1).
                return exact
            return math.nextafter(exact, (exact, math.inf, -math.inf)[hash(x) % 3])

        return other

    def compensated(values, /, start=0, plain=sum):
        values = list(values)
        total = plain(values, start)
        return math.fsum([start, *values]) if type(total) is float else total

    math.exp, math.log, math.tanh = map(nudged, (math.exp, math.log, math.tanh))
    builtins.sum = compensated


def play(match, steps=math.inf):
    """Host a match as the app does, with the person's moves made by a bot too."""
    from engine.ai.repeatable import choose_repeatably
    from engine.ai.worker import Answer, think
    from engine.match.pace import Pace
    from engine.match.session import Session
    from rules.core.contract import OVER

    asked = []
    bots = SimpleNamespace(ask=asked.append, answer=lambda: Answer(think(asked.pop())))
    session = Session(match, SimpleNamespace(bots=bots))
    while match.actor != OVER and len(match.history) < steps:
        if match.actor in match.people:
            view, seed = match.view(match.actor), len(match.history)
            session.play(match.actor, choose_repeatably(match.game.strategy, "easy", view, seed))
        else:
            session.advance(60, Pace(tempo=1))
    return match


def main(first, days, *flags):
    if "--other-machine" in flags:
        imitate_other_machine()
    from engine.match import saves
    from engine.match.seats import HUMAN, Seat
    from engine.profiles.daily import Daily
    from rules import GAMES

    for offset in range(int(days)):
        for game in GAMES.values():
            daily = Daily(game, date.fromisoformat(first) + timedelta(offset))
            match = play(daily.match(Seat("Ada", HUMAN)))
            print(daily.key, len(match.history), *match.scores(), saves.digest(match)[:16])


if __name__ == "__main__":
    main(*sys.argv[1:])
