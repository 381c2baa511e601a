"""Helpers for writing a lesson's position on the two-player board, and naming its hexes."""

from collections.abc import Hashable

from rules.core import hexes
from rules.hexalt.position import Position, Seat

_SPAN = range(-4, 5)
_HEXES = [f"{q},{r}" for q in _SPAN for r in _SPAN if hexes.distance((q, r), (0, 0)) in _SPAN]
"""The hexes in the board's order. Reading them from its map would slow the app's start."""
_SUPPLY = 57
"""All the tiles, including the seven of the starting island."""


def at(name: str) -> Hashable:
    """The name of a hex's hotspot."""
    return "hex", _HEXES.index(name)


def player(
    *,
    boat: str,
    reserve: int,
    glory: tuple[int, int],
    marbles: str = "",
    reactor: str = "",
    uranium: int = 2,
) -> Seat:
    """`glory` is the amount from land, with any head start, and the amount from eliminations."""
    return Seat(
        boat=boat,
        sunk=False,
        reserve=reserve,
        marbles=marbles.split(),
        exalted=None,
        dome=None,
        reactor=reactor or None,
        uranium_on_reactor=0,
        uranium=uranium,
        height_glory=glory[0],
        bounty_glory=glory[1],
    )


def island(*players: Seat, round: int, tiles: str, two_stacks: str) -> Position:
    """A position in which the learner is about to roll."""
    stacks = dict.fromkeys(tiles.split(), 1) | dict.fromkeys(two_stacks.split(), 2)
    supply = _SUPPLY - sum(stacks.values())
    return Position(
        round=round, turn=0, over=False, supply=supply, stacks=stacks, players=list(players)
    )
