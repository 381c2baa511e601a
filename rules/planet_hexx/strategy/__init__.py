"""What the bots of Mission to Planet Hexx value: data, the hexes their file needs, and tempo."""

from rules.planet_hexx.actions import Action
from rules.planet_hexx.cards import EDGES, UPLOAD_COST
from rules.planet_hexx.strategy import choices, worth
from rules.planet_hexx.strategy.captain import Captain
from rules.planet_hexx.strategy.planner import Node, planner_for
from rules.planet_hexx.strategy.worth import Hand
from rules.planet_hexx.table import Table

POINTS = 3
"""The engine's points to one data."""


class HexxStrategy:
    def rate(self, state: Table, foresight: int = 1) -> list[tuple[float, Action]]:
        captain = Captain(state, state.actor, foresight)
        return [(POINTS * v, action) for v, action in choices.rate(state.pending[-1], captain)]

    def value(self, state: Table, seat: int) -> float:
        rivals = [_progress(state, rival, 1) for rival in state.rivals(seat)]
        threat = (max(rivals) + sum(rivals) / len(rivals)) / 2
        return POINTS * (_progress(state, seat, 2) - threat)

    def horizon(self, state: Table) -> int:
        """The number of the turn. Setting up counts as the first."""
        if state.first is None:
            return len(state.players)
        return state.round * len(state.players) + state.in_order(state.first).index(state.active)


def _progress(table: Table, seat: int, depth: int) -> float:
    """How far a seat has come, with so many actions of its next turn planned."""
    player = table.players[seat]
    filed = (UPLOAD_COST + worth.UPLOAD) * player.uploaded
    if player.uploaded == EDGES:
        return filed + 2 * worth.VICTORY
    hand = Hand(table, player)
    kept = sum(map(hand.scarcity, hand.keepers)) + UPLOAD_COST * len(hand.costs) - sum(hand.costs)
    start = Node(player.ship, player.landed, player.data, depth)
    return filed + kept + planner_for(table, hand).value(start, depth) - worth.ACTION * depth
