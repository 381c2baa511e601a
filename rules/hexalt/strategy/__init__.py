"""What a bot values in HEXALT, and the errands from which the engine builds its turn."""

from collections.abc import Hashable

from rules.core.strategy import BeamStrategy
from rules.hexalt import legal
from rules.hexalt.actions import END, Action, Plan
from rules.hexalt.contract import HexaltState
from rules.hexalt.reactors import overheating
from rules.hexalt.state import Phase
from rules.hexalt.strategy.errands import errands
from rules.hexalt.strategy.features import EVALUATION
from rules.hexalt.strategy.survey import kill_worth
from rules.hexalt.strategy.tastes import LEVEL_EVALUATIONS

_FEW = 4
_THOROUGH = 30
"""From this breadth on, every single step is tried too, so that no turn is out of reach."""


class HexaltStrategy(BeamStrategy[HexaltState, Action]):
    evaluation = EVALUATION
    level_evaluations = LEVEL_EVALUATIONS

    def plans(self, state: HexaltState, breadth: int) -> list[Plan]:
        plans = [plan for _, plan in errands(state, breadth)]
        if breadth >= _THOROUGH and state.phase is Phase.MOVE:
            plans += [(step,) for step in legal.steps(state)[:-1]]
        return plans

    def stop(self, state: HexaltState) -> Action | None:
        return END if state.phase is Phase.MOVE else None

    def wasteful(self, state: HexaltState) -> bool:
        """Overheating a doomed marble does deny a rival the glory."""
        return bool(overheating(state))

    def steps_left(self, state: HexaltState) -> int:
        return state.moves if state.phase is Phase.MOVE else 1 + sum(state.dice)

    def key(self, state: HexaltState) -> Hashable:
        players = [(p.boat, p.reserve, p.sunk, p.reactor, p.uranium, p.lost) for p in state.players]
        marbles, pushes = frozenset(state.marbles.items()), frozenset(state.pushes)
        return marbles, pushes, state.heights, tuple(players)

    def rate(self, state: HexaltState, depth: int = 1) -> list[tuple[float, Action]]:
        """Each first step by the best errand that it begins."""
        gains = {plan[0]: gain for gain, plan in reversed(errands(state, _FEW * depth))}
        if state.phase is Phase.MOVE:
            gains[END] = -kill_worth(state) * len(overheating(state))
        return [(gain, action) for action, gain in gains.items()]

    def horizon(self, state: HexaltState) -> int:
        """The number of the turn."""
        return state.round * len(state.players) + state.turn
