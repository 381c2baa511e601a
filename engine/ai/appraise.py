"""What a coach needs to know about a decision. Views go in, and plain data comes out."""

from collections.abc import Hashable, Sequence
from math import inf, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.ai.guess import best_guess
from engine.ai.levels import Budget
from engine.ai.odds import odds_of
from engine.ai.search import play_on
from engine.ai.turns import Beam, Turn, best_turns, play_out_turns, unlike
from rules.core.contract import AnyState, AnyView
from rules.core.strategy import AnyStrategy, plans_turns

_FORESIGHT = 5
_BEAM = Beam(width=4, breadth=10)
_FEWEST_SAMPLES = 2

Amounts = Sequence[Sequence[float]]
"""For each seat, an amount of each feature."""


class Estimate(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""


class Outcome(NamedTuple):
    """Where one play-out ended."""

    chance: float
    amounts: Amounts
    progress: float


class Appraisal(NamedTuple):
    plan: Turn
    """The action; and, where turns are planned whole, the steps that would follow it."""
    outcomes: list[Outcome]
    """One for each sample. Every candidate in a decision meets the same samples, in order."""

    @property
    def action(self) -> Hashable:
        return self.plan[0]

    @property
    def chance(self) -> Estimate:
        return estimate([outcome.chance for outcome in self.outcomes])

    def over(self, other: "Appraisal") -> Estimate:
        """How much likelier to win this is. Pairing by sample takes most of the luck out."""
        pairs = zip(self.outcomes, other.outcomes, strict=True)
        return estimate([mine.chance - theirs.chance for mine, theirs in pairs])


def estimate(values: Sequence[float]) -> Estimate:
    return Estimate(fmean(values), stdev(values) / sqrt(len(values)) if len(values) > 1 else inf)


def chances(strategy: AnyStrategy, view: AnyView, seed: int = 0, samples: int = 4) -> list[float]:
    """Each seat's chance of winning, as far as the viewer can tell."""
    odds, rng = odds_of(strategy), Random(seed)
    guesses = [odds.chances(best_guess(strategy, view, rng)) for _ in range(samples)]
    return [fmean(seat) for seat in zip(*guesses, strict=True)]


def appraise(
    strategy: AnyStrategy,
    view: AnyView,
    seed: int,
    budget: Budget,
    including: Sequence[Hashable] = (),
    most: int = 4,
) -> list[Appraisal]:
    """The `most` likeliest moves on the viewer's turn, and those named, best first."""
    rng, spent, odds = Random(seed), budget.meter(), odds_of(strategy)
    field = [
        Appraisal(plan, []) for plan in _plans(strategy, view.sample(rng), including, most, rng)
    ]
    samples = 0
    while samples < _FEWEST_SAMPLES or spent(samples * len(field)) < 1:
        guess, luck = best_guess(strategy, view, rng), rng.getrandbits(64)
        for plan, outcomes in field:
            end = guess.copy()
            if plans_turns(strategy):
                play_out_turns(strategy, end, plan, Random(luck))
            else:
                play_on(strategy, end, plan[0], Random(luck))
            amounts, progress = odds.valuation.measure(end), odds.valuation.progress(end)
            outcomes.append(Outcome(odds.chances(end)[view.seat], amounts, progress))
        samples += 1
    return sorted(field, key=lambda appraisal: appraisal.chance.mean, reverse=True)


def _plans(
    strategy: AnyStrategy, state: AnyState, including: Sequence[Hashable], most: int, rng: Random
) -> list[Turn]:
    if plans_turns(strategy):
        plans = [turn for _, turn in unlike(best_turns(strategy, state, _BEAM, rng), most)]
    else:
        rated = sorted(strategy.rate(state, _FORESIGHT), key=lambda pair: pair[0], reverse=True)
        plans = [(action,) for _, action in rated[:most]]
    for action in including:
        if all(plan[0] != action for plan in plans):
            plans.append((action, *_rest_of_turn(strategy, state, action, rng)))
    return plans


def _rest_of_turn(strategy: AnyStrategy, state: AnyState, action: Hashable, rng: Random) -> Turn:
    after = state.copy()
    after.apply(action)
    if plans_turns(strategy) and after.actor == state.actor:
        return best_turns(strategy, after, _BEAM, rng)[0][1]
    return ()
