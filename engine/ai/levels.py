"""How each level of bot chooses an action. A bot gets a view, never the state."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import inf
from operator import itemgetter
from random import Random

from engine.ai.beam import beam_search
from engine.ai.evaluator import Evaluator, Rated
from engine.ai.evaluators import evaluator_for
from engine.ai.expectimax import expectimax
from engine.ai.ismcts import ismcts
from engine.ai.level_settings import LEVEL_SETTINGS, LevelSettings
from engine.ai.monte_carlo import monte_carlo
from engine.ai.plans import PlanCache
from engine.ai.policies import CachingPolicy
from engine.ai.style import bias_of
from engine.ai.time_manager import TimeManager, turn_of
from engine.stopwatch import Stopwatch
from rules.core.contract import AnyView
from rules.core.habits import Style
from rules.core.strategy import (
    THOROUGH,
    AnyStrategy,
    BeamStrategy,
    ExpectimaxStrategy,
    MonteCarloStrategy,
)

# A shorter search than this is mostly noise, so the best-rated action is played instead.
_MIN_SECONDS = 0.02
_MIN_PLAYOUTS = 8
_LEAST_SHARE = 0.001
"""A very long turn can leave no time at all, which a meter cannot divide by."""


@dataclass(frozen=True, slots=True)
class Budget:
    """What a bot may spend on one decision. The weaker levels take a share of it."""

    think: float = 1.0
    """In seconds."""
    work: int | None = None
    """A number of playouts to use in place of the clock, which makes a choice repeatable."""
    cpu: bool = False
    """Whether to count only this process's CPU time, so that a busy machine changes nothing."""

    def meter(self, share: float = 1, most: float = inf) -> Callable[[int], float]:
        """Start spending a share of the budget, on at most this many playouts.

        The function that is returned takes the number of playouts so far, and gives the
        fraction of that share which is spent.
        """
        if self.work is not None:
            allowed = min(self.work * share, most)
            return lambda playouts: playouts / allowed
        clock = time.process_time if self.cpu else Stopwatch().elapsed
        seconds, start = self.think * share, clock()
        return lambda playouts: max((clock() - start) / seconds, playouts / most)

    def affords(self, share: float) -> bool:
        """Whether this share of the budget is enough for a useful search."""
        if self.work is not None:
            return self.work * share >= _MIN_PLAYOUTS
        return self.think * share >= _MIN_SECONDS


@dataclass(frozen=True, slots=True)
class BotMemory:
    """What a bot keeps from one decision of a turn to the next."""

    plans: PlanCache = field(default_factory=PlanCache)
    time: TimeManager = field(default_factory=TimeManager)


def choose(
    strategy: AnyStrategy,
    level: str,
    view: AnyView,
    seed: int,
    budget: Budget,
    memory: BotMemory | None = None,
    evaluator: Evaluator | None = None,
    style: Style | None = None,
) -> Hashable:
    """Return the action that a bot of this level takes.

    Pass the same `memory` to each call, so that a turn is planned once and stays within its
    time. An `evaluator` replaces the level's own, for instance to try one that is being trained.
    A `style` biases the choice towards some kinds of move.
    """
    if memory and (planned := memory.plans.pop(level, view)) is not None:
        return planned
    rng, actions = Random(seed), view.actions()
    if level == "random" or len(actions) == 1:
        action: Hashable = rng.choice(actions)
        return action
    if level == "ismcts":
        return ismcts(view, rng, budget.meter())
    settings, state = LEVEL_SETTINGS[level], view.sample(rng)
    evaluator = evaluator or evaluator_for(strategy, level)
    time_manager = memory.time if memory else TimeManager()
    share = settings.share * time_manager.allot(turn_of(strategy, state), seed)
    spent = budget.meter(share, settings.most_playouts) if budget.affords(share) else None
    if settings.always_searches and isinstance(strategy, ExpectimaxStrategy):
        spent = spent or budget.meter(max(share, _LEAST_SHARE))
    bias = bias_of(style, strategy.habits, state)
    match strategy:
        case BeamStrategy():
            plan = beam_search(strategy, evaluator, state, settings.beams, rng, spent, bias)[0][1]
        case ExpectimaxStrategy() if spent and strategy.actions_left(state, view.seat) != 0:
            passes, thorough = settings.passes, settings.depth >= THOROUGH
            plan = expectimax(strategy, evaluator, state, passes, spent, bias, thorough=thorough)
            time_manager.spend(spent(0) if budget.work is None else 1)
        case _:
            rated = evaluator.rate(strategy, state, settings.depth)
            extra = {action: bias((action,)) if bias else 0 for _, action in rated}
            rated = [(rating + extra[action], action) for rating, action in rated]
            rated = _shortlist(rated, settings, evaluator.evaluation.temperature[0], rng)
            if spent and len(rated) > 1 and isinstance(strategy, MonteCarloStrategy):
                time_manager.spend()
                depth = settings.playout_depth
                policy = CachingPolicy(strategy, evaluator, view.seat, depth) if depth else None
                # The bias counts in full, however little the level trusts its ratings.
                weight = settings.rating_weight
                priors = [(weight * r + (1 - weight) * extra[a], a) for r, a in rated]
                priors.sort(key=itemgetter(0), reverse=True)
                return monte_carlo(strategy, evaluator, view, priors, rng, spent, policy)
            return rated[0][1]
    if memory:
        memory.plans.store(level, state, plan)
    return plan[0]


def _shortlist(rated: list[Rated], level: LevelSettings, unit: float, rng: Random) -> list[Rated]:
    """Return the few best actions, best first. Ties are broken at random."""
    shuffled = rng.sample(rated, len(rated))
    few = sorted(shuffled, key=itemgetter(0), reverse=True)[: level.candidates]
    floor = few[0][0] - unit * level.margin
    noisy = [(r + unit * level.noise * rng.random(), action) for r, action in few if r > floor]
    return sorted(noisy, key=itemgetter(0), reverse=True)
