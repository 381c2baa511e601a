"""Losing marbles, winning glory, and the end of the game."""

from rules.core.contract import OVER
from rules.core.events import Events
from rules.hexalt.board import NOWHERE
from rules.hexalt.events import (
    BountyScored,
    Eliminated,
    GameEnded,
    HeightScored,
    KnockedOut,
    PutOff,
    Returned,
    WonByGlory,
    WonBySurvival,
)
from rules.hexalt.table import Phase, Table


def eliminate(table: Table, cell: int, how: type[Eliminated], events: Events) -> None:
    """A marble leaves the game. If it is a rival's, the player whose turn it is wins glory."""
    marble = table.take(cell)
    table.players[marble.seat].lost += 1
    if events is not None:
        events.append(how(marble.seat, cell, marble))
    if marble.seat != table.turn and (bounty := table.house.bounty):
        table.mover.bounty_glory += bounty
        if events is not None:
            events.append(BountyScored(table.turn, cell, bounty))


def send_home(table: Table, seat: int, cell: int, how: type[Returned], events: Events) -> None:
    """A marble that has left the board unharmed goes back to its reserve."""
    table.players[seat].reserve += 1
    if events is not None:
        events.append(how(seat, cell))


def perch(table: Table, seat: int) -> int | None:
    """The hex of the seat's highest marble. Reactors do not count."""
    standing = [cell for cell in table.marbles_of(seat) if table.reactor_at(cell) is None]
    return max(standing, key=table.heights.__getitem__, default=None)


def height_glory(table: Table, seat: int) -> int:
    """What the seat will score if its turn starts as things stand."""
    top = 0
    for cell, marble in table.marbles.items():
        if marble.seat == seat and table.heights[cell] > top and table.reactor_at(cell) is None:
            top = table.heights[cell]
    return table.house.height_glory[top]


def score_height(table: Table, events: Events) -> None:
    if glory := height_glory(table, table.turn):
        table.mover.height_glory += glory
        if events is not None and (cell := perch(table, table.turn)) is not None:
            events.append(HeightScored(table.turn, cell, glory))
        settle(table, events)


def settle(table: Table, events: Events) -> None:
    """After a loss or a gain of glory: knock out whoever has no marble, and see who has won."""
    for seat, player in enumerate(table.players):
        if not player.out and not table.marbles_left(seat):
            _knock_out(table, seat, events)
    survivors = [seat for seat, player in enumerate(table.players) if not player.out]
    if len(survivors) == 1:
        finish(table, WonBySurvival(survivors[0]), events)
    elif table.house.goal is not None and table.mover.glory >= table.house.goal:
        finish(table, WonByGlory(table.turn), events)


def finish(table: Table, ending: GameEnded, events: Events) -> None:
    table.phase, table.actor = Phase.OVER, OVER
    table.dice, table.moves, table.pushes = (), 0, ()
    if events is not None:
        events.append(ending)


def breakdown(table: Table) -> dict[str, list[int]]:
    if table.house.goal is None:
        return {"Marbles left": [table.marbles_left(seat) for seat in range(len(table.players))]}
    return {
        "From heights": [player.height_glory for player in table.players],
        "From eliminations": [player.bounty_glory for player in table.players],
    }


def _knock_out(table: Table, seat: int, events: Events) -> None:
    player = table.players[seat]
    cell = player.boat
    if cell in table.marbles:
        send_home(table, table.take(cell).seat, cell, PutOff, events)
    player.boat, player.sunk = NOWHERE, False
    if events is not None:
        events.append(KnockedOut(seat, cell))
