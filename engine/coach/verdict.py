"""Judging one decision, on what its player could know at the time."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import hypot
from typing import NamedTuple

from engine.ai.analysis import Estimate, MoveAnalysis, analyse
from engine.ai.levels import Budget
from engine.ai.plans import Plan
from engine.ai.reasons import Explanation, explain
from engine.coach.branch import person_steps
from engine.match.history import Entry
from engine.match.match import Match
from rules import find_game
from rules.core.consequences import WASTED
from rules.core.contract import AnyView
from rules.core.strategy import BeamStrategy

SMALLEST_LOSS = 0.05
"""The least loss of winning chance that is a mistake. Less is within the evaluator's error."""
SIGNIFICANCE = 3
"""A loss must exceed this many standard errors to count as a mistake."""
FEWEST_SAMPLES = 6
_SMALLEST_SHARE = 0.2
"""Wasted turns are a mistake too if they lose this share of a chance that was already small."""


class Decision(NamedTuple):
    step: int
    """Where in the history it begins."""
    view: AnyView
    played: Plan


class Screening(NamedTuple):
    cost: float
    """A quick estimate of the loss. It errs high, so that no mistake is missed."""
    wasted: bool
    """Whether the move gave up a turn for nothing, when a useful one was no worse."""


class Verdict(NamedTuple):
    better: Plan
    loss: Estimate
    samples: int
    chance: float
    """The chance of winning after the better move."""
    explanation: Explanation

    @property
    def mistake(self) -> bool:
        return _clear(self.loss, self.samples) and self.loss.mean >= SMALLEST_LOSS


def mistaken_together(verdicts: Sequence[Verdict]) -> bool:
    """Whether the losses of several wasted turns add up to a mistake, though each may be small."""
    losses = [verdict.loss for verdict in verdicts]
    total = Estimate(sum(loss.mean for loss in losses), hypot(*(loss.error for loss in losses)))
    least = min(SMALLEST_LOSS, _SMALLEST_SHARE * verdicts[0].chance)
    return _clear(total, sum(verdict.samples for verdict in verdicts)) and total.mean >= least


def _clear(loss: Estimate, samples: int) -> bool:
    return loss.mean > SIGNIFICANCE * loss.error and samples >= FEWEST_SAMPLES


def decisions(match: Match, seat: int) -> list[Decision]:
    """Each real choice that the seat made. Where turns are planned whole, a turn is one."""
    found = []
    for run in _runs(match, seat):
        step, first = run[0]
        played = tuple(entry.action for _, entry in run)
        if len(played) > 1 or len(first.before.actions()) > 1:
            found.append(Decision(step, first.before.view(seat), played))
    return found


def screen_decision(key: str, decision: Decision, budget: Budget) -> Screening:
    def wastes(move: MoveAnalysis) -> bool:
        return all(WASTED in game.consequences(outcome.line) for outcome in move.outcomes)

    game = find_game(key)
    field = analyse(game.strategy, decision.view, 1, budget, [decision.played], most=2)
    best, played = field[0], _played(field, decision)
    # So few samples cannot rank close moves, so any useful move that is about as good will do.
    close = (move for move in field if played.over(move).mean < SMALLEST_LOSS)
    return Screening(best.over(played).mean, wastes(played) and not all(map(wastes, close)))


def judge(key: str, decision: Decision, budget: Budget) -> Verdict:
    """Find the best other move, and how much better it is.

    The move is picked on some samples and measured on the rest, so that picking a lucky move does
    not inflate the loss.
    """
    game = find_game(key)
    field = analyse(game.strategy, decision.view, 2, budget, [decision.played])
    picking = max(len(field[0].outcomes) // 3, 1)
    rivals = [a for a in field if a.plan != decision.played] or field
    best = max(rivals, key=lambda a: a._replace(outcomes=a.outcomes[:picking]).chance.mean)
    better, played = (
        a._replace(outcomes=a.outcomes[picking:]) for a in (best, _played(field, decision))
    )
    explanation = explain(game, best, [_played(field, decision)], only_differences=True)
    samples = len(better.outcomes)
    return Verdict(better.plan, better.over(played), samples, better.chance.mean, explanation)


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
