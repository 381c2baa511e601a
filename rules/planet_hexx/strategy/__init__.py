"""The strategy of the bots, which value data, the hexes that their file needs, and actions."""

from rules.core.strategy import ExpectimaxStrategy
from rules.planet_hexx.actions import Action
from rules.planet_hexx.state import GameState
from rules.planet_hexx.strategy import branches, ratings
from rules.planet_hexx.strategy.assessor import Assessor
from rules.planet_hexx.strategy.features import EVALUATION
from rules.planet_hexx.strategy.habits import HABITS
from rules.planet_hexx.strategy.possibilities import every_outcome

POINTS = 3
"""How many of the engine's points one data is worth."""


class HexxStrategy(ExpectimaxStrategy[GameState, Action]):
    evaluation = EVALUATION
    habits = HABITS

    options = staticmethod(branches.options)
    outcomes = staticmethod(branches.outcomes)
    every_outcome = staticmethod(every_outcome)
    actions_left = staticmethod(branches.actions_left)
    key = staticmethod(branches.key)

    def rate(self, state: GameState, depth: int = 1) -> list[tuple[float, Action]]:
        assessor = Assessor(state, state.actor, depth)
        return [(POINTS * v, action) for v, action in ratings.rate(state.pending[-1], assessor)]

    def horizon(self, state: GameState) -> int:
        """The number of the turn. Setting up counts as the first."""
        if state.first is None:
            return len(state.players)
        return state.round * len(state.players) + state.in_order(state.first).index(state.active)
