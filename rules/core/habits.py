"""Habits are the kinds of move that a bot's style can favour or avoid, in any game."""

from collections.abc import Callable, Collection, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from rules.core.events import Event


class Habit(StrEnum):
    ATTACK = "attack"
    BUILD = "build"
    TRAVEL = "travel"
    RESEARCH = "research"
    GAMBLE = "gamble"


Style = Mapping[Habit, float]
"""How much a bot likes each habit, or dislikes it if negative. The plain bot's style is empty."""


class Habits(NamedTuple):
    """What the habits mean in one game. With the defaults, every style plays as the plain bot."""

    bonuses: Mapping[Habit, float] = {}
    """The points that a liking of 1 adds to the rating of a move."""
    of_action: Callable[[Any, Any], Collection[Habit]] = lambda state, action: ()
    """The habits of an action in a plan that starts from this state."""
    of_event: Callable[[Event], Habit | None] = lambda event: None
    """The habit that an event's seat has shown, as an onlooker sees it."""
    victim: Callable[[Event], int | None] = lambda event: None
    """The seat that an event harms."""
    planned: Callable[[Any, Style], Mapping[Any, float]] = lambda state, bonuses: {}
    """What these bonuses add to each action's rating, through the moves that it plans to make.

    A game needs this if its turn is mostly an ordering of the same moves. A bonus for making one
    of them now would only spoil the order.
    """
