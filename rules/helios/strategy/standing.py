"""How well each seat stands between rounds, and at the end."""

from rules.helios import scoring
from rules.helios.cards import Card
from rules.helios.state import HeliosState
from rules.helios.strategy import worth
from rules.helios.strategy.chart import Chart
from rules.helios.strategy.rivals import rivals_now
from rules.helios.strategy.sketch import sketch_of
from rules.helios.table import ROUNDS, Phase

_WIN = 4.0
_JETTISONED_CARD = 0.1


def lead(chart: Chart, state: HeliosState, seat: int) -> float:
    """The seat's lead over the average rival, so that no rival is singled out."""
    seats = range(len(state.players))
    if state.phase is Phase.OVER:
        winners = state.winners()
        prize = _WIN / len(winners) if seat in winners else 0
        standings: list[float] = [*state.scores()]
    else:
        prize, standings = 0, [_standing(chart, state, each) for each in seats]
    return prize + standings[seat] - worth.spite(state) * (sum(standings) - standings[seat])


def _standing(chart: Chart, state: HeliosState, seat: int) -> float:
    player, rounds_left = state.players[seat], min(ROUNDS - state.round + 1, ROUNDS - 1)
    rivals = rivals_now(state, seat)
    thrown_away = sum(card is not Card.DAMAGE for card in player.jettisoned)
    best = max(rival.technology for rival in rivals)
    return (
        scoring.territory(state, seat)
        - player.damage * worth.damage(rounds_left)
        - thrown_away * _JETTISONED_CARD
        + worth.tracks(player.military, player.technology, best, rounds_left)
        + worth.prospects(chart, sketch_of(state, chart, seat), rivals)
    )
