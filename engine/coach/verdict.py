"""Judging one decision, on what its player could know at the time."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from engine.ai.analysis import Estimate, MoveAnalysis, analyse
from engine.ai.levels import Budget
from engine.ai.plans import Plan
from engine.ai.reasons import Reason, main_reasons
from engine.coach.branch import person_steps
from engine.match.history import Entry
from engine.match.match import Match
from rules import find_game
from rules.core.contract import AnyView
from rules.core.strategy import BeamStrategy

SMALLEST_LOSS = 0.05
"""The least loss of winning chance that is a mistake. Less is within the evaluator's error."""
SIGNIFICANCE = 3
"""A loss must exceed this many standard errors to count as a mistake."""
FEWEST_SAMPLES = 6


class Decision(NamedTuple):
    step: int
    """Where in the history it begins."""
    view: AnyView
    played: Plan


class Verdict(NamedTuple):
    better: Plan
    loss: Estimate
    reasons: tuple[Reason, ...]
    samples: int

    @property
    def mistake(self) -> bool:
        clear = self.loss.mean > SIGNIFICANCE * self.loss.error and self.samples >= FEWEST_SAMPLES
        return clear and self.loss.mean >= SMALLEST_LOSS


def decisions(match: Match, seat: int) -> list[Decision]:
    """Each real choice that the seat made. Where turns are planned whole, a turn is one."""
    found = []
    for run in _runs(match, seat):
        step, first = run[0]
        played = tuple(entry.action for _, entry in run)
        if len(played) > 1 or len(first.before.actions()) > 1:
            found.append(Decision(step, first.before.view(seat), played))
    return found


def screen_decision(game: str, decision: Decision, budget: Budget) -> float:
    """A quick estimate of what the decision cost. It errs high, so that no mistake is missed."""
    field = analyse(find_game(game).strategy, decision.view, 1, budget, [decision.played], most=2)
    return field[0].over(_played(field, decision)).mean


def judge(game: str, decision: Decision, budget: Budget) -> Verdict:
    """Find the best other move, and how much better it is.

    The move is picked on some samples and measured on the rest, so that picking a lucky move does
    not inflate the loss.
    """
    strategy, view = find_game(game).strategy, decision.view
    field = analyse(strategy, view, 2, budget, [decision.played])
    picking = max(len(field[0].outcomes) // 3, 1)
    rivals = [a for a in field if a.plan != decision.played] or field
    best = max(rivals, key=lambda a: a._replace(outcomes=a.outcomes[:picking]).chance.mean)
    better, played = (
        a._replace(outcomes=a.outcomes[picking:]) for a in (best, _played(field, decision))
    )
    reasons = main_reasons(strategy, view, better, [played])
    return Verdict(better.plan, better.over(played), reasons, len(better.outcomes))


def _played(field: list[MoveAnalysis], decision: Decision) -> MoveAnalysis:
    return next(analysis for analysis in field if analysis.plan == decision.played)


def _runs(match: Match, seat: int) -> Iterator[list[tuple[int, Entry]]]:
    """The history entries of each decision. If a person had the seat, only theirs count."""
    whole_turns, theirs = isinstance(match.game.strategy, BeamStrategy), person_steps(match, seat)
    bot = not theirs and seat not in match.resigned
    moves = [(n, entry) for n, entry in enumerate(match.history) if not entry.note]
    for actor, group in groupby(moves, key=lambda move: move[1].actor):
        run = list(group)
        cut_short = whole_turns and seat in match.resigned and run[-1] is moves[-1]
        if actor == seat and not cut_short:
            for part in [run] if whole_turns else [[move] for move in run]:
                if bot or all(step in theirs for step, _ in part):
                    yield part
