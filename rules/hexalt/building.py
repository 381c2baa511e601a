"""Building tiles: outward over the ocean, and upward where the ground around is level."""

from functools import cache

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
    if not _is_strait(table.board.ring[cell](table.heights)):
        return []
    rim, trapped = table.board.rim, []
    for seat, player in enumerate(table.players):
        if player.boat not in rim and not player.out and not way_out(table, player.boat, cell):
            trapped.append(seat)
    return trapped


@cache
def _is_strait(ring: tuple[int, ...]) -> bool:
    """Whether land parts the water round a hex. If it does not, any path can go round."""
    return sum([not ring[side] and ring[side - 1] > 0 for side in range(6)]) > 1


def way_out(table: Table, start: int, dammed: int | None = None) -> tuple[int, ...]:
    """A shortest path of water from a hex to the rim, or none. Other boats do not block it."""
    board, heights, seen = table.board, table.heights, {start, dammed}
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
