"""How likely a marble is to be pushed or crushed before its owner moves again.

Rivals' paths are taken as straight lines: the island is small, and boats go round it.
"""

from functools import lru_cache
from typing import NamedTuple

from rules.hexalt.actions import ROLLS
from rules.hexalt.board import NOWHERE, Board
from rules.hexalt.outlook import reach_odds
from rules.hexalt.table import Table
from rules.hexalt.turns import moves_from

_MOST_MOVES = 12
_FAR = 99
_WILL = 0.9
"""The chance that a rival takes a push that it can reach."""
_TEAMWORK = 0.25
"""The chance that one rival pushes a marble to the shore for the next to finish."""
_BY_BOAT = 0.5
"""A push from the water needs the boat as well, which is seldom at hand."""

_ENOUGH_MOVES = {
    reactor: [
        sum(moves_from(roll.dice, reactor=reactor) >= moves for roll in ROLLS) / len(ROLLS)
        for moves in range(_MOST_MOVES + 2)
    ]
    for reactor in (False, True)
}
_IN_RANGE = [reach_odds(distance) for distance in range(8)]

_Gang = tuple[bool, tuple[tuple[int, int], ...]]
"""Whether a rival has a reactor, and for each marble its hex and the moves to get it there."""


class Danger(NamedTuple):
    drowned: float
    toppled: float
    """The chance of being pushed to a lower stack."""


SAFE = Danger(0, 0)


class Menace(dict[int, tuple[float, float]]):
    """For each hex, the chances that rivals can push from it, and can push twice near it."""

    def __init__(self, board: Board, gangs: tuple[_Gang, ...]) -> None:
        self._board, self._gangs = board, gangs

    def __missing__(self, cell: int) -> tuple[float, float]:
        distance = self._board.distance[cell]
        never_once = never_twice = 1.0
        for reactor, pushers in self._gangs:
            costs = sorted([distance[at] + delay + 1 for at, delay in pushers] + [_FAR, _FAR])
            enough = _ENOUGH_MOVES[reactor]
            once = _WILL * enough[min(costs[0], _MOST_MOVES + 1)]
            twice = _WILL * enough[min(costs[0] + costs[1] + 1, _MOST_MOVES + 1)]
            never_twice *= (1 - twice) * (1 - _TEAMWORK * once * (1 - never_once))
            never_once *= 1 - once
        odds = self[cell] = 1 - never_once, 1 - never_twice
        return odds


_menace = lru_cache(maxsize=256)(Menace)


def menace(table: Table, seat: int, fielded: list[list[int]]) -> Menace:
    """`fielded` holds the hexes of each seat's marbles."""
    gangs = []
    for rival, player in enumerate(table.players):
        if rival != seat and not player.out:
            pushers = [(cell, 0) for cell in fielded[rival]]
            if player.reserve:
                pushers.append((player.boat, 1 + player.sunk))
            if player.reserve > 1:
                pushers.append((player.boat, 1))
            gangs.append((player.reactor != NOWHERE, tuple(pushers)))
    return _menace(table.board, tuple(gangs))


def of_pushes(table: Table, cell: int, friends: list[int], threat: Menace) -> Danger:
    """For a marble on a tile. Its friends block pushes, and keep pushers from its sides."""
    heights, neighbours = table.heights, table.board.neighbours
    around, height = neighbours[cell], heights[cell]
    worst = total = toppled = falls = 0.0
    for index, side in enumerate(around):
        beyond = around[index - 3]
        if side in friends or beyond in friends:
            continue
        once, twice = threat[side]
        if not heights[side]:
            once *= _BY_BOAT
        if not heights[beyond]:
            twice = once
        else:
            for near in neighbours[beyond]:
                if not heights[near]:
                    break
            else:
                twice = 0
        total += twice
        if twice > worst:
            worst = twice
        if heights[beyond] < height:
            falls += once
            if once > toppled:
                toppled = once
    # Each open side adds a little, so that closing one of several counts for something.
    return Danger(0.76 * worst + 0.04 * total, 0.64 * toppled + 0.05 * falls)


def of_launch(table: Table, rival: int, targets: list[int]) -> float:
    """The chance that a rival's waiting launch can crush one of these marbles."""
    distance = table.board.distance[table.players[rival].reactor]
    exposed = [
        distance[cell]
        for cell in targets
        if not table.marbles[cell].domed and table.reactor_at(cell) is None
    ]
    return _IN_RANGE[min([*exposed, len(_IN_RANGE) - 1])]
