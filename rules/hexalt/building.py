"""Building tiles: outward over the ocean, and upward where the ground around is level."""

from rules.core.events import Events
from rules.hexalt.actions import Action
from rules.hexalt.board import TALLEST
from rules.hexalt.events import Built, BuiltThreeStack, BuiltTwoStack
from rules.hexalt.table import Table

ON_THE_RIM = "The rim stays ocean, so that boats can sail round."
UNSUPPORTED = "To raise a stack, all six neighbours must be at least as high as it is."
TRAPS_A_BOAT = "That would trap a boat: each must keep a path of water to the rim."

_BUILT = (Built, BuiltTwoStack, BuiltThreeStack)


def site_refusal(table: Table, cell: int) -> str | None:
    """Why nothing can be put on a hex."""
    if cell in table.marbles:
        return "There is a marble there. Build on an empty hex."
    if table.boat_at(cell) is not None:
        return "There is a boat there. Build on an empty hex."
    if table.reactor_at(cell) is not None:
        return "There is a reactor there, and it can never be moved or built on."
    if not table.in_reach(cell):
        return "You can build only next to one of your marbles."
    return None


def build_refusal(table: Table, action: Action) -> str | None:
    cell = action.cell
    if not table.supply:
        return "The supply has no tile left."
    if cell in table.board.rim:
        return ON_THE_RIM
    if reason := site_refusal(table, cell):
        return reason
    if table.heights[cell] == TALLEST:
        return f"A stack is at most {TALLEST} tiles high."
    if table.heights[cell]:
        return UNSUPPORTED if too_low(table, cell) else None
    return TRAPS_A_BOAT if trapped_by(table, cell) else None


def build(table: Table, action: Action, events: Events) -> None:
    table.supply -= 1
    table.restack(action.cell, 1)
    if events is not None:
        height = table.heights[action.cell]
        events.append(_BUILT[height - 1](table.turn, action.cell, height))


def too_low(table: Table, cell: int) -> list[int]:
    """The neighbours that keep a stack from rising."""
    heights = table.heights
    return [near for near in table.board.neighbours[cell] if heights[near] < heights[cell]]


def trapped_by(table: Table, cell: int) -> list[int]:
    """The seats whose boats a tile on this ocean hex would cut off from the rim."""
    wet = [not table.heights[near] for near in table.board.neighbours[cell]]
    if sum([wet[side] and not wet[side - 1] for side in range(6)]) < 2:
        return []  # the water around it is in one piece, so any path can go round
    return [
        seat
        for seat, player in enumerate(table.players)
        if not player.out and not way_out(table, player.boat, cell)
    ]


def way_out(table: Table, start: int, dammed: int | None = None) -> tuple[int, ...]:
    """A shortest path of water from a hex to the rim, or none. Other boats do not block it."""
    board, seen = table.board, {start, dammed}
    paths: list[tuple[int, ...]] = [(start,)]
    for path in paths:
        if path[-1] in board.rim:
            return path
        for near in board.neighbours[path[-1]]:
            if near not in seen and not table.heights[near]:
                seen.add(near)
                paths.append((*path, near))
    return ()
