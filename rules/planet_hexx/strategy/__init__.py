"""What the bots of Mission to Planet Hexx value: data, the hexes their file needs, and tempo."""

from rules.planet_hexx.actions import Action
from rules.planet_hexx.cards import EDGES, UPLOAD_COST
from rules.planet_hexx.strategy import choices, worth
from rules.planet_hexx.strategy.captain import Captain
from rules.planet_hexx.table import Table

POINTS = 3
"""The engine's points to one data."""


class HexxStrategy:
    def rate(self, state: Table, foresight: int = 1) -> list[tuple[float, Action]]:
        captain = Captain(state, state.actor, foresight)
        return [(POINTS * v, action) for v, action in choices.rate(state.pending[-1], captain)]

    def value(self, state: Table, seat: int) -> float:
        rivals = [_progress(state, rival) for rival in state.rivals(seat)]
        threat = (max(rivals) + sum(rivals) / len(rivals)) / 2
        return POINTS * (_progress(state, seat) - threat)

    def horizon(self, state: Table) -> int:
        """The number of the turn. Setting up counts as the first."""
        if state.first is None:
            return len(state.players)
        return state.round * len(state.players) + state.in_order(state.first).index(state.active)


def _progress(table: Table, seat: int) -> float:
    player = table.players[seat]
    filed = (UPLOAD_COST + worth.UPLOAD) * player.uploaded
    if player.uploaded == EDGES:
        return filed + worth.VICTORY
    captain = Captain(table, seat, foresight=1)
    hand = captain.hand
    kept = sum(map(hand.scarcity, hand.keepers)) + UPLOAD_COST * len(hand.costs) - sum(hand.costs)
    return filed + kept + captain.value(captain.node._replace(actions=0))
