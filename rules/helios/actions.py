"""What a seat, or chance, can do: a verb and the thing that it is done to."""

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
    # Done to a card.
    DRAW = "draw"
    PLAY = "play"
    RUSE = "ruse"
    JETTISON = "jettison"
    # Done to a hex.
    FLY = "fly"
    PUSH = "push"
    SETTLE = "settle"
    INVADE = "invade"
    RETREAT = "retreat"
    BARRAGE = "barrage"
    # Done to a seat.
    INITIATIVE = "initiative"
    BROADSIDE = "broadside"
    BLAST = "blast"
    # Done to a track, and to a faction.
    RAISE = "raise"
    FACTION = "faction"


class Action(NamedTuple):
    verb: Verb
    target: int = 0


PASS = Action(Verb.PASS)
RECON = Action(Verb.RECON)
BRACE = Action(Verb.BRACE)


def aimed(verb: Verb, targets: Iterable[int]) -> tuple[Action, ...]:
    """An action for each target from 0. Looking one up is far quicker than making it."""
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
