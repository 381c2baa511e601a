"""How the bots judge Mission: Red Planet."""

from rules.red_planet.actions import SKIP, Action
from rules.red_planet.state import RedPlanetState


class RedPlanetStrategy:
    def rate(self, state: RedPlanetState, foresight: int = 1) -> list[tuple[float, Action]]:
        return [(-9.0 * (action == SKIP), action) for action in state.actions()]

    def value(self, state: RedPlanetState, seat: int) -> float:
        return state.scores()[seat]

    def horizon(self, state: RedPlanetState) -> int:
        return state.round
