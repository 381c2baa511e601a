"""Placing a marble aboard, sailing and unsinking."""

from rules.core.events import Events
from rules.hexalt import glory
from rules.hexalt.actions import Action
from rules.hexalt.events import Overboard, Placed, Sailed, Unsunk
from rules.hexalt.table import Marble, Table

SUNK = "Your boat is sunk. Unsink it first."


def place_refusal(table: Table, action: Action) -> str | None:
    player = table.mover
    if not player.reserve:
        return "You have no marble left in reserve."
    if player.sunk:
        return SUNK
    if aboard := table.marbles.get(player.boat):
        if aboard.exalted:
            return "An exalted marble is aboard, and it cannot be pushed overboard."
        if aboard.domed:
            return "The marble aboard is under a dome, and cannot be pushed overboard."
    return None


def place(table: Table, action: Action, events: Events) -> None:
    player = table.mover
    if taken := player.boat in table.marbles:
        glory.eliminate(table, player.boat, Overboard, events)
    player.reserve -= 1
    table.marbles[player.boat] = Marble(table.turn)
    if events is not None:
        events.append(Placed(table.turn, player.boat))
    if taken:
        glory.settle(table, events)


def moored_refusal(table: Table) -> str | None:
    """Why the boat cannot sail at all."""
    if table.mover.sunk:
        return SUNK
    if (aboard := table.marbles.get(table.mover.boat)) and aboard.domed:
        return "The marble aboard is under a dome, so the boat stays put."
    return None


def sail_refusal(table: Table, action: Action) -> str | None:
    if reason := moored_refusal(table):
        return reason
    if table.heights[action.cell]:
        return "A boat cannot sail over land."
    if table.boat_at(action.cell) is not None:
        return "There is a boat there already."
    if action.cell not in table.board.neighbours[table.mover.boat]:
        return "A boat sails one hex at a time."
    return None


def sail(table: Table, action: Action, events: Events) -> None:
    player = table.mover
    origin, player.boat = player.boat, action.cell
    if origin in table.marbles:
        table.shift(origin, action.cell)
    if events is not None:
        events.append(Sailed(table.turn, origin, action.cell))


def unsink_refusal(table: Table, action: Action) -> str | None:
    return None if table.mover.sunk else "Your boat is afloat."


def unsink(table: Table, action: Action, events: Events) -> None:
    table.mover.sunk = False
    if events is not None:
        events.append(Unsunk(table.turn, table.mover.boat))
