"""What makes a seat likely to win, in the game's own words. The engine does the sums."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple


class Feature(NamedTuple):
    name: str
    """A noun that reads well after "your" and "Vega's", such as "territory"."""
    weight: float
    """What one of it is worth by hand, in points. Negative if it is bad to have."""
    up: str = ""
    """What a move does that raises it: "wins you territory". If empty, no hint speaks of it."""
    down: str = ""
    """What a move does that lowers it: "costs you territory"."""
    rather: str = ""
    """What a move does that is only better for it than another: "leaves you more territory"."""
    firm: bool = False
    """A fit leaves its weight alone. It is too slight to learn, and a wrong sign looks absurd."""


@dataclass(frozen=True, slots=True, eq=False)
class Valuation:
    features: tuple[Feature, ...]
    measure: Callable[[Any], Sequence[Sequence[float]]]
    """For each seat, an amount of each feature. Takes any state, from setup to the end."""
    progress: Callable[[Any], float]
    """From 0 as the game begins to 1 as it ends. Each weight slides from early to late with it."""
    doubt: tuple[float, float] = (4, 1)
    """Early and late, the lead in points that makes a seat e times as likely to win as a rival."""
    fitted: Path | None = None
    """Where weights fitted to self-play are kept. They replace the hand-written ones."""
    sureness: Mapping[int, float] = field(default_factory=dict)
    """By the number of seats, what a forecast multiplies strengths by, where that is not 1."""


BY_SCORE = Valuation(
    features=(Feature("score", 1, "gains you points", "costs you points"),),
    measure=lambda state: [(score,) for score in state.scores()],
    progress=lambda _: 0.5,
)
"""For a game that says nothing better."""
