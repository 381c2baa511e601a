"""The library's bots, for programs to play against."""

from collections.abc import Hashable
from math import isfinite
from random import Random

from engine.ai.level_settings import LEVEL_SETTINGS
from engine.ai.levels import BotMemory, Budget, choose
from rules import GAMES
from rules.core.contract import AnyView
from rules.core.errors import BadInputError, listed

_LEVELS = (*LEVEL_SETTINGS, "random", "ismcts")


class Bot:
    def __init__(self, level: str, budget: Budget, seed: int | None) -> None:
        self._level, self._budget = level, budget
        self._rng, self._memory = Random(seed), BotMemory()

    def choose(self, view: AnyView) -> Hashable:
        """Return a legal action for the view's seat, in any game."""
        game = next((game for game in GAMES.values() if isinstance(view, game.view)), None)
        if game is None:
            raise BadInputError("A bot chooses from a view, such as state.view(state.actor).")
        if not view.actions():
            raise BadInputError("It is not this seat's turn, so there is no action to choose.")
        seed = self._rng.getrandbits(48)
        return choose(game.strategy, self._level, view, seed, self._budget, self._memory)


def new_bot(
    level: str, think: float = 1.0, work: int | None = None, seed: int | None = None
) -> Bot:
    """Return a bot. With `work` and `seed`, the same views always get the same actions."""
    if level not in _LEVELS:
        raise BadInputError(f"A bot's level is {listed(_LEVELS)}, not {level!r}.")
    if not (isfinite(think) and think > 0):
        raise BadInputError(f"think is a number of seconds above 0, not {think!r}.")
    if work is not None and work < 1:
        raise BadInputError(f"work is a number of playouts from 1, not {work!r}.")
    return Bot(level, Budget(think, work), seed)
