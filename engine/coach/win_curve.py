"""Each seat's chance of winning through a finished game, judged with every secret known."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import groupby, pairwise
from typing import NamedTuple

from engine.ai.evaluators import evaluator_for
from engine.match.match import Match
from rules.core.contract import CHANCE, AnyState
from rules.core.events import Event

_MOST_POINTS = 90


class Point(NamedTuple):
    step: int
    """How much of the history had been played."""
    round: int
    values: list[float]


class Swing(NamedTuple):
    seat: int
    before: Point
    after: Point

    @property
    def change(self) -> float:
        return self.after.values[self.seat] - self.before.values[self.seat]


class WinCurve(NamedTuple):
    points: list[Point]
    chances: bool
    """Whether the values are chances of winning, rather than leads over the best rival."""

    def at(self, step: int) -> Point:
        return self.points[max(bisect_right(self.points, step, key=lambda p: p.step) - 1, 0)]

    def swings(self, seat: int) -> list[Swing]:
        """The sharpest change of each round, whether by skill or by luck. The sharpest first.

        The last is left out, since it only shows how far off the estimate was.
        """
        every = (Swing(seat, *pair) for pair in pairwise(self.points[:-1]))
        rounds = groupby(every, key=lambda swing: swing.before.round)
        sharpest = (max(swings, key=_sharpness) for _, swings in rounds)
        return sorted(filter(_sharpness, sharpest), key=_sharpness, reverse=True)


def win_curve(match: Match) -> WinCurve:
    evaluator, history, measure = evaluator_for(match.game.strategy), match.history, _measure(match)
    # Only the starts of turns are measured. In mid-turn a seat may have paid and not yet gained.
    movers = [(n, e) for n, e in enumerate(history) if e.actor != CHANCE and not e.note]
    turns = [m for i, m in enumerate(movers) if i == 0 or m[1].actor != movers[i - 1][1].actor]
    points = [
        Point(step, entry.before.view(0).round, measure(entry.before))
        for step, entry in turns[:: len(turns) // _MOST_POINTS + 1]
    ]
    winners, end = match.winners(), match.view(0)
    won = [(seat in winners) / len(winners) for seat in range(len(match.seats))]
    last = won if evaluator.calibrated else _ahead(list(end.scores()))
    return WinCurve([*points, Point(len(history), end.round, last)], evaluator.calibrated)


def causes(match: Match, swing: Swing) -> list[list[Event]]:
    """What the seat saw of each step within a swing. The step that did most to it comes first."""
    seat, measure = swing.seat, _measure(match)
    steps = range(swing.before.step, swing.after.step + 1)
    values = {step: measure(match.history[step].before)[seat] for step in steps}
    logs = {step: match.journal.log(seat, match.events_before(step)) for step in steps}
    ranked = sorted(steps[:-1], key=lambda n: (values[n] - values[n + 1]) * swing.change)
    return [logs[step + 1][len(logs[step]) :] for step in ranked]


def _measure(match: Match) -> Callable[[AnyState], list[float]]:
    evaluator = evaluator_for(match.game.strategy)
    return evaluator.chances if evaluator.calibrated else _leads


def _sharpness(swing: Swing) -> float:
    return abs(swing.change)


def _leads(state: AnyState) -> list[float]:
    return _ahead(list(state.scores()))


def _ahead(scores: list[int]) -> list[float]:
    return [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]
