"""Explains why one move is better than another, by the features in which they differ."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.ai.analysis import Estimate, MoveAnalysis, estimate
from engine.ai.evaluators import evaluator_for
from engine.ai.plans import Plan
from rules.core.contract import AnyState, AnyView
from rules.core.evaluation import Feature
from rules.core.strategy import AnyStrategy, BeamStrategy

_SIGNIFICANCE = 2
"""A difference within this many standard errors is not given as a reason."""
EPSILON = 1e-6
_MIN_SHARE = 0.4
"""A reason may be given if it is worth this share of the strongest one."""


class Reason(NamedTuple):
    feature: Feature
    seat: int
    """Whose feature it is."""
    more: float
    """How much more of it the move leads to than the other move does."""
    change: float
    """How much more of it the move leads to than there is now."""
    worth: Estimate
    """What the difference adds to the mover's log odds. It is negative if the move is worse."""
    at_once: bool
    """Whether the move itself makes the difference, and not only the play that follows it."""


def contributions(
    strategy: AnyStrategy, view: AnyView, move: MoveAnalysis, other: MoveAnalysis
) -> list[Reason]:
    """Return every difference between two moves' outcomes, the most favourable to `move` first."""
    evaluator = evaluator_for(strategy)
    evaluation = evaluator.evaluation
    now = evaluation.measure(view.sample(Random(0)))
    after, instead = (evaluation.measure(_just_after(view, m.plan)) for m in (move, other))
    pairs = list(zip(move.outcomes, other.outcomes, strict=True))
    weights = evaluator.feature_weights(fmean(outcome.progress for outcome in move.outcomes))
    found = []
    for seat, amounts in enumerate(now):
        side = 1 if seat == view.seat else -1 / (len(now) - 1)
        for index, feature in enumerate(evaluation.features):
            gaps = [one.amounts[seat][index] - two.amounts[seat][index] for one, two in pairs]
            if abs(more := fmean(gaps)) > EPSILON:
                change = fmean(one.amounts[seat][index] for one, _ in pairs) - amounts[index]
                worth = estimate([side * weights[index] * gap for gap in gaps])
                gain = after[seat][index] - instead[seat][index]
                # A whole turn is the direct cause of everything that is measured at its end.
                at_once = isinstance(strategy, BeamStrategy) or more * gain > EPSILON
                found.append(Reason(feature, seat, more, change, worth, at_once))
    return sorted(found, key=lambda reason: reason.worth.mean, reverse=True)


def _just_after(view: AnyView, plan: Plan) -> AnyState:
    state = view.sample(Random(0))
    for action in plan:
        if state.actor != view.seat or action not in state.actions():
            break
        state.apply(action)
    return state


def reasons(
    strategy: AnyStrategy, view: AnyView, move: MoveAnalysis, other: MoveAnalysis
) -> list[Reason]:
    """Return the contributions that favour `move` and are statistically significant."""
    return [
        reason
        for reason in contributions(strategy, view, move, other)
        if reason.feature.up
        and reason.worth.mean > _SIGNIFICANCE * reason.worth.error
        # Where two features are correlated, a fitted weight may have the wrong sign.
        and (reason.more * reason.feature.weight > 0) == (reason.seat == view.seat)
    ]


def main_reasons(
    strategy: AnyStrategy, view: AnyView, move: MoveAnalysis, others: Sequence[MoveAnalysis]
) -> tuple[Reason, ...]:
    """Return up to two reasons for a move, against the first other that it clearly differs from."""
    for other in others:
        if found := reasons(strategy, view, move, other):
            strong = [r for r in found if r.worth.mean >= _MIN_SHARE * found[0].worth.mean]
            first, *rest = [reason for reason in strong if reason.at_once] or strong
            return first, *(second for second in rest[:1] if second.seat == first.seat)
    return ()
