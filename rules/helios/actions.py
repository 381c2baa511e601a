"""The actions of a seat or of chance. Each is a verb and a target."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.helios.board import Board
from rules.helios.cards import Card
from rules.helios.factions import Faction
from rules.helios.levels import Track


class Verb(StrEnum):
    """The values are written into saves."""

    PASS = "pass"
    RECON = "recon"
    BRACE = "brace"
    # The target is a card.
    DRAW = "draw"
    PLAY = "play"
    RUSE = "ruse"
    JETTISON = "jettison"
    # The target is a hex.
    FLY = "fly"
    PUSH = "push"
    SETTLE = "settle"
    INVADE = "invade"
    RETREAT = "retreat"
    BARRAGE = "barrage"
    # The target is a seat.
    INITIATIVE = "initiative"
    BROADSIDE = "broadside"
    BLAST = "blast"
    # The target is a track or a faction.
    RAISE = "raise"
    FACTION = "faction"


class Action(NamedTuple):
    verb: Verb
    target: int = 0


PASS = Action(Verb.PASS)
RECON = Action(Verb.RECON)
BRACE = Action(Verb.BRACE)


def prebuilt(verb: Verb, targets: Iterable[int]) -> tuple[Action, ...]:
    """Prebuild an action for each target from 0, because a lookup is faster than making one."""
    return tuple(Action(verb, target) for target in targets)


def notation(action: Action, board: Board) -> str:
    verb, target = action
    match verb:
        case Verb.DRAW | Verb.PLAY | Verb.RUSE | Verb.JETTISON:
            return f"{verb} {Card(target).title}"
        case Verb.FLY | Verb.PUSH | Verb.SETTLE | Verb.INVADE | Verb.RETREAT | Verb.BARRAGE:
            return f"{verb} {board.name(target)}"
        case Verb.INITIATIVE | Verb.BROADSIDE | Verb.BLAST:
            return f"{verb} {target}"
        case Verb.RAISE:
            return f"{verb} {Track(target).title}"
        case Verb.FACTION:
            return f"{verb} {Faction(target).title}"
        case _:
            return str(verb)
