"""One look at the table for the player whose turn it is, shared by every kind of errand."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.hexalt import boats, walking
from rules.hexalt.actions import PLACE, Plan
from rules.hexalt.routes import Routes
from rules.hexalt.state import GameState

Errand = tuple[float, Plan]
"""A run of steps that gets something done, after a rough guess at its gain."""

MOVE = 0.22
"""What a move still in hand is likely to bring, in glory."""
SHORE = 2.0
"""The discomfort of a tile from which one push drowns."""
NEW_MARBLE = 0.8

_NEAR_SHORE = 0.5
_ABOARD = 0.7
_OFFING = 0.3
"""For each hex of water from the middle of the board."""
_FIRST_MARBLE = 2.0
_FORTRESS = 3
"""How many turns of height glory an exalted marble can count on."""


def kill_worth(state: GameState) -> float:
    return 4 if state.house.goal is None else 1 + state.house.bounty


class Runner(NamedTuple):
    """A marble that can move, or one that can be placed and then move."""

    origin: int
    start: Plan
    routes: Routes
    exalted: bool
    comfort: float
    """How good its present place is."""

    def to(self, cell: int) -> Plan:
        return self.start + self.routes.to(cell)


class Survey:
    def __init__(self, state: GameState, breadth: int) -> None:
        self.state, self.kill = state, kill_worth(state)
        self.each = 1 + breadth // 6
        """How many errands of one kind a marble may offer."""
        heights, neighbours = state.heights, state.board.neighbours
        self.floor = {
            cell: min([heights[near] for near in neighbours[cell]])
            for cell, height in enumerate(heights)
            if height
        }
        """For each hex of land, the height of its lowest neighbour."""
        self.fringe = {n for cell, low in self.floor.items() if not low for n in neighbours[cell]}
        """The hexes next to a shore tile."""
        self.reactors = {player.reactor for player in state.players}
        self.mine = state.marbles_of(state.turn)
        self.targets = [
            cell
            for cell in sorted(state.marbles)
            if cell not in self.mine and not walking.anchored_refusal(state, cell)
        ]
        """The rival marbles that can be pushed."""
        self.runners = list(self._runners())

    def comfort(self, cell: int, *, exalted: bool = False) -> float:
        """How good a hex is to end the turn on, at a glance."""
        state = self.state
        if cell in self.reactors:
            return -2 * self.kill
        if not (height := state.heights[cell]):
            return -_ABOARD - _OFFING * state.board.distance[state.board.middle][cell]
        if exalted:
            return _FORTRESS * state.house.height_glory[height]
        peril = _NEAR_SHORE * (cell in self.fringe) if self.floor[cell] else SHORE
        return state.house.height_glory[height] + self.floor[cell] / 10 - peril

    def can_stop_at(self, runner: Runner, cell: int) -> bool:
        """Whether the runner could do more from a hex. Its reactor would hold an exalted one."""
        return not (runner.exalted and cell == self.state.mover.reactor)

    def _runners(self) -> Iterator[Runner]:
        state, boat = self.state, self.state.mover.boat
        for cell in self.mine:
            if not walking.stuck_refusal(state, cell):
                exalted = state.marbles[cell].exalted
                routes = Routes(state, cell, state.moves, exalted=exalted)
                stowaway = not state.heights[cell] and cell != boat
                comfort = self.comfort(cell, exalted=exalted) - self.kill * stowaway
                yield Runner(cell, (), routes, exalted, comfort)
        if boat not in state.marbles and not boats.place_refusal(state, PLACE):
            comfort = -NEW_MARBLE - _ABOARD - _FIRST_MARBLE * (not self.mine)
            yield Runner(boat, (PLACE,), Routes(state, boat, state.moves - 1), False, comfort)
