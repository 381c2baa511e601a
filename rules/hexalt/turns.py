"""The order of a turn: score, lift the dome, roll, launch, move, overheat."""

from rules.core.contract import CHANCE
from rules.core.events import NOBODY, Events
from rules.hexalt import glory, launch, reactors
from rules.hexalt.actions import Action
from rules.hexalt.board import NOWHERE
from rules.hexalt.events import (
    HeldHeight,
    KeptReserve,
    LastRoundBegan,
    LaunchHeld,
    Rolled,
    RoundBegan,
    StayedAboard,
    TimeRanOut,
    TurnBegan,
    UraniumMade,
    Waited,
)
from rules.hexalt.table import Phase, Table


def moves_from(dice: tuple[int, ...], *, reactor: bool) -> int:
    """With a reactor, a 1 makes uranium instead of a move."""
    return max(dice) if reactor and 1 in dice else sum(dice)


def roll(table: Table, action: Action, events: Events) -> None:
    seat, player = table.turn, table.mover
    has_reactor, primed = player.reactor != NOWHERE, table.is_primed(seat)
    table.actor, table.dice = seat, action.dice
    if primed and launch.launches(table):
        table.phase = Phase.LAUNCH
    else:
        table.phase, table.moves = Phase.MOVE, moves_from(table.dice, reactor=has_reactor)
    if events is not None:
        events.append(Rolled(seat, table.dice, table.moves))
    if has_reactor and 1 in table.dice:
        player.waiting += 1
        if events is not None:
            events.append(UraniumMade(seat, player.reactor))
    if events is not None and primed and table.phase is Phase.MOVE:
        events.append(LaunchHeld(seat, player.reactor))


def idle(table: Table) -> bool:
    """Whether the player whose turn it is still has every move of the roll."""
    return table.moves == moves_from(table.dice, reactor=table.mover.reactor != NOWHERE)


def end_turn(table: Table, action: Action, events: Events) -> None:
    if events is not None and idle(table):
        events.append(_waiting(table))
    reactors.overheat(table, events)
    if table.phase is Phase.OVER:
        return
    following = (table.turn + 1) % len(table.players)
    while table.players[following].out:
        following = (following + 1) % len(table.players)
    new_round = following < table.turn
    if new_round and table.round == table.house.last_round:
        glory.finish(table, TimeRanOut(NOBODY), events)
        return
    table.turn, table.phase, table.actor = following, Phase.ROLL, CHANCE
    table.dice, table.moves, table.pushes = (), 0, ()
    table.round += new_round
    if events is not None:
        if new_round:
            last = table.round == table.house.last_round
            events.append((LastRoundBegan if last else RoundBegan)(NOBODY, table.round))
        events.append(TurnBegan(following))
    reactors.lift_dome(table, events)
    glory.score_height(table, events)


def _waiting(table: Table) -> Waited:
    seat, boat = table.turn, table.mover.boat
    mine = table.marbles_of(seat)
    if not mine:
        return KeptReserve(seat, boat)
    if mine == [boat]:
        return StayedAboard(seat, boat)
    highest = max(mine, key=lambda cell: (table.reactor_at(cell) is None, table.heights[cell]))
    return (HeldHeight if glory.height_glory(table, seat) else Waited)(seat, highest)
