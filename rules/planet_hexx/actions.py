"""The actions of seats and of chance. Each is a verb and a target."""

from collections.abc import Iterable
from enum import StrEnum
from functools import partial
from typing import NamedTuple

from rules.core.hexes import Hex
from rules.core.memo import Memo
from rules.planet_hexx.board import Galaxy
from rules.planet_hexx.pack import Pack


class Verb(StrEnum):
    """The values are written into saves."""

    PASS = "pass"
    """End the turn, stop the ship, or decline what is offered."""
    MOVE = "move"
    RESCUE = "rescue"
    COLLECT = "collect"
    """Take all the cubes that the planet allows, or with a target, only that many."""
    # The target is a card.
    PLACE = "place"
    UPLOAD = "upload"
    REFRESH = "refresh"
    EVENT = "event"
    SURPRISE = "surprise"
    DISCARD = "discard"
    SALVAGE = "salvage"
    DRAW = "draw"
    # The target is a tile.
    FLY = "fly"
    PICK = "pick"
    # The action has a cell, and the target is the hex's rotation.
    SITE = "site"
    # The target is a number.
    ROLL = "roll"
    FILE = "file"
    SIDE = "side"
    RIVAL = "rival"
    OPTION = "option"


class Action(NamedTuple):
    verb: Verb
    target: int = 0
    cell: Hex = (0, 0)


class ActionCache(Memo[int, Action]):
    """One verb's actions, by target. Each is made once, since making one is slow."""

    def __init__(self, verb: Verb) -> None:
        super().__init__(partial(Action, verb))

    def each(self, targets: Iterable[int]) -> list[Action]:
        return list(map(self.__getitem__, targets))


PLACES, UPLOADS, REFRESHES = map(ActionCache, (Verb.PLACE, Verb.UPLOAD, Verb.REFRESH))
EVENTS, DISCARDS, SALVAGES = map(ActionCache, (Verb.EVENT, Verb.DISCARD, Verb.SALVAGE))
DRAWS, FLIGHTS, PICKS = map(ActionCache, (Verb.DRAW, Verb.FLY, Verb.PICK))
SURPRISES, RIVALS = map(ActionCache, (Verb.SURPRISE, Verb.RIVAL))

PASS = Action(Verb.PASS)
MOVE = Action(Verb.MOVE)
RESCUE = Action(Verb.RESCUE)
COLLECT = Action(Verb.COLLECT)
FACES = tuple(Action(Verb.ROLL, face) for face in range(1, 7))

HAND_VERBS = Verb.PLACE, Verb.UPLOAD, Verb.REFRESH, Verb.EVENT, Verb.SURPRISE
CARD_VERBS = frozenset({*HAND_VERBS, Verb.DISCARD, Verb.SALVAGE, Verb.DRAW})


def site(cell: Hex, turn: int = 0) -> Action:
    return Action(Verb.SITE, turn, cell)


def _sites(turns: int) -> Memo[Hex, tuple[Action, ...]]:
    return Memo(lambda cell: tuple(site(cell, turn) for turn in range(turns)))


SITES = Memo(_sites)
"""For a hex with so many rotations, the actions that put it on each cell."""


def notation(action: Action, pack: Pack, galaxy: Galaxy) -> str:
    verb, target, (q, r) = action
    if verb in CARD_VERBS:
        return f"{verb} {pack.cards[target].name}"
    match verb:
        case Verb.PASS | Verb.MOVE | Verb.RESCUE | Verb.COLLECT if not target:
            return str(verb)
        case Verb.FLY | Verb.PICK:
            q, r = galaxy.cell(target)
            return f"{verb} {q},{r}"
        case Verb.SITE:
            return f"{verb} {q},{r} {target}"
        case Verb.FILE:
            return f"{verb} {pack.files[target].front.name}"
        case _:
            return f"{verb} {target}"
