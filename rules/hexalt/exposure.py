"""How likely it is that a rival's next roll is enough to push a marble into the ocean."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.hexalt import moves, plans, queries, reactors, walking
from rules.hexalt.actions import PLACE, ROLLS, Action, Plan, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.events import Ground
from rules.hexalt.routes import Routes
from rules.hexalt.state import GameState, Phase

_MOST_MOVES = max(sum(roll.dice) for roll in ROLLS)
_LIKELY = 0.25


class Exposure(NamedTuple):
    odds: float
    """The share of the rival's rolls that give enough moves."""
    rival: int
    relay: bool
    """Whether it takes a second marble, either to push again or to be placed on top."""


def at_risk(state: GameState, seat: int) -> dict[int, Exposure]:
    """The seat's marbles that are in enough danger to deserve a warning on the board."""
    exposures = {cell: exposure(state, cell) for cell in state.marbles_of(seat)}
    return {cell: e for cell, e in exposures.items() if e and e.odds >= _LIKELY}


def exposure(state: GameState, cell: int) -> Exposure | None:
    """The rival who is likeliest to be able to eliminate a marble by pushing it next turn.

    It considers attacks by one or two marbles. With new tiles or a third, the risk can be higher.
    """
    if state.phase is Phase.OVER or walking.anchored_refusal(state, cell):
        return None
    found = []
    for rival in range(len(state.players)):
        if rival != state.marbles[cell].seat and queries.will_roll(state, rival):
            needed, relay = _quickest(_about_to_move(state, rival), cell)
            odds = queries.move_odds(needed, reactor=state.players[rival].reactor != NOWHERE)
            if state.is_primed(rival):  # A launch uses up one of the dice.
                odds = queries.reach_odds(needed)
            found.append(Exposure(odds, rival, relay))
    return max((exposed for exposed in found if exposed.odds), default=None)


def _about_to_move(state: GameState, seat: int) -> GameState:
    state = state.copy()
    state.turn, state.phase, state.moves, state.pushes = seat, Phase.MOVE, _MOST_MOVES, ()
    reactors.lift_dome(state, None)
    return state


def _quickest(state: GameState, cell: int) -> tuple[int, bool]:
    """The fewest moves that eliminate a marble, and whether they need two attackers."""
    board, firsts = state.board, sorted(_pushes(state, cell, _MOST_MOVES), key=len)
    best = min((len(plan) for plan in firsts if _drowns(state, plan)), default=_MOST_MOVES + 1)
    alone = best
    for first in firsts:
        beyond = board.beyond(first[-1].origin, cell)
        if len(first) + 1 >= best:
            break
        if state.heights[beyond] and all(board.ring[beyond](state.heights)):
            continue
        pushed = plans.after(state, first)
        if beyond == pushed.mover.boat and not moves.refusal(pushed, PLACE):
            best = len(first) + 1
        elif beyond in pushed.marbles and not walking.anchored_refusal(pushed, beyond):
            seconds = _pushes(pushed, beyond, best - len(first) - 1, but=cell)
            best = min([best, *(len(first + plan) for plan in seconds if _drowns(pushed, plan))])
    return best, best < alone


def _pushes(state: GameState, cell: int, limit: int, but: int = NOWHERE) -> Iterator[Plan]:
    """The shortest push from each side, by a new marble and by each in play except `but`."""
    board, boat = state.board, state.mover.boat
    starts: list[tuple[Plan, int]] = [((), marble) for marble in state.marbles_of(state.turn)]
    if boat not in state.marbles and not moves.refusal(state, PLACE):
        starts.append(((PLACE,), boat))
    for placing, origin in starts:
        if origin == but or len(placing) + board.distance[origin][cell] > limit:
            continue
        if not placing and walking.stuck_refusal(state, origin):
            continue
        exalted = not placing and state.marbles[origin].exalted
        routes = Routes(state, origin, limit - len(placing) - 1, exalted=exalted)
        for side in board.neighbours[cell]:
            beyond = board.beyond(side, cell)
            held = exalted and side == state.mover.reactor
            blocked = beyond in state.marbles and beyond != origin
            if side in routes.cost and not (held or blocked):
                yield (*placing, *routes.to(side), Action(Verb.PUSH, cell, side))


def _drowns(state: GameState, push: Plan) -> bool:
    """Whether a push ends in the ocean, allowing for where the pusher's boat has sailed."""
    beyond = state.board.beyond(push[-1].origin, push[-1].cell)
    if state.heights[beyond]:
        return False
    if any(step.verb is Verb.SAIL for step in push):
        state = plans.after(state, push[:-1])
    return walking.ground(state, beyond) is Ground.OCEAN
