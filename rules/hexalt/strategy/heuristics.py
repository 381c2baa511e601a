"""Hand-written values, and the facts about a position that all candidate plans share."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.hexalt import boats, walking
from rules.hexalt.actions import PLACE, Plan
from rules.hexalt.routes import Routes
from rules.hexalt.state import GameState

Candidate = tuple[float, Plan]
"""A rough estimate of a plan's gain, and the plan."""

MOVE = 0.22
"""The likely value of an unspent move, in glory."""
SHORE = 2.0
"""The penalty for a tile from which one push ends in the ocean."""
NEW_MARBLE = 0.8

_NEAR_SHORE = 0.5
_ABOARD = 0.7
_OFFSHORE = 0.3
"""The penalty for each hex between a marble aboard and the middle of the board."""
_FIRST_MARBLE = 2.0
_FORTRESS = 3
"""How many turns of height glory an exalted marble can count on."""


def kill_value(state: GameState) -> float:
    return 4 if state.house.goal is None else 1 + state.house.bounty


class Walker(NamedTuple):
    """A marble that can move, or one that can be placed and then move."""

    origin: int
    start: Plan
    routes: Routes
    exalted: bool
    hex_value: float
    """The value of the hex that it starts on."""

    def to(self, cell: int) -> Plan:
        return self.start + self.routes.to(cell)


class Context:
    def __init__(self, state: GameState, breadth: int) -> None:
        self.state, self.kill = state, kill_value(state)
        self.per_kind = 1 + breadth // 6
        """How many plans of one kind a marble may offer."""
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
        self.walkers = list(self._walkers())

    def hex_value(self, cell: int, *, exalted: bool = False) -> float:
        """A rough value for ending the turn on a hex."""
        state = self.state
        if cell in self.reactors:
            return -2 * self.kill
        if not (height := state.heights[cell]):
            return -_ABOARD - _OFFSHORE * state.board.distance[state.board.middle][cell]
        if exalted:
            return _FORTRESS * state.house.height_glory[height]
        penalty = _NEAR_SHORE * (cell in self.fringe) if self.floor[cell] else SHORE
        return state.house.height_glory[height] + self.floor[cell] / 10 - penalty

    def can_stop_at(self, walker: Walker, cell: int) -> bool:
        """Whether the marble could move on from a hex. An exalted one must stay on its reactor."""
        return not (walker.exalted and cell == self.state.mover.reactor)

    def _walkers(self) -> Iterator[Walker]:
        state, boat = self.state, self.state.mover.boat
        for cell in self.mine:
            if not walking.stuck_refusal(state, cell):
                exalted = state.marbles[cell].exalted
                routes = Routes(state, cell, state.moves, exalted=exalted)
                on_rival_boat = not state.heights[cell] and cell != boat
                hex_value = self.hex_value(cell, exalted=exalted) - self.kill * on_rival_boat
                yield Walker(cell, (), routes, exalted, hex_value)
        if boat not in state.marbles and not boats.place_refusal(state, PLACE):
            hex_value = -NEW_MARBLE - _ABOARD - _FIRST_MARBLE * (not self.mine)
            yield Walker(boat, (PLACE,), Routes(state, boat, state.moves - 1), False, hex_value)
