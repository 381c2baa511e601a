"""How each level of bot chooses. A bot gets a view, never the state."""

import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from random import Random

from engine.ai.expectimax import expectimax
from engine.ai.ismcts import ismcts
from engine.ai.purse import Purse, turn_of
from engine.ai.search import Rated, search
from engine.ai.turns import STYLES, Intent, best_turns
from engine.stopwatch import Stopwatch
from rules.core.contract import AnyView
from rules.core.strategy import AnyStrategy, plans_actions, plans_turns, valuation_of

_CANDIDATES = 4
_HOPELESS = 0.5
"""An action rated this much of the game's early `doubt` below the best is not worth a play-out."""
# A shorter search than this finds more noise than sense, so the rule of thumb stands.
_FEWEST_SECONDS = 0.02
_FEWEST_PLAYOUTS = 8


@dataclass(frozen=True, slots=True)
class Budget:
    """What `hard` may spend on one decision. The other levels take a share of it."""

    think: float = 1.0
    work: int | None = None
    """A count of play-outs in place of the clock, which makes a choice repeatable."""
    cpu: bool = False
    """Count this process's own time, so that a busy machine changes nothing."""

    def meter(self, share: float = 1) -> Callable[[int], float]:
        """Starting now, how much of a share of the budget is gone after n play-outs."""
        if self.work is not None:
            allowed = self.work * share
            return lambda playouts: playouts / allowed
        clock = time.process_time if self.cpu else Stopwatch().elapsed
        seconds, start = self.think * share, clock()
        return lambda _: (clock() - start) / seconds

    def affords(self, share: float) -> bool:
        if self.work is not None:
            return self.work * share >= _FEWEST_PLAYOUTS
        return self.think * share >= _FEWEST_SECONDS


@dataclass(frozen=True, slots=True)
class _Level:
    foresight: int
    whim: float
    """The most points by which it may misjudge an action."""
    share: float
    candidates: int = _CANDIDATES


_LEVELS = {
    "easy": _Level(foresight=1, whim=4, share=0.001),
    "normal": _Level(foresight=5, whim=0, share=0.01),
    "hard": _Level(foresight=5, whim=0, share=1, candidates=8),
}


def choose(
    strategy: AnyStrategy,
    level: str,
    view: AnyView,
    seed: int,
    budget: Budget,
    intent: Intent | None = None,
) -> Hashable:
    """A caller that keeps one `intent` between calls spares a planned turn from being rethought."""
    if intent and (planned := intent.recall(level, view)) is not None:
        return planned
    rng, actions = Random(seed), view.actions()
    if level == "random" or len(actions) == 1:
        action: Hashable = rng.choice(actions)
        return action
    if level == "ismcts":
        return ismcts(view, rng, budget.meter())
    style, state = _LEVELS[level], view.sample(rng)
    purse = intent.purse if intent else Purse()
    share = style.share * purse.open(turn_of(strategy, state), seed)
    spent = budget.meter(share) if budget.affords(share) else None
    if plans_turns(strategy):
        plan = best_turns(strategy, state, STYLES[level], rng, spent)[0][1]
    elif plans_actions(strategy) and spent and strategy.actions_left(state, view.seat) != 0:
        plan = expectimax(strategy, state, spent)
        purse.spend(spent(0) if budget.work is None else 1)
    else:
        window = style.whim or _HOPELESS * valuation_of(strategy).doubt[0]
        rated = _shortlist(strategy.rate(state, style.foresight), style, window, rng)
        if spent is None or len(rated) == 1 or plans_actions(strategy):
            return rated[0][1]
        purse.spend()
        return search(strategy, view, rated, rng, spent)
    if intent:
        intent.remember(level, state, plan)
    return plan[0]


def _shortlist(rated: list[Rated], style: _Level, window: float, rng: Random) -> list[Rated]:
    """The few best actions, best first. Ties fall at random, so that no seat is picked on."""

    def best_first(pairs: list[Rated]) -> list[Rated]:
        return sorted(pairs, key=lambda pair: pair[0], reverse=True)

    few, whim = best_first(rng.sample(rated, len(rated)))[: style.candidates], style.whim
    floor = few[0][0] - window
    return best_first([(r + whim * rng.random(), action) for r, action in few if r > floor])
