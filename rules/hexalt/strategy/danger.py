"""How likely a marble is to be pushed or crushed before its owner moves again.

Rivals' paths are taken as straight lines: the island is small, and boats go round it.
"""

from functools import lru_cache
from typing import NamedTuple

from rules.hexalt.actions import ROLLS
from rules.hexalt.board import NOWHERE, Board
from rules.hexalt.outlook import reach_odds
from rules.hexalt.state import GameState
from rules.hexalt.turns import moves_from

FAR = 13
"""More moves than any roll gives."""

_ENOUGH = {
    reactor: [
        sum(moves_from(roll.dice, reactor=reactor) >= moves for roll in ROLLS) / len(ROLLS)
        for moves in range(FAR + 1)
    ]
    for reactor in (False, True)
}
_IN_RANGE = [reach_odds(distance) for distance in range(8)]


class Gang(dict[int, tuple[int, int, int]]):
    """One player's pushers: for each hex, the moves that bring the nearest three to it."""

    def __init__(self, board: Board, pushers: tuple[tuple[int, int], ...], reactor: bool) -> None:
        self._distance, self._pushers = board.distance, pushers
        self.odds = _ENOUGH[reactor]
        """The chance of rolling each number of moves, or more."""

    def __missing__(self, cell: int) -> tuple[int, int, int]:
        distance = self._distance[cell]
        costs = sorted([distance[at] + delay for at, delay in self._pushers] + [FAR] * 3)
        nearest = self[cell] = costs[0], costs[1], costs[2]
        return nearest


_gang = lru_cache(maxsize=512)(Gang)


def gang(state: GameState, seat: int, cells: list[int]) -> Gang:
    """`cells` are the seat's marbles in play. Those in reserve come by boat."""
    player = state.players[seat]
    pushers = [(cell, 0) for cell in cells if cell != player.reactor]
    pushers += [(player.boat, 1 + player.sunk)] * min(player.reserve, 2)
    return _gang(state.board, tuple(pushers), player.reactor != NOWHERE)


class Peril(NamedTuple):
    """The fewest moves in which a gang can do each thing to a marble."""

    shove: int
    """Drown it with one push."""
    relay: int
    """Drown it with two, by different marbles."""
    chain: int
    """Drown it with three."""
    topple: int
    """Push it to a lower stack, or onto a reactor."""


def peril(state: GameState, cell: int, seat: int, pushers: Gang) -> Peril:
    """For a marble on a tile. Any marble but the pushers' own blocks a push, or a side."""
    board, heights, marbles = state.board, state.heights, state.marbles
    around, height = board.neighbours[cell], heights[cell]
    shove = relay = chain = topple = FAR
    for index, side in enumerate(around):
        beyond = around[index - 3]
        if side in marbles and marbles[side].seat != seat:
            continue
        if beyond in marbles and marbles[beyond].seat != seat:
            continue
        # To push from the water takes a tile, or a way round by boat.
        cost = pushers[side][0] + 1 + (not heights[side] and side not in marbles)
        cost += beyond in marbles
        onto_reactor = heights[beyond] > 1 and state.reactor_at(beyond) is not None
        if cost < topple and (heights[beyond] < height or onto_reactor):
            topple = cost
        if not heights[beyond]:
            host = state.boat_at(beyond)
            if host in (None, seat) or state.players[host or 0].sunk:
                shove = min(shove, cost + (host == seat))
        elif cost < relay and not onto_reactor:
            _, second, third = pushers[beyond]
            if 0 in board.ring[beyond](heights):
                relay = min(relay, cost + second + 1)
            else:
                chain = min(chain, cost + second + third + 2)
    return Peril(shove, relay, chain, topple)


def of_launch(state: GameState, rival: int, targets: list[int]) -> float:
    """The chance that a rival's waiting launch can crush one of these marbles."""
    distance = state.board.distance[state.players[rival].reactor]
    exposed = [
        distance[cell]
        for cell in targets
        if not state.marbles[cell].domed and state.reactor_at(cell) is None
    ]
    return _IN_RANGE[min([*exposed, len(_IN_RANGE) - 1])]
