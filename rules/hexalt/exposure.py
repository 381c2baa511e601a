"""How likely it is that a rival's next roll is enough to push a marble into the ocean."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.hexalt import moves, outlook, plans, reactors, turns, walking
from rules.hexalt.actions import PLACE, ROLLS, Action, Plan, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.events import Ground
from rules.hexalt.routes import Routes
from rules.hexalt.table import Phase, Table

_MOST_MOVES = max(sum(roll.dice) for roll in ROLLS)


class Exposure(NamedTuple):
    odds: float
    """The share of rolls that are enough."""
    rival: int
    relay: bool
    """It takes a second marble: to push again, or to be placed on top of it."""


def exposure(table: Table, cell: int) -> Exposure | None:
    """The rival who is likeliest to be able to eliminate a marble by pushing it next turn.

    It counts the shortest ways of one marble, or of two. Bridges, or a third, can make it worse.
    """
    if table.phase is Phase.OVER or walking.anchored_refusal(table, cell):
        return None
    found = []
    for rival in range(len(table.players)):
        if rival != table.marbles[cell].seat and outlook.will_roll(table, rival):
            needed, relay = _quickest(_about_to_move(table, rival), cell)
            found.append(Exposure(_odds_of_moves(table, rival, needed), rival, relay))
    return max((exposed for exposed in found if exposed.odds), default=None)


def _about_to_move(table: Table, seat: int) -> Table:
    table = table.copy()
    table.turn, table.phase, table.moves, table.pushes = seat, Phase.MOVE, _MOST_MOVES, ()
    reactors.lift_dome(table, None)
    return table


def _quickest(table: Table, cell: int) -> tuple[int, bool]:
    """The fewest moves that eliminate a marble, and whether they are a relay."""
    board, firsts = table.board, sorted(_pushes(table, cell, _MOST_MOVES), key=len)
    best = min((len(plan) for plan in firsts if _drowns(table, plan)), default=_MOST_MOVES + 1)
    alone = best
    for first in firsts:
        beyond = board.beyond(first[-1].origin, cell)
        if len(first) + 1 >= best:
            break
        if table.heights[beyond] and all(board.ring[beyond](table.heights)):
            continue
        pushed = plans.after(table, first)
        if beyond == pushed.mover.boat and not moves.refusal(pushed, PLACE):
            best = len(first) + 1
        elif beyond in pushed.marbles and not walking.anchored_refusal(pushed, beyond):
            seconds = _pushes(pushed, beyond, best - len(first) - 1, but=cell)
            best = min([best, *(len(first + plan) for plan in seconds if _drowns(pushed, plan))])
    return best, best < alone


def _pushes(table: Table, cell: int, limit: int, but: int = NOWHERE) -> Iterator[Plan]:
    """The shortest push from each side, by each marble `but` one, and by a new one."""
    board, boat = table.board, table.mover.boat
    starts: list[tuple[Plan, int]] = [((), marble) for marble in table.marbles_of(table.turn)]
    if boat not in table.marbles and not moves.refusal(table, PLACE):
        starts.append(((PLACE,), boat))
    for placing, origin in starts:
        if origin == but or len(placing) + board.distance[origin][cell] > limit:
            continue
        if not placing and walking.stuck_refusal(table, origin):
            continue
        exalted = not placing and table.marbles[origin].exalted
        routes = Routes(table, origin, limit - len(placing) - 1, exalted=exalted)
        for side in board.neighbours[cell]:
            beyond = board.beyond(side, cell)
            held = exalted and side == table.mover.reactor
            blocked = beyond in table.marbles and beyond != origin
            if side in routes.cost and not (held or blocked):
                yield (*placing, *routes.to(side), Action(Verb.PUSH, cell, side))


def _drowns(table: Table, push: Plan) -> bool:
    """The pusher's own boat may have sailed from behind the marble, or to there."""
    beyond = table.board.beyond(push[-1].origin, push[-1].cell)
    if table.heights[beyond]:
        return False
    if any(step.verb is Verb.SAIL for step in push):
        table = plans.after(table, push[:-1])
    return walking.ground(table, beyond) is Ground.OCEAN


def _odds_of_moves(table: Table, seat: int, needed: int) -> float:
    """A launch takes one of the dice."""
    reactor, primed = table.players[seat].reactor != NOWHERE, table.is_primed(seat)
    rolled = (max(r.dice) if primed else turns.moves_from(r.dice, reactor=reactor) for r in ROLLS)
    return sum(count >= needed for count in rolled) / len(ROLLS)
