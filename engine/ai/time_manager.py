"""Divides the thinking time of one turn among its decisions."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from rules.core.contract import AnyState
from rules.core.strategy import AnyStrategy

_BUDGETS_PER_TURN = 2.6
"""How many single decisions' budgets a whole turn may take."""


def turn_of(strategy: AnyStrategy, state: AnyState) -> Hashable:
    return state.actor, strategy.turn(state)


@dataclass(slots=True)
class TimeManager:
    _turn: Hashable = None
    _spent: dict[int, float] = field(default_factory=dict)
    """Keyed by each decision's seed, so that one asked again after an undo is not charged twice."""
    _allotted: tuple[int, float] = (0, 0)

    def allot(self, turn: Hashable, seed: int) -> float:
        """Return this decision's share of a full budget: at most half of what the turn has left."""
        if turn != self._turn:
            self._turn, self._spent = turn, {}
        share = self._spent.get(seed) or min(1, (_BUDGETS_PER_TURN - sum(self._spent.values())) / 2)
        self._allotted = seed, share
        return share

    def spend(self, used: float = 1) -> None:
        """Charge the turn for the fraction of the last allotment that the search used."""
        seed, share = self._allotted
        self._spent[seed] = share * min(used, 1)
