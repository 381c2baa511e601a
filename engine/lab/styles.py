"""Measures each rival's style: how much it changes a habit, and how often it beats plain bots."""

import argparse
from collections import Counter
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.ai.levels import BotMemory, Budget, choose
from engine.arena.summary import wilson
from engine.content.setups import set_up
from engine.match.seats import LEVELS
from engine.rivals.cast import rivals
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from rules.core.events import NOBODY, Event
from rules.core.game import Game
from rules.core.habits import Habit, Style

_SEATS = 3


class Outcome(NamedTuple):
    """One game, for the seat that had the style."""

    win: float
    own: int
    """How many events showed the style's main habit."""
    plain: float
    """The same for the plain bots in that game, on average."""


def main_habit(style: Style) -> Habit:
    return max(style, key=lambda habit: abs(style[habit]))


def play(game: Game, style: Style, level: str, budget: Budget, number: int) -> Outcome:
    """Play one game between a bot with this style and plain bots of the same level."""
    styled, rng = number % _SEATS, Random(f"style {number}")
    state, memory = game.start(set_up(game, _SEATS, {})), BotMemory()
    events: list[Event] = []
    while (seat := state.actor) != OVER:
        if seat == CHANCE:
            action = rng.choices(state.actions(), state.weights())[0]
        else:
            view, seed = state.view(seat), rng.getrandbits(48)
            liking = style if seat == styled else None
            action = choose(game.strategy, level, view, seed, budget, memory, style=liking)
        state.apply(action, events)
    public = filter(None, (event.seen_by(NOBODY) for event in events))
    habit, habit_of = main_habit(style), game.strategy.habits.of_event
    counts = Counter(event.seat for event in public if habit_of(event) is habit)
    plain = fmean(counts[seat] for seat in range(_SEATS) if seat != styled)
    return Outcome((styled in state.winners()) / len(state.winners()), counts[styled], plain)


def _win_rate(outcomes: list[Outcome]) -> str:
    wins, games = sum(outcome.win for outcome in outcomes), len(outcomes)
    low, high = wilson(wins, games)
    return f"wins {wins / games:.0%} [{low:.0%}, {high:.0%}]"


def _counts(outcomes: list[Outcome]) -> str:
    _, own, plain = map(fmean, zip(*outcomes, strict=True))
    error = 1.96 * stdev(each.own - each.plain for each in outcomes) / len(outcomes) ** 0.5
    return f"{own:5.1f} against {plain:5.1f} ({own - plain:+.2f} ± {error:.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=90, help="for each rival, at least 2")
    parser.add_argument("--level", choices=LEVELS, default="normal")
    parser.add_argument("--work", type=int, default=16)
    parser.add_argument("--first", type=int, default=0, help="the number of the first deal")
    parser.add_argument("--rivals", nargs="+", choices=rivals(), default=list(rivals()))
    asked = parser.parse_args()
    game, budget = GAMES[asked.game], Budget(work=asked.work)
    everyone: list[Outcome] = []
    for key in asked.rivals:
        # Each rival has deals of its own, so that the games of the last line are independent.
        style, first = rivals()[key].style, asked.first + list(rivals()).index(key) * asked.games
        numbers = range(first, first + asked.games)
        outcomes = [play(game, style, asked.level, budget, number) for number in numbers]
        print(
            f"{key:8} {main_habit(style):9} {_counts(outcomes)}, {_win_rate(outcomes)}", flush=True
        )
        everyone += outcomes
    print(f"Together: {len(everyone)} games, {_win_rate(everyone)}. Par is {1 / _SEATS:.0%}.")


if __name__ == "__main__":
    main()
