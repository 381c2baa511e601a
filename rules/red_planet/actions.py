"""The actions of players and of chance. Each is a verb with up to two arguments."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from rules.red_planet.board import UNKNOWN, ZONES, Board
from rules.red_planet.characters import Character
from rules.red_planet.pack import Resource


class Verb(StrEnum):
    """The values are written into saves. The comments name an action's `target` and `other`."""

    SKIP = "skip"
    RESEARCH = "research"
    CHOOSE = "choose"  # character, by chance for a neutral colour
    KEEP = "keep"  # card
    PLAY = "play"  # card
    BOARD = "board"  # dock
    SABOTAGE = "sabotage"  # dock
    REPLACE = "replace"  # dock, victim
    REDIRECT = "redirect"  # dock, zone
    MOVE = "move"  # zone, zone
    PICK = "pick"  # zone, owner: the first astronaut of a swap
    SWAP = "swap"  # zone, owner: the second
    SHOOT = "shoot"  # zone, victim
    REINFORCE = "reinforce"  # zone
    PROSPECT = "prospect"  # zone
    LAUNCH = "launch"  # dock
    SUPPLANT = "supplant"  # zone, victim
    DROP = "drop"  # zone
    PEEK = "peek"  # zone
    PLACE = "place"  # zone
    DESTINATION = "destination"  # zone, also by chance
    # By chance.
    SHIP = "ship"  # zone, seats
    ASTRONAUT = "astronaut"  # owner
    DRAW = "draw"  # card
    RESOURCE = "resource"  # resource


class Action(NamedTuple):
    verb: Verb
    target: int = 0
    other: int = 0


SKIP = Action(Verb.SKIP)
RESEARCH = Action(Verb.RESEARCH)


@cache
def grid(verb: Verb) -> tuple[tuple[Action, ...], ...]:
    """A cached table of a verb's actions, by target and other, since making an Action is slow."""
    return tuple(tuple(Action(verb, target, other) for other in ZONES) for target in ZONES)


def notation(action: Action, board: Board) -> str:
    verb, target, other = action
    zones = board.zones
    match verb:
        case Verb.CHOOSE:
            return f"{verb} {Character(target).title}"
        case Verb.KEEP | Verb.PLAY | Verb.DRAW:
            return f"{verb} {board.cards[target].name}"
        case Verb.BOARD | Verb.SABOTAGE | Verb.LAUNCH | Verb.ASTRONAUT:
            return f"{verb} {target}"
        case Verb.REPLACE:
            return f"{verb} {target}, {other}"
        case Verb.REDIRECT:
            return f"{verb} {target}, {zones[other]}"
        case Verb.MOVE:
            return f"{verb} {zones[target]}, {zones[other]}"
        case Verb.PICK | Verb.SWAP | Verb.SHOOT | Verb.SUPPLANT:
            return f"{verb} {zones[target]}, {other}"
        case Verb.REINFORCE | Verb.PROSPECT | Verb.DESTINATION | Verb.DROP | Verb.PEEK | Verb.PLACE:
            return f"{verb} {zones[target]}"
        case Verb.SHIP:
            return f"{verb} {other}" if target == UNKNOWN else f"{verb} {other}, {zones[target]}"
        case Verb.RESOURCE:
            return f"{verb} {Resource(target).title}"
        case _:
            return str(verb)
