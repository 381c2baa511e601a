"""The actions of the players and the dice, and how saves write them."""

from enum import StrEnum
from typing import NamedTuple

from rules.hexalt.board import NOWHERE, Board


class Verb(StrEnum):
    """The values are written into saves."""

    # With no hex.
    PLACE = "place"
    UNSINK = "unsink"
    END = "end"
    # To, or on, a hex.
    SAIL = "sail"
    BUILD = "build"
    REACTOR = "reactor"
    EXALT = "exalt"
    DOME = "dome"
    # To a hex, by the marble at an origin.
    WALK = "walk"
    PUSH = "push"
    # With dice: both that were rolled, or the one chosen as the range of a launch to a hex.
    ROLL = "roll"
    LAUNCH = "launch"


class Action(NamedTuple):
    verb: Verb
    cell: int = NOWHERE
    origin: int = NOWHERE
    dice: tuple[int, ...] = ()


Plan = tuple[Action, ...]
"""Steps that are played and undone together."""

PLACE = Action(Verb.PLACE)
UNSINK = Action(Verb.UNSINK)
END = Action(Verb.END)
FACES = range(1, 7)
ROLLS = tuple(Action(Verb.ROLL, dice=(one, other)) for one in FACES for other in FACES)


def notation(action: Action, board: Board) -> str:
    cells = (board.name(cell) for cell in (action.origin, action.cell) if cell != NOWHERE)
    return " ".join((action.verb, *map(str, action.dice), *cells))
