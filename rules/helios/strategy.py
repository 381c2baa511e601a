"""What a Helios bot values."""

from rules.helios.actions import PASS, Action
from rules.helios.state import HeliosState


class HeliosStrategy:
    def rate(self, state: HeliosState) -> list[tuple[float, Action]]:
        return [(0.0 if action == PASS else 1.0, action) for action in state.actions()]

    def value(self, state: HeliosState, seat: int) -> float:
        scores = state.scores()
        return scores[seat] - max(scores[rival] for rival in state.rivals(seat))

    def horizon(self, state: HeliosState) -> int:
        return state.round
