"""Why one move is better than another: the features that part them, in the game's own words."""

from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.ai.appraise import Appraisal, Estimate, estimate
from engine.ai.odds import odds_of
from engine.ai.turns import Turn
from rules.core.contract import AnyState, AnyView
from rules.core.events import Voice
from rules.core.strategy import AnyStrategy, plans_turns
from rules.core.valuation import Feature

_SURE = 2
"""A difference within this many standard errors is not given as a reason."""
_NOTHING = 1e-6


class Reason(NamedTuple):
    feature: Feature
    seat: int
    """Whose feature it is."""
    more: float
    """How much more of it the move leads to than the other move does."""
    change: float
    """How much more of it the move leads to than there is now."""
    worth: Estimate
    """What the difference adds to the log of the mover's odds. Negative if it tells against."""
    at_once: bool
    """Whether the move itself makes the difference, and not only the play that follows it."""

    def words(self, voice: Voice) -> str:
        """What the move does, to follow "It" or "This move". The listener is the mover."""
        name, more = self.feature.name, self.more > 0
        if self.seat != voice.listener:
            return f"{'adds to' if more else 'holds back'} {voice.whose(self.seat)} {name}"
        words = self.feature.up if more else self.feature.down
        if words and self.more * self.change > _NOTHING:
            return words
        if self.feature.rather and more == (self.feature.weight > 0):
            return self.feature.rather
        return f"does more for your {name}" if more else f"keeps your {name} down"


def contributions(
    strategy: AnyStrategy, view: AnyView, move: Appraisal, other: Appraisal
) -> list[Reason]:
    """Every difference between where two moves lead, most in favour of `move` first."""
    odds = odds_of(strategy)
    now = odds.valuation.measure(view.sample(Random(0)))
    after, instead = (odds.valuation.measure(_just_after(view, m.plan)) for m in (move, other))
    pairs = list(zip(move.outcomes, other.outcomes, strict=True))
    weights = odds.weights(fmean(outcome.progress for outcome in move.outcomes))
    found = []
    for seat, amounts in enumerate(now):
        side = 1 if seat == view.seat else -1 / (len(now) - 1)
        for index, feature in enumerate(odds.valuation.features):
            gaps = [one.amounts[seat][index] - two.amounts[seat][index] for one, two in pairs]
            if abs(more := fmean(gaps)) > _NOTHING:
                change = fmean(one.amounts[seat][index] for one, _ in pairs) - amounts[index]
                worth = estimate([side * weights[index] * gap for gap in gaps])
                gain = after[seat][index] - instead[seat][index]
                # What comes of a whole turn, the rivals' replies included, is that turn's doing.
                at_once = plans_turns(strategy) or more * gain > _NOTHING
                found.append(Reason(feature, seat, more, change, worth, at_once))
    return sorted(found, key=lambda reason: reason.worth.mean, reverse=True)


def _just_after(view: AnyView, plan: Turn) -> AnyState:
    state = view.sample(Random(0))
    for action in plan:
        if state.actor != view.seat or action not in state.actions():
            break
        state.apply(action)
    return state


def reasons(
    strategy: AnyStrategy, view: AnyView, move: Appraisal, other: Appraisal
) -> list[Reason]:
    """The contributions that are worth saying for `move`: in its favour, and beyond noise."""
    return [
        reason
        for reason in contributions(strategy, view, move, other)
        if reason.feature.up
        and reason.worth.mean > _SURE * reason.worth.error
        # A fitted weight may run against sense where two features overlap.
        and (reason.more * reason.feature.weight > 0) == (reason.seat == view.seat)
    ]
