"""What a challenge can count in HEXALT."""

from rules.core.events import Event
from rules.core.language import N_
from rules.core.stats import standing, tally, times
from rules.hexalt import events
from rules.hexalt.board import TALLEST
from rules.hexalt.state import GameState


def _standing_on(state: GameState, seat: int, height: int) -> int:
    return sum(state.heights[cell] >= height for cell in state.marbles_of(seat))


def _rivals_lost(state: GameState, seat: int) -> int:
    return sum(player.lost for rival, player in enumerate(state.players) if rival != seat)


def _crushed_rival(event: Event, seat: int) -> bool:
    return isinstance(event, events.Crushed) and event.seat != seat


STATS = (
    standing("marbles", N_("Marbles left"), GameState.marbles_left),
    standing("ashore", N_("Marbles on land"), lambda state, seat: _standing_on(state, seat, 1)),
    standing("summits", N_("Marbles on 3-stacks"), lambda s, seat: _standing_on(s, seat, TALLEST)),
    standing("rivals_lost", N_("Rival marbles lost"), _rivals_lost),
    times("marbles_lost", N_("Marbles lost"), events.Eliminated),
    times("pushes", N_("Pushes"), events.Pushed),
    times("tiles", N_("Tiles built"), events.Built),
    times("launches", N_("Launches"), events.Launched),
    tally("crushed", N_("Rival marbles crushed"), _crushed_rival),
)
