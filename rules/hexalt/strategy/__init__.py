"""What a bot values in HEXALT, and the errands from which the engine builds its turn."""

from rules.hexalt.actions import END, Action, Plan
from rules.hexalt.reactors import overheating
from rules.hexalt.state import HexaltState
from rules.hexalt.strategy import worth
from rules.hexalt.strategy.errands import errands
from rules.hexalt.table import Phase

_FEW = 4


class HexaltStrategy:
    def plans(self, state: HexaltState, breadth: int) -> list[Plan]:
        return [plan for _, plan in errands(state, breadth)]

    def weigh(self, state: HexaltState, seat: int) -> tuple[float, float]:
        return worth.weigh(state, seat)

    def stop(self, state: HexaltState) -> Action | None:
        return END if state.phase is Phase.MOVE else None

    def rate(self, state: HexaltState, foresight: int = 1) -> list[tuple[float, Action]]:
        """Each first step by the best errand that it begins."""
        gains = {plan[0]: gain for gain, plan in reversed(errands(state, _FEW * foresight))}
        if state.phase is Phase.MOVE:
            gains[END] = -worth.kill_worth(state) * len(overheating(state))
        return [(gain, action) for action, gain in gains.items()]

    def value(self, state: HexaltState, seat: int) -> float:
        return self.weigh(state, seat)[0]

    def horizon(self, state: HexaltState) -> int:
        return state.round
