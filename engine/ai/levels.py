"""How each level of bot chooses. A bot gets a view, never the state."""

from collections.abc import Hashable
from dataclasses import dataclass
from random import Random

from rules.core.contract import AnyView
from rules.core.strategy import AnyStrategy


@dataclass(frozen=True, slots=True)
class Budget:
    """What `hard` may spend on one decision. The other levels take a share of it."""

    think: float = 1.0
    work: int | None = None
    """A count of play-outs in place of the clock, which makes a choice repeatable."""


def choose(strategy: AnyStrategy, level: str, view: AnyView, seed: int, budget: Budget) -> Hashable:
    rng = Random(seed)
    action: Hashable = rng.choice(view.actions())
    if level != "random":
        action = max(strategy.rate(view.sample(rng)), key=lambda r: r[0] + rng.random())[1]
    return action
