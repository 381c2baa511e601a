"""What a challenge can count in HEXALT."""

from collections.abc import Sequence

from rules.core.events import Event
from rules.core.language import N_
from rules.core.stats import Stat, standing, times
from rules.hexalt import events
from rules.hexalt.board import TALLEST
from rules.hexalt.contract import HexaltView
from rules.hexalt.state import GameState


def _standing_on(state: GameState, seat: int, height: int) -> int:
    return sum(state.heights[cell] >= height for cell in state.marbles_of(seat))


def _rivals_left(state: GameState, seat: int) -> int:
    return sum(state.marbles_left(rival) for rival in range(len(state.players)) if rival != seat)


def _bounty(view: HexaltView, log: Sequence[Event]) -> int:
    return view.state.players[view.seat].bounty_glory


STATS = (
    standing("marbles", N_("Marbles left"), GameState.marbles_left),
    standing("ashore", N_("Marbles on land"), lambda state, seat: _standing_on(state, seat, 1)),
    standing("high", N_("Marbles on stacks"), lambda state, seat: _standing_on(state, seat, 2)),
    standing("summits", N_("Marbles on 3-stacks"), lambda s, seat: _standing_on(s, seat, TALLEST)),
    standing("rivals_left", N_("Rival marbles left"), _rivals_left),
    Stat("bounty", N_("Glory from eliminations"), _bounty, only_rises=True),
    times("marbles_lost", N_("Marbles lost"), events.Eliminated),
    times("pushes", N_("Pushes"), events.Pushed),
    times("tiles", N_("Tiles built"), events.Built),
    times("launches", N_("Launches"), events.Launched),
)
