"""Walking, and pushing a rival by walking into it."""

from rules.core.events import Events
from rules.core.language import N_, _
from rules.hexalt import reactors, scoring
from rules.hexalt.actions import Action
from rules.hexalt.boats import SUNK
from rules.hexalt.events import Drowned, Ground, Pushed, Walked
from rules.hexalt.state import GameState, Marble

PUSHED_ALREADY = N_("This marble has already pushed that one this turn. Another of yours could.")

_LAND = (Ground.TILE, Ground.STACK, Ground.STACK)
_EXALTED = N_("An exalted marble cannot be pushed.")
_DOMED = N_("A marble under a dome cannot be pushed.")
_BACKED = N_("Another marble stands behind it, and blocks the push.")
_ON_A_BOAT = N_("A marble on a boat cannot be pushed.")
_ON_A_REACTOR = N_("A marble on a reactor cannot be pushed.")


def ground(state: GameState, cell: int) -> Ground:
    """What a marble on this hex would stand on. A sunk boat counts as ocean."""
    if height := state.heights[cell]:
        return _LAND[height - 1] if state.reactor_at(cell) is None else Ground.REACTOR
    owner = state.boat_at(cell)
    return Ground.OCEAN if owner is None or state.players[owner].sunk else Ground.BOAT


def stuck_refusal(state: GameState, origin: int) -> str | None:
    """Why the marble on a hex cannot move this turn."""
    marble = state.marbles.get(origin)
    if marble is None or marble.seat != state.turn:
        return _("Choose one of your own marbles.")
    if marble.domed:
        return _("A marble under a dome stays put until your next turn.")
    if marble.exalted and origin == state.mover.reactor:
        return _("Your exalted marble stays on the reactor until it launches.")
    return None


def entry_refusal(state: GameState, marble: Marble, cell: int) -> str | None:
    """Why a marble could not walk onto a hex, even from next to it."""
    if cell in state.marbles:
        return _("There is a marble there already.")
    if state.heights[cell]:
        if marble.exalted and state.reactor_at(cell) not in (None, marble.seat):
            return _("An exalted marble may not enter a rival’s reactor.")
        return None
    owner = state.boat_at(cell)
    if owner is None:
        return _("A marble cannot walk on water. Build a tile there, or take your boat.")
    if owner != marble.seat:
        return _("You may board only your own boat.")
    return SUNK if state.players[owner].sunk else None


def walk_refusal(state: GameState, action: Action) -> str | None:
    return (
        stuck_refusal(state, action.origin)
        or entry_refusal(state, state.marbles[action.origin], action.cell)
        or _stride_refusal(state, action)
    )


def walk(state: GameState, action: Action, events: Events) -> None:
    _, cell, origin, _ = action
    state.shift(origin, cell)
    if events is not None:
        events.append(Walked(state.turn, origin, cell, ground(state, cell), state.heights[cell]))
    if cell == state.players[state.turn].reactor:
        reactors.step_on(state, events)


def anchored_refusal(state: GameState, cell: int) -> str | None:
    """Why the marble on a hex cannot be pushed from any side."""
    marble = state.marbles[cell]
    if marble.exalted:
        return _EXALTED
    if marble.domed:
        return _DOMED
    if not state.heights[cell]:
        return _ON_A_BOAT
    if state.reactor_at(cell) is not None:
        return _ON_A_REACTOR
    return None


def push_refusal(state: GameState, action: Action) -> str | None:
    cell, origin = action.cell, action.origin
    if reason := stuck_refusal(state, origin):
        return reason
    if cell not in state.marbles or state.marbles[cell].seat == state.turn:
        return _("You can push only a rival’s marble.")
    return (
        anchored_refusal(state, cell)
        or _stride_refusal(state, action)
        or blocked_push(state, origin, cell)
    )


def blocked_push(state: GameState, origin: int, cell: int) -> str | None:
    """Why a marble that is free to move cannot push the rival's marble beside it."""
    if (origin, cell) in state.pushes:
        return PUSHED_ALREADY
    return _BACKED if state.board.beyond(origin, cell) in state.marbles else None


def push(state: GameState, action: Action, events: Events) -> None:
    _, cell, origin, _ = action
    beyond = state.board.beyond(origin, cell)
    onto, victim = ground(state, beyond), state.marbles[cell].seat
    state.shift(cell, beyond)
    state.shift(origin, cell)
    state.pushes += ((cell, beyond),)
    if events is not None:
        events.append(Pushed(state.turn, origin, cell, beyond, victim, onto, state.heights[beyond]))
    if onto is Ground.OCEAN:
        scoring.eliminate(state, beyond, Drowned, events)
        scoring.settle(state, events)


def _stride_refusal(state: GameState, action: Action) -> str | None:
    adjacent = state.board.distance[action.origin][action.cell] == 1
    return None if adjacent else _("A marble advances one hex at a time.")
