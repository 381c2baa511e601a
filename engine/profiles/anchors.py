"""The fixed rating of each level of bot, derived from the game's arena results."""

import tomllib
from functools import cache
from itertools import accumulate
from math import log

from engine.match.seats import LEVELS
from rules import find_game

EASY_RATING = 1000
SCALE = 400 / log(10)
"""The points for each unit of log odds. As in Elo, 400 points are odds of ten to one."""
_UNMEASURED_GAP = 150


@cache
def anchors(game: str) -> dict[str, float]:
    """Return each level's rating. A game with no ladder.toml gets evenly spaced levels."""
    weights = find_game(game).strategy.evaluation.weights_file
    path = weights and weights.with_name("ladder.toml")
    ladder = tomllib.loads(path.read_text("utf-8")) if path and path.exists() else {}
    gaps = [
        gap(row["wins"], row["rivals"]) if (row := ladder.get(level)) else _UNMEASURED_GAP
        for level in LEVELS[1:]
    ]
    return dict(zip(LEVELS, accumulate(gaps, initial=EASY_RATING), strict=True))


def gap(wins: float, rivals: int) -> float:
    """Return the lead in rating of a player who wins this share of games against equal rivals.

    A player whose odds against each rival are k to one wins k / (k + rivals) of the games.
    """
    return SCALE * log(rivals * wins / (1 - wins))
