"""Pathfinding for a ship that flies or is pushed."""

from collections.abc import Container
from typing import NamedTuple

from rules.helios.board import Board
from rules.helios.state import GameState

ASTEROID_COST = 2
_CACHE_SIZE = 1024


class Routes(NamedTuple):
    """The cheapest way to each hex within reach. The start is included, at no cost."""

    cost: dict[int, int]
    previous: dict[int, int]

    def path(self, cell: int) -> tuple[int, ...]:
        path = [cell]
        while path[-1] in self.previous:
            path.append(self.previous[path[-1]])
        return tuple(reversed(path))


def search(
    board: Board, start: int, points: int, ships: Container[int], slow: Container[int]
) -> Routes:
    """A route may end at one of `ships`, but never passes through one."""
    cost = {start: 0}
    previous: dict[int, int] = {}
    by_cost: list[list[int]] = [[start], *([] for _ in range(points))]
    for spent, cells in enumerate(by_cost):
        for cell in cells:
            total = spent + (ASTEROID_COST if cell in slow else 1)
            if total > points or cost[cell] < spent or (cell in ships and cell != start):
                continue
            for near in board.neighbours[cell]:
                if total < cost.get(near, points + 1):
                    cost[near] = total
                    previous[near] = cell
                    by_cost[total].append(near)
    return Routes(cost, previous)


def flights(state: GameState, seat: int, points: int) -> Routes:
    """The result is cached, so it must not be changed."""
    board, start = state.board, state.players[seat].ship
    gaps = board.distance[start]
    ships = [player.ship for player in state.players if 0 < gaps[player.ship] < points]
    found: Routes | None = board.routes.get(key := (start, points, *ships))
    if found is None:
        if len(board.routes) >= _CACHE_SIZE:
            board.routes.clear()
        found = board.routes[key] = search(board, start, points, ships, board.asteroids)
    return found


def pushes(state: GameState, seat: int, steps: int) -> Routes:
    """Asteroids do not slow a ship that is pushed."""
    return search(state.board, state.players[seat].ship, steps, state.rival_ships(seat), ())


def free_ends(state: GameState, seat: int, routes: Routes) -> list[int]:
    """The hexes, other than its own, where the seat's ship could stop."""
    return sorted(routes.previous.keys() - state.rival_ships(seat))
