"""How each level of bot chooses an action. A bot gets a view, never the state."""

import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from math import inf
from operator import itemgetter
from random import Random

from engine.ai.beam import Beam, beam_search
from engine.ai.evaluator import Evaluator, Rated
from engine.ai.evaluators import evaluator_for
from engine.ai.expectimax import expectimax
from engine.ai.ismcts import ismcts
from engine.ai.monte_carlo import monte_carlo
from engine.ai.plans import PlanCache
from engine.ai.policies import CachingPolicy
from engine.ai.time_manager import TimeManager, turn_of
from engine.stopwatch import Stopwatch
from rules.core.contract import AnyView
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


@dataclass(frozen=True, slots=True, kw_only=True)
class LevelSettings:
    depth: int = 5
    """The depth at which the strategy rates actions."""
    noise: float = 0
    """The most that is added at random to a rating. The unit is the early temperature."""
    share: float = 1
    """Its share of the budget."""
    most_playouts: float = inf
    """It stops after this many, even if it has time left."""
    candidates: int
    """How many of the best-rated actions it considers."""
    margin: float = 0.5
    """An action rated this far below the best is dropped, in the same unit."""
    rating_weight: float = 0.5
    """How much an action's rating counts beside its playouts."""
    playout_depth: int = 0
    """The depth of its own moves in playouts that share their moves. At 0, they share none."""
    beams: Sequence[Beam]
    """The passes of a beam search."""
    widths: Sequence[int] = (6, 3, 2, 2)
    """How many candidates each pass of an expectimax search has."""
    always_searches: bool = False
    """Whether it runs the first pass, which is quick, even when its turn is short of time."""


_ALL_BEAMS = [
    Beam(1, 10),
    *[Beam(width, 18) for width in (2, 3, 4, 6)],
    *[Beam(width, 30) for width in (2, 4, 6, 8, 12, 16, 24, 32)],
]
LEVEL_SETTINGS = {
    "easy": LevelSettings(
        depth=1, noise=0.8, margin=0.8, share=0.001, candidates=4, beams=[Beam(1, 3)]
    ),
    "normal": LevelSettings(share=0.01, candidates=4, beams=[Beam(1, 8)]),
    "hard": LevelSettings(
        most_playouts=12, candidates=3, playout_depth=1, beams=_ALL_BEAMS[:2], widths=(2,)
    ),
    "expert": LevelSettings(
        depth=THOROUGH,
        candidates=24,
        margin=1.5,
        rating_weight=0.2,
        playout_depth=3,
        beams=_ALL_BEAMS,
        widths=(8, 3, 2, 2),
        always_searches=True,
    ),
    "linear": LevelSettings(candidates=8, beams=_ALL_BEAMS),
}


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
) -> Hashable:
    """Return the action that a bot of this level takes.

    Pass the same `memory` to each call, so that a turn is planned once and stays within its
    time. An `evaluator` replaces the level's own, for instance to try one that is being trained.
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
        spent = budget.meter(share)
    match strategy:
        case BeamStrategy():
            plan = beam_search(strategy, evaluator, state, settings.beams, rng, spent)[0][1]
        case ExpectimaxStrategy() if spent and strategy.actions_left(state, view.seat) != 0:
            plan = expectimax(strategy, evaluator, state, settings.widths, spent)
            time_manager.spend(spent(0) if budget.work is None else 1)
        case _:
            rated = evaluator.rate(strategy, state, settings.depth)
            rated = _shortlist(rated, settings, evaluator.evaluation.temperature[0], rng)
            if spent and len(rated) > 1 and isinstance(strategy, MonteCarloStrategy):
                time_manager.spend()
                depth = settings.playout_depth
                policy = CachingPolicy(strategy, evaluator, view.seat, depth) if depth else None
                priors = [(settings.rating_weight * rating, action) for rating, action in rated]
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
