"""Shortest paths for one marble, on foot and in its own boat."""

from rules.hexalt.actions import Plan
from rules.hexalt.board import NOWHERE
from rules.hexalt.legal import action_table
from rules.hexalt.state import GameState


class Routes:
    """A breadth-first search from the player's marble or boat, which must be free to move."""

    __slots__ = ("_board", "_boat", "_heights", "_previous", "cost")

    def __init__(self, state: GameState, origin: int, limit: int, *, exalted: bool = False) -> None:
        player, heights, neighbours = state.mover, state.heights, state.board.neighbours
        boat = NOWHERE if player.sunk else player.boat
        closed = {*state.marbles, origin, *[p.boat for p in state.players if p.boat != boat]}
        if exalted:
            closed.update([p.reactor for p in state.players if p is not player])
        cost, previous = {origin: 0}, {}
        frontier, collecting = [origin], {player.reactor}
        for moves in range(1, limit + 1):
            reached = []
            for cell in frontier:
                if exalted and cell == player.reactor:
                    continue
                afloat = not heights[cell] and (cell != origin or cell == boat)
                for near in neighbours[cell]:
                    if near not in closed and (afloat or heights[near] or near == boat):
                        closed.add(near)
                        cost[near], previous[near] = moves, cell
                        reached.append(near)
            if player.waiting:
                # Of two equally short paths, prefer the one that collects uranium.
                collecting.update([cell for cell in reached if previous[cell] in collecting])
                reached.sort(key=collecting.__contains__, reverse=True)
            frontier = reached
        self.cost = cost
        """The moves to each hex within the limit, nearest first. The origin costs none."""
        self._previous: dict[int, int] = previous
        self._board, self._heights, self._boat = state.board, heights, boat

    def to(self, cell: int) -> Plan:
        steps, table = [], action_table(self._board)
        while (before := self._previous.get(cell)) is not None:
            on_foot = self._heights[cell] or cell == self._boat
            steps.append(table.walks[before][cell] if on_foot else table.sails[cell])
            cell = before
        return tuple(reversed(steps))
