"""The reactor, and what its uranium buys: the exalted marble and the dome."""

from rules.core.events import Events
from rules.hexalt import building, glory
from rules.hexalt.actions import Action
from rules.hexalt.board import NOWHERE
from rules.hexalt.events import (
    Domed,
    DomeLifted,
    Exalted,
    Overheated,
    Primed,
    ReactorBuilt,
    UraniumCollected,
)
from rules.hexalt.table import DOME_COST, EXALT_COST, REACTOR_HEIGHT, Table


def reactor_refusal(table: Table, action: Action) -> str | None:
    if table.mover.reactor != NOWHERE:
        return "You have built your reactor, and it cannot be moved."
    if table.heights[action.cell] != REACTOR_HEIGHT:
        return f"A reactor goes on a stack of exactly {REACTOR_HEIGHT} tiles."
    return building.site_refusal(table, action.cell)


def build_reactor(table: Table, action: Action, events: Events) -> None:
    table.mover.reactor = action.cell
    if events is not None:
        events.append(ReactorBuilt(table.turn, action.cell))


def step_on(table: Table, events: Events) -> None:
    """A marble has walked onto its own reactor."""
    player = table.mover
    if count := player.waiting:
        player.uranium, player.waiting = player.uranium + count, 0
        if events is not None:
            events.append(UraniumCollected(table.turn, player.reactor, count))
    if events is not None and table.is_primed(table.turn):
        events.append(Primed(table.turn, player.reactor))


def overheating(table: Table) -> list[int]:
    """The marbles that would be lost if the turn ended now."""
    return [
        player.reactor
        for player in table.players
        if (marble := table.marbles.get(player.reactor))
        and marble.seat == table.turn
        and not marble.exalted
    ]


def overheat(table: Table, events: Events) -> None:
    if doomed := overheating(table):
        for cell in doomed:
            glory.eliminate(table, cell, Overheated, events)
        glory.settle(table, events)


def exalt_refusal(table: Table, action: Action) -> str | None:
    if table.exalted_of(table.turn) is not None:
        return "Your exalted marble is already in play."
    if reason := _purchase_refusal(table, action.cell, "Exalting", EXALT_COST):
        return reason
    if table.reactor_at(action.cell) not in (None, table.turn):
        return "An exalted marble may not stand on a rival’s reactor."
    return None


def exalt(table: Table, action: Action, events: Events) -> None:
    table.mover.uranium -= EXALT_COST
    table.marbles[action.cell] = table.marbles[action.cell]._replace(exalted=True)
    if events is not None:
        events.append(Exalted(table.turn, action.cell))
        if table.is_primed(table.turn):
            events.append(Primed(table.turn, action.cell))


def dome_refusal(table: Table, action: Action) -> str | None:
    if table.dome_of(table.turn) is not None:
        return "Your dome is already in place, until your next turn."
    return _purchase_refusal(table, action.cell, "A dome", DOME_COST)


def dome(table: Table, action: Action, events: Events) -> None:
    table.mover.uranium -= DOME_COST
    table.marbles[action.cell] = table.marbles[action.cell]._replace(domed=True)
    if events is not None:
        events.append(Domed(table.turn, action.cell))


def lift_dome(table: Table, events: Events) -> None:
    if (cell := table.dome_of(table.turn)) is not None:
        table.marbles[cell] = table.marbles[cell]._replace(domed=False)
        if events is not None:
            events.append(DomeLifted(table.turn, cell))


def _purchase_refusal(table: Table, cell: int, what: str, cost: int) -> str | None:
    if table.mover.uranium < cost:
        return f"{what} costs {cost} uranium, and you have {table.mover.uranium or 'none'}."
    if cell not in table.marbles or table.marbles[cell].seat != table.turn:
        return "Choose one of your own marbles."
    return None
