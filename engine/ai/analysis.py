"""Compares the moves of one decision for the coach. It takes a view and returns plain data."""

from collections.abc import Callable, Hashable, Sequence
from math import inf, sqrt
from operator import itemgetter
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.ai.beam import beam_search, distinct_turns
from engine.ai.evaluator import Evaluator
from engine.ai.evaluators import evaluator_for
from engine.ai.level_settings import LEVEL_SETTINGS
from engine.ai.levels import Budget
from engine.ai.lines import Outcome, play_line
from engine.ai.plans import Plan
from engine.ai.policies import CachingPolicy, Policy
from rules.core.contract import AnyState, AnyView
from rules.core.strategy import AnyStrategy, BeamStrategy

LEVEL = "expert"
"""The level of bot whose moves the coach suggests."""
_MOST_SAMPLES = 200
"""More would add little precision, and every line is kept in memory."""
_PLANNING_SHARE = 0.25
"""The share of the budget that is spent on finding whole turns to compare."""


class Estimate(NamedTuple):
    mean: float
    error: float
    """The standard error of the mean."""


class MoveAnalysis(NamedTuple):
    plan: Plan
    """The action, followed by the rest of the turn in a game whose turns are planned whole."""
    outcomes: list[Outcome]
    """One for each sample. Every move of a decision gets the same samples, in the same order."""

    @property
    def action(self) -> Hashable:
        return self.plan[0]

    @property
    def chance(self) -> Estimate:
        return estimate([outcome.chance for outcome in self.outcomes])

    def over(self, other: "MoveAnalysis") -> Estimate:
        """Return how much likelier this move is to win. Paired samples cancel most of the noise."""
        pairs = zip(self.outcomes, other.outcomes, strict=True)
        return estimate([mine.chance - theirs.chance for mine, theirs in pairs])


def estimate(values: Sequence[float]) -> Estimate:
    return Estimate(fmean(values), stdev(values) / sqrt(len(values)) if len(values) > 1 else inf)


def forecast(
    strategy: AnyStrategy, evaluator: Evaluator, view: AnyView, rng: Random, samples: int
) -> list[float]:
    """Return each seat's chance of winning, as far as the viewer can tell."""
    guesses = [evaluator.chances(strategy.guess(view, rng)) for _ in range(samples)]
    return [fmean(seat) for seat in zip(*guesses, strict=True)]


def analyse(
    strategy: AnyStrategy,
    view: AnyView,
    seed: int,
    budget: Budget,
    including: Sequence[Plan] = (),
    most: int = 4,
    fewest_samples: int = 2,
) -> list[MoveAnalysis]:
    """Play out the viewer's `most` likeliest moves and those in `including`. Best comes first."""
    evaluator, rng, spent, samples = evaluator_for(strategy), Random(seed), budget.meter(), 0
    state, plans = view.sample(rng), list[Plan]()
    likely = _likely_moves(strategy, evaluator, state, most, rng, budget.meter(_PLANNING_SHARE))
    for plan in [*including, *likely]:
        # The beginning of a plan that is in the list already is no alternative to it.
        if all(plan != other[: len(plan)] for other in plans):
            plans.append(plan)
    moves = [MoveAnalysis(plan, []) for plan in plans]
    policy = playout_policy(strategy, view.seat)
    while samples < fewest_samples or (samples < _MOST_SAMPLES and spent(samples * len(moves)) < 1):
        guess, dice_seed = strategy.guess(view, rng), rng.getrandbits(64)
        for plan, outcomes in moves:
            outcomes.append(play_line(strategy, evaluator, policy, guess, plan, Random(dice_seed)))
        samples += 1
    return sorted(moves, key=lambda move: move.chance.mean, reverse=True)


def playout_policy(strategy: AnyStrategy, seat: int) -> Policy:
    """The policy of the level's own playouts, so that the coach's lines are like the bot's."""
    return CachingPolicy(
        strategy, evaluator_for(strategy), seat, max(LEVEL_SETTINGS[LEVEL].playout_depth, 1)
    )


def _likely_moves(
    strategy: AnyStrategy,
    evaluator: Evaluator,
    state: AnyState,
    most: int,
    rng: Random,
    spent: Callable[[int], float],
) -> list[Plan]:
    if isinstance(strategy, BeamStrategy):
        turns = beam_search(strategy, evaluator, state, LEVEL_SETTINGS[LEVEL].beams, rng, spent)
        return [turn for _, turn in distinct_turns(turns, most)]
    rated = sorted(
        evaluator.rate(strategy, state, LEVEL_SETTINGS[LEVEL].depth),
        key=itemgetter(0),
        reverse=True,
    )
    return [(action,) for _, action in rated[:most]]
