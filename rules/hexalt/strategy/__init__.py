"""HEXALT's strategy: a beam search over short plans, such as walking to a rival and pushing it."""

from collections.abc import Hashable

from rules.core.strategy import BeamStrategy
from rules.hexalt.actions import END, Action, Plan
from rules.hexalt.contract import HexaltState
from rules.hexalt.reactors import overheating
from rules.hexalt.state import Phase
from rules.hexalt.strategy.features import EVALUATION
from rules.hexalt.strategy.habits import HABITS
from rules.hexalt.strategy.heuristics import kill_value
from rules.hexalt.strategy.levels import LEVEL_EVALUATIONS
from rules.hexalt.strategy.planner import candidates

_FEW = 4
_THOROUGH = 30
"""From this breadth up, every single step is tried too, so that any turn can be found."""


class HexaltStrategy(BeamStrategy[HexaltState, Action]):
    evaluation = EVALUATION
    habits = HABITS
    level_evaluations = LEVEL_EVALUATIONS
    # The linear weights were fitted under the house rules of revision 1, and play today's badly.
    network_levels = ("hard", "expert")

    def plans(self, state: HexaltState, breadth: int) -> list[Plan]:
        plans = [plan for _, plan in candidates(state, breadth)]
        if breadth >= _THOROUGH and state.phase is Phase.MOVE:
            plans += [(step,) for step in state.actions()[:-1]]
        return plans

    def stop(self, state: HexaltState) -> Action | None:
        return END if state.phase is Phase.MOVE else None

    def wasteful(self, state: HexaltState) -> bool:
        """Overheating counts as waste, even though it can deny a rival the glory."""
        return bool(overheating(state))

    def steps_left(self, state: HexaltState) -> int:
        return state.moves if state.phase is Phase.MOVE else 1 + sum(state.dice)

    def key(self, state: HexaltState) -> Hashable:
        players = [(p.boat, p.reserve, p.sunk, p.reactor, p.uranium, p.lost) for p in state.players]
        marbles, pushes = frozenset(state.marbles.items()), frozenset(state.pushes)
        return marbles, pushes, state.heights, tuple(players)

    def rate(self, state: HexaltState, depth: int = 1) -> list[tuple[float, Action]]:
        """Rate each first step by the best candidate plan that begins with it."""
        gains = {plan[0]: gain for gain, plan in reversed(candidates(state, _FEW * depth))}
        if state.phase is Phase.MOVE:
            gains[END] = -kill_value(state) * len(overheating(state))
        return [(gain, action) for action, gain in gains.items()]

    def horizon(self, state: HexaltState) -> int:
        """The number of the turn."""
        return state.round * len(state.players) + state.turn
