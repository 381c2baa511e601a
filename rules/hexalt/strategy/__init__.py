"""What a bot values in HEXALT."""

from rules.hexalt.actions import Action, Verb
from rules.hexalt.state import HexaltState


class HexaltStrategy:
    def rate(self, state: HexaltState, foresight: int = 1) -> list[tuple[float, Action]]:
        liking = {Verb.END: -9.0, Verb.PLACE: -8.0 if state.marbles_of(state.turn) else 9.0}
        return [(liking.get(action.verb, 0.0), action) for action in state.actions()]

    def value(self, state: HexaltState, seat: int) -> float:
        scores = state.scores()
        return scores.pop(seat) - max(scores)

    def horizon(self, state: HexaltState) -> int:
        return state.round
