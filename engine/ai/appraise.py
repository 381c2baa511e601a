"""What a coach needs to know about a decision. Views go in, and plain data comes out."""

from collections.abc import Callable, Hashable, Sequence
from math import inf, sqrt
from operator import itemgetter
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.ai.guess import best_guess
from engine.ai.levels import Budget
from engine.ai.odds import odds_of
from engine.ai.search import play_on
from engine.ai.turns import STYLES, Turn, best_turns, finish_turn, play_replies, unlike
from rules.core.contract import AnyState, AnyView
from rules.core.strategy import AnyStrategy, plans_turns

_FORESIGHT = 5
_FEWEST_SAMPLES = 2
_FOR_PLANNING = 0.25
"""The share of the budget that goes on finding whole turns to compare."""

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
    including: Sequence[Turn] = (),
    most: int = 4,
) -> list[Appraisal]:
    """The `most` likeliest moves on the viewer's turn, and the plans named, best first."""
    rng, spent, samples = Random(seed), budget.meter(), 0
    likely = _likely(strategy, view.sample(rng), most, rng, budget.meter(_FOR_PLANNING))
    field = [Appraisal(plan, []) for plan in dict.fromkeys([*including, *likely])]
    while samples < _FEWEST_SAMPLES or spent(samples * len(field)) < 1:
        guess, luck = best_guess(strategy, view, rng), rng.getrandbits(64)
        for plan, outcomes in field:
            outcomes.append(_outcome(strategy, guess.copy(), plan, Random(luck)))
        samples += 1
    return sorted(field, key=lambda appraisal: appraisal.chance.mean, reverse=True)


def _likely(
    strategy: AnyStrategy, state: AnyState, most: int, rng: Random, spent: Callable[[int], float]
) -> list[Turn]:
    if plans_turns(strategy):
        turns = best_turns(strategy, state, STYLES["hard"], rng, spent)
        return [turn for _, turn in unlike(turns, most)]
    rated = sorted(strategy.rate(state, _FORESIGHT), key=itemgetter(0), reverse=True)
    return [(action,) for _, action in rated[:most]]


def _outcome(strategy: AnyStrategy, state: AnyState, plan: Turn, rng: Random) -> Outcome:
    """A whole turn is described by the position that it leaves, and judged by the replies to it."""
    seat, odds = state.actor, odds_of(strategy)
    if plans_turns(strategy):
        finish_turn(strategy, state, plan, rng)
    else:
        play_on(strategy, state, plan[0], rng)
    amounts, progress = odds.valuation.measure(state), odds.valuation.progress(state)
    if plans_turns(strategy):
        play_replies(strategy, state, rng)
    return Outcome(odds.chances(state)[seat], amounts, progress)
