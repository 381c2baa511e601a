"""The exalted marble's jump from the reactor, and what it does where it comes down."""

from rules.core.events import Events
from rules.hexalt import glory
from rules.hexalt.actions import Action, Verb
from rules.hexalt.events import (
    BoatSunk,
    Crushed,
    DomeBroken,
    Landed,
    Launched,
    Returned,
    TileShattered,
)
from rules.hexalt.table import Marble, Phase, Table


def landing_refusal(table: Table, seat: int, cell: int) -> str | None:
    """Why the seat may not come down on a hex, whatever the range."""
    if table.reactor_at(cell) is not None:
        return "A launch cannot land on a reactor."
    if cell in table.marbles and table.marbles[cell].seat == seat:
        return "You cannot land on your own marble."
    if cell == table.players[seat].boat:
        return "You cannot land on your own boat."
    return None


def launch_refusal(table: Table, action: Action) -> str | None:
    if len(action.dice) != 1 or action.dice[0] not in table.dice:
        return "Choose one of your two dice as the range."
    distance = table.board.distance[table.mover.reactor][action.cell]
    if distance > action.dice[0]:
        return f"That is {distance} hexes from your reactor, and the range is {action.dice[0]}."
    return landing_refusal(table, table.turn, action.cell)


def launches(table: Table) -> list[Action]:
    """Every legal launch, those of the lower die first."""
    distances = table.board.distance[table.mover.reactor]
    return [
        Action(Verb.LAUNCH, cell, dice=(die,))
        for die in sorted(set(table.dice))
        for cell, distance in enumerate(distances)
        if distance <= die and not landing_refusal(table, table.turn, cell)
    ]


def moves_after(table: Table, die: int) -> int:
    """The moves left by this choice of range. A 1 made uranium, so it is never the moves."""
    return max(table.dice) if 1 in table.dice else sum(table.dice) - die


def launch(table: Table, action: Action, events: Events) -> None:
    seat, cell = table.turn, action.cell
    table.take(table.mover.reactor)
    table.phase, table.moves = Phase.MOVE, moves_after(table, action.dice[0])
    if events is not None:
        events.append(Launched(seat, table.mover.reactor, cell, table.moves))
    _strike(table, cell, events)
    if table.heights[cell] and cell not in table.marbles:
        table.marbles[cell] = Marble(seat)
        if events is not None:
            events.append(Landed(seat, cell))
    else:
        glory.send_home(table, seat, cell, Returned, events)
    glory.settle(table, events)


def _strike(table: Table, cell: int, events: Events) -> None:
    if victim := table.marbles.get(cell):
        if victim.domed:
            table.marbles[cell] = victim._replace(domed=False)
            if events is not None:
                events.append(DomeBroken(victim.seat, cell))
            return
        glory.eliminate(table, cell, Crushed, events)
    if table.heights[cell]:
        table.restack(cell, -1)
        if events is not None:
            events.append(TileShattered(table.turn, cell, table.heights[cell]))
    elif (owner := table.boat_at(cell)) is not None and not table.players[owner].sunk:
        table.players[owner].sunk = True
        if events is not None:
            events.append(BoatSunk(owner, cell))
