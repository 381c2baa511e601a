"""Building tiles: outward over the ocean, and upward where the ground around is level."""

from functools import cache

from rules.core.events import Events
from rules.core.language import N_, _
from rules.hexalt.actions import Action
from rules.hexalt.board import TALLEST
from rules.hexalt.events import Built
from rules.hexalt.state import GameState

ON_THE_RIM = N_("The rim stays ocean, so that boats can sail round.")
UNSUPPORTED = N_("To raise a stack, all six neighbours must be at least as high as it is.")
TRAPS_A_BOAT = N_("That would trap a boat: each must keep a path of water to the rim.")
_MARBLE_THERE = N_("There is a marble there. Build on an empty hex.")
_BOAT_THERE = N_("There is a boat there. Build on an empty hex.")
_REACTOR_THERE = N_("There is a reactor there, and it can never be moved or built on.")
_OUT_OF_REACH = N_("You can build only next to one of your marbles.")


def site_refusal(state: GameState, cell: int) -> str | None:
    """Why nothing can be put on a hex."""
    if cell in state.marbles:
        return _MARBLE_THERE
    if state.boat_at(cell) is not None:
        return _BOAT_THERE
    if state.reactor_at(cell) is not None:
        return _REACTOR_THERE
    if not state.in_reach(cell):
        return _OUT_OF_REACH
    return None


def build_refusal(state: GameState, action: Action) -> str | None:
    cell = action.cell
    if not state.supply:
        return _("The supply has no tile left.")
    if cell in state.board.rim:
        return ON_THE_RIM
    if reason := site_refusal(state, cell):
        return reason
    if state.heights[cell] == TALLEST:
        return _("A stack is at most {tallest} tiles high.").format(tallest=TALLEST)
    if state.heights[cell]:
        return UNSUPPORTED if too_low(state, cell) else None
    return TRAPS_A_BOAT if trapped_by(state, cell) else None


def build(state: GameState, action: Action, events: Events) -> None:
    state.supply -= 1
    state.restack(action.cell, 1)
    if events is not None:
        events.append(Built(state.turn, action.cell, state.heights[action.cell]))


def too_low(state: GameState, cell: int) -> list[int]:
    """The neighbours that keep a stack from rising."""
    heights = state.heights
    return [near for near in state.board.neighbours[cell] if heights[near] < heights[cell]]


def trapped_by(state: GameState, cell: int) -> list[int]:
    """The seats whose boats a tile on this ocean hex would cut off from the rim."""
    if not is_strait(state.board.ring[cell](state.heights)):
        return []
    rim, trapped = state.board.rim, []
    for seat, player in enumerate(state.players):
        if player.boat not in rim and not player.out and not way_out(state, player.boat, cell):
            trapped.append(seat)
    return trapped


@cache
def is_strait(ring: tuple[int, ...]) -> bool:
    """Whether land splits the water round a hex in two. If not, any path can go round it."""
    return sum([not ring[side] and ring[side - 1] > 0 for side in range(6)]) > 1


def way_out(state: GameState, start: int, blocked: int | None = None) -> tuple[int, ...]:
    """A shortest path of water from a hex to the rim, or none. Other boats do not block it."""
    board, heights, seen = state.board, state.heights, {start, blocked}
    paths: list[tuple[int, ...]] = [(start,)]
    if start in board.rim:
        return paths[0]
    for path in paths:
        for near in board.neighbours[path[-1]]:
            if near in board.rim:
                return (*path, near)
            if not heights[near] and near not in seen:
                seen.add(near)
                paths.append((*path, near))
    return ()
