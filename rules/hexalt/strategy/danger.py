"""How likely a marble is to be pushed or crushed before its owner moves again.

Paths are estimated as straight lines, since the island is small and boats can sail round it.
"""

from functools import lru_cache
from typing import NamedTuple

from rules.hexalt.board import NOWHERE, Board
from rules.hexalt.queries import move_odds, reach_odds
from rules.hexalt.state import GameState

FAR = 13
"""More moves than any roll gives."""

_ENOUGH = {r: [move_odds(moves, reactor=r) for moves in range(FAR + 1)] for r in (False, True)}
_IN_RANGE = [reach_odds(distance) for distance in range(8)]


class Pushers(dict[int, tuple[int, int, int]]):
    """For each hex, the moves that one player's nearest three marbles need to reach it."""

    def __init__(self, board: Board, pushers: tuple[tuple[int, int], ...], reactor: bool) -> None:
        self._distance, self._pushers = board.distance, pushers
        self.odds = _ENOUGH[reactor]
        """The chance of rolling each number of moves, or more."""

    def __missing__(self, cell: int) -> tuple[int, int, int]:
        distance = self._distance[cell]
        costs = sorted([distance[at] + delay for at, delay in self._pushers] + [FAR] * 3)
        nearest = self[cell] = costs[0], costs[1], costs[2]
        return nearest


_cached_pushers = lru_cache(maxsize=512)(Pushers)


def pushers_of(state: GameState, seat: int, cells: list[int]) -> Pushers:
    """`cells` are the seat's marbles in play. Those in reserve come by boat."""
    player = state.players[seat]
    pushers = [(cell, 0) for cell in cells if cell != player.reactor]
    pushers += [(player.boat, 1 + player.sunk)] * min(player.reserve, 2)
    return _cached_pushers(state.board, tuple(pushers), player.reactor != NOWHERE)


class PushCosts(NamedTuple):
    """The fewest moves in which one player's marbles can do each thing to a rival marble."""

    single: int
    """Drown it with one push."""
    double: int
    """Drown it with two, by different marbles."""
    triple: int
    """Drown it with three."""
    topple: int
    """Push it to a lower stack, or onto a reactor."""


def push_costs(state: GameState, cell: int, seat: int, pushers: Pushers) -> PushCosts:
    """The costs for a marble on a tile. Any marble but the attacker's own blocks a push."""
    board, heights, marbles = state.board, state.heights, state.marbles
    around, height = board.neighbours[cell], heights[cell]
    single = double = triple = topple = FAR
    for index, side in enumerate(around):
        beyond = around[index - 3]
        if side in marbles and marbles[side].seat != seat:
            continue
        if beyond in marbles and marbles[beyond].seat != seat:
            continue
        # Pushing from the water costs a move more, for a tile or a detour by boat.
        cost = pushers[side][0] + 1 + (not heights[side] and side not in marbles)
        cost += beyond in marbles
        onto_reactor = heights[beyond] > 1 and state.reactor_at(beyond) is not None
        if cost < topple and (heights[beyond] < height or onto_reactor):
            topple = cost
        if not heights[beyond]:
            host = state.boat_at(beyond)
            if host in (None, seat) or state.players[host or 0].sunk:
                single = min(single, cost + (host == seat))
        elif cost < double and not onto_reactor:
            _, second, third = pushers[beyond]
            if 0 in board.ring[beyond](heights):
                double = min(double, cost + second + 1)
            else:
                triple = min(triple, cost + second + third + 2)
    return PushCosts(single, double, triple, topple)


def of_launch(state: GameState, rival: int, targets: list[int]) -> float:
    """The chance that a rival's waiting launch can crush one of these marbles."""
    distance = state.board.distance[state.players[rival].reactor]
    exposed = [
        distance[cell]
        for cell in targets
        if not state.marbles[cell].domed and state.reactor_at(cell) is None
    ]
    return _IN_RANGE[min([*exposed, len(_IN_RANGE) - 1])]
