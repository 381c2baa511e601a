"""How widely, deeply and carefully each level of bot searches."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from engine.ai.beam import Beam
from engine.ai.expectimax import Pass
from rules.core.strategy import THOROUGH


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
    passes: Sequence[Pass] = (Pass(6, 0), Pass(3, 1), Pass(2, 2), Pass(2, 3))
    """The passes of an expectimax search."""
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
        most_playouts=12, candidates=3, playout_depth=1, beams=_ALL_BEAMS[:2], passes=[Pass(2, 0)]
    ),
    "expert": LevelSettings(
        depth=THOROUGH,
        candidates=24,
        margin=1.5,
        rating_weight=0.2,
        playout_depth=3,
        beams=_ALL_BEAMS,
        # Positions in mid-turn are hard to judge, so it follows one line to the turn's end first.
        passes=[
            Pass(10, depth=0),
            Pass(5, depth=3, width=1, by_policy=True),
            Pass(4, depth=3, width=2, by_policy=True, starts_by=0.3),
            Pass(3, depth=3, width=4, by_policy=True, starts_by=0.25),
        ],
        always_searches=True,
    ),
    "linear": LevelSettings(candidates=8, beams=_ALL_BEAMS),
}
