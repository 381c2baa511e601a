"""What the bots of Mission to Planet Hexx value: data, the hexes their file needs, and tempo."""

from rules.core.strategy import ExpectimaxStrategy
from rules.planet_hexx.actions import Action
from rules.planet_hexx.state import GameState
from rules.planet_hexx.strategy import branches, choices
from rules.planet_hexx.strategy.captain import Captain
from rules.planet_hexx.strategy.features import EVALUATION

POINTS = 3
"""The engine's points to one data."""


class HexxStrategy(ExpectimaxStrategy[GameState, Action]):
    evaluation = EVALUATION

    options = staticmethod(branches.options)
    outcomes = staticmethod(branches.outcomes)
    actions_left = staticmethod(branches.actions_left)
    key = staticmethod(branches.key)

    def rate(self, state: GameState, depth: int = 1) -> list[tuple[float, Action]]:
        captain = Captain(state, state.actor, depth)
        return [(POINTS * v, action) for v, action in choices.rate(state.pending[-1], captain)]

    def horizon(self, state: GameState) -> int:
        """The number of the turn. Setting up counts as the first."""
        if state.first is None:
            return len(state.players)
        return state.round * len(state.players) + state.in_order(state.first).index(state.active)
