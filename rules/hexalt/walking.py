"""Walking, and walking into a rival: the push."""

from rules.core.events import Events
from rules.hexalt import glory, reactors
from rules.hexalt.actions import Action
from rules.hexalt.boats import SUNK
from rules.hexalt.events import Drowned, Ground, Pushed, Walked
from rules.hexalt.table import Marble, Table

PUSHED_ALREADY = "This marble has already pushed that one this turn. Another of yours could."

_STACKS = (Ground.TILE, Ground.TWO_STACK, Ground.THREE_STACK)


def ground(table: Table, cell: int) -> Ground:
    """What would hold a marble up on a hex. A sunk boat holds nothing."""
    if height := table.heights[cell]:
        return _STACKS[height - 1] if table.reactor_at(cell) is None else Ground.REACTOR
    owner = table.boat_at(cell)
    return Ground.OCEAN if owner is None or table.players[owner].sunk else Ground.BOAT


def stuck_refusal(table: Table, origin: int) -> str | None:
    """Why no marble can leave a hex this turn."""
    marble = table.marbles.get(origin)
    if marble is None or marble.seat != table.turn:
        return "Choose one of your own marbles."
    if marble.domed:
        return "A marble under a dome stays put until your next turn."
    if marble.exalted and origin == table.mover.reactor:
        return "Your exalted marble stays on the reactor until it launches."
    return None


def entry_refusal(table: Table, marble: Marble, cell: int) -> str | None:
    """Why a marble could not walk onto a hex, even from next to it."""
    if cell in table.marbles:
        return "There is a marble there already."
    if table.heights[cell]:
        if marble.exalted and table.reactor_at(cell) not in (None, marble.seat):
            return "An exalted marble may not enter a rival’s reactor."
        return None
    owner = table.boat_at(cell)
    if owner is None:
        return "A marble cannot walk on water. Build a tile there, or take your boat."
    if owner != marble.seat:
        return "You may board only your own boat."
    return SUNK if table.players[owner].sunk else None


def walk_refusal(table: Table, action: Action) -> str | None:
    return (
        stuck_refusal(table, action.origin)
        or entry_refusal(table, table.marbles[action.origin], action.cell)
        or _stride_refusal(table, action)
    )


def walk(table: Table, action: Action, events: Events) -> None:
    table.shift(action.origin, action.cell)
    if events is not None:
        events.append(Walked(table.turn, action.origin, action.cell, ground(table, action.cell)))
    if action.cell == table.mover.reactor:
        reactors.step_on(table, events)


def anchored_refusal(table: Table, cell: int) -> str | None:
    """Why the marble on a hex cannot be pushed from any side."""
    marble = table.marbles[cell]
    if marble.exalted:
        return "An exalted marble cannot be pushed."
    if marble.domed:
        return "A marble under a dome cannot be pushed."
    if not table.heights[cell]:
        return "A marble on a boat cannot be pushed."
    if table.reactor_at(cell) is not None:
        return "A marble on a reactor cannot be pushed."
    return None


def push_refusal(table: Table, action: Action) -> str | None:
    _, cell, origin, _ = action
    if reason := stuck_refusal(table, origin):
        return reason
    if cell not in table.marbles or table.marbles[cell].seat == table.turn:
        return "You can push only a rival’s marble."
    if reason := anchored_refusal(table, cell) or _stride_refusal(table, action):
        return reason
    if (origin, cell) in table.pushes:
        return PUSHED_ALREADY
    if table.board.beyond(origin, cell) in table.marbles:
        return "Another marble stands behind it, and blocks the push."
    return None


def push(table: Table, action: Action, events: Events) -> None:
    _, cell, origin, _ = action
    beyond = table.board.beyond(origin, cell)
    onto, victim = ground(table, beyond), table.marbles[cell].seat
    table.shift(cell, beyond)
    table.shift(origin, cell)
    table.pushes += ((cell, beyond),)
    if events is not None:
        events.append(Pushed(table.turn, origin, cell, beyond, victim, onto))
    if onto is Ground.OCEAN:
        glory.eliminate(table, beyond, Drowned, events)
        glory.settle(table, events)


def _stride_refusal(table: Table, action: Action) -> str | None:
    adjacent = table.board.distance[action.origin][action.cell] == 1
    return None if adjacent else "A marble advances one hex at a time."
