"""What the bots of Mission to Planet Hexx value."""

from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.table import Table

_KEENNESS = {Verb.UPLOAD: 3.0, Verb.COLLECT: 3.0, Verb.MOVE: 1.0, Verb.PLACE: 1.0, Verb.PASS: -1.0}


class HexxStrategy:
    def rate(self, state: Table, foresight: int = 1) -> list[tuple[float, Action]]:
        return [(_KEENNESS.get(action.verb, 0.0), action) for action in state.actions()]

    def value(self, state: Table, seat: int) -> float:
        return state.players[seat].uploaded

    def horizon(self, state: Table) -> int:
        return state.round
