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
_SAME_SWING = 0.25
"""A change next to the sharpest is part of the same swing, if it is this share of it or more."""


class Point(NamedTuple):
    step: int
    """How much of the history had been played."""
    round: int
    values: list[float]


class _Turn(NamedTuple):
    step: int
    round: int
    seat: int


class Swing(NamedTuple):
    seat: int
    before: Point
    after: Point

    @property
    def change(self) -> float:
        return self.after.values[self.seat] - self.before.values[self.seat]


class Cause(NamedTuple):
    """One step of the history within a swing."""

    events: list[Event]
    """What the swing's seat saw of it."""
    points: int
    """How much it changed the scores, all told."""
    share: float
    """Its share of the swing."""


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
        sharpest = (_whole_swing(list(swings)) for _, swings in rounds)
        return sorted(filter(_sharpness, sharpest), key=_sharpness, reverse=True)


def _whole_swing(changes: list[Swing]) -> Swing:
    """The sharpest change, together with those around it that go the same way."""
    peak = max(changes, key=_sharpness)
    runs = groupby(changes, lambda each: each.change * peak.change >= _SAME_SWING * peak.change**2)
    run = next(run for run in (list(group) for _, group in runs) if peak in run)
    return Swing(peak.seat, run[0].before, run[-1].after)


def win_curve(match: Match) -> WinCurve:
    evaluator, history, measure = evaluator_for(match.game.strategy), match.history, _measure(match)
    turns = _measured_turns(match)
    points = [
        Point(turn.step, turn.round, measure(history[turn.step].before))
        for turn in turns[:: len(turns) // _MOST_POINTS + 1]
    ]
    winners, end = match.winners(), match.view(0)
    won = [(seat in winners) / len(winners) for seat in range(len(match.seats))]
    last = won if evaluator.calibrated else _ahead(list(end.scores()))
    return WinCurve([*points, Point(len(history), end.round, last)], evaluator.calibrated)


def _measured_turns(match: Match) -> list[_Turn]:
    """Only the starts of turns are measured. In mid-turn a seat may have paid and not yet gained.

    Where a round is one turn for each seat, only its start is. The estimate depends on who is
    about to move, most of all if that seat then passes, so it would zigzag from turn to turn.
    """
    moves = ((n, e) for n, e in enumerate(match.history) if e.actor != CHANCE and not e.note)
    starts = (next(run) for _, run in groupby(moves, key=lambda move: move[1].actor))
    turns = [_Turn(step, entry.before.view(0).round, entry.actor) for step, entry in starts]
    rounds = [list(group) for _, group in groupby(turns, key=lambda turn: turn.round)]
    if any(len({turn.seat for turn in each}) < len(each) for each in rounds if each[0].round):
        return turns
    return sorted({*(each[0] for each in rounds), *turns[-1:]})


def causes(match: Match, swing: Swing) -> list[Cause]:
    seat, measure, found = swing.seat, _measure(match), []
    for step in range(swing.before.step, swing.after.step):
        old, new = (match.history[n] for n in (step, step + 1))
        earlier, log = (match.journal.log(seat, entry.events_before) for entry in (old, new))
        points = sum(map(abs, score_changes(match, seat, step, step + 1)))
        change = measure(new.before)[seat] - measure(old.before)[seat]
        found.append(Cause(log[len(earlier) :], points, change / swing.change))
    return found


def score_changes(match: Match, seat: int, start: int, end: int) -> list[int]:
    """What each seat gained between two steps of the history, as this seat could count it."""
    old, new = (match.history[step].before.view(seat).scores() for step in (start, end))
    return [after - before for before, after in zip(old, new, strict=True)]


def _measure(match: Match) -> Callable[[AnyState], list[float]]:
    evaluator = evaluator_for(match.game.strategy)
    return evaluator.chances if evaluator.calibrated else _leads


def _sharpness(swing: Swing) -> float:
    return abs(swing.change)


def _leads(state: AnyState) -> list[float]:
    return _ahead(list(state.scores()))


def _ahead(scores: list[int]) -> list[float]:
    return [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]
