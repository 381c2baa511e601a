"""Sharing out the thinking of one turn, however many decisions it holds."""

from collections.abc import Hashable
from dataclasses import dataclass, field

from rules.core.contract import AnyState
from rules.core.strategy import AnyStrategy

_A_TURN = 2.6
"""How many decisions' budgets a whole turn may take."""


def turn_of(strategy: AnyStrategy, state: AnyState) -> Hashable:
    return state.actor, getattr(strategy, "turn", strategy.horizon)(state)


@dataclass(slots=True)
class Purse:
    _turn: Hashable = None
    _spent: dict[int, float] = field(default_factory=dict)
    """By each decision's seed, so that one asked again after an undo is not charged twice."""
    _offer: tuple[int, float] = (0, 0)

    def open(self, turn: Hashable, seed: int) -> float:
        """The share of a full budget that this decision may take: half of what is left, at most."""
        if turn != self._turn:
            self._turn, self._spent = turn, {}
        share = self._spent.get(seed) or min(1, (_A_TURN - sum(self._spent.values())) / 2)
        self._offer = seed, share
        return share

    def spend(self, used: float = 1) -> None:
        """A search that ends early leaves the rest of its share for the later ones."""
        seed, share = self._offer
        self._spent[seed] = share * min(used, 1)
