"""Candidate plans that attack rivals: pushes and launches."""

from collections.abc import Iterator
from heapq import nlargest

from rules.hexalt import plans
from rules.hexalt.actions import Action, Verb
from rules.hexalt.state import GameState
from rules.hexalt.strategy import construction
from rules.hexalt.strategy.heuristics import MOVE, Candidate, Context, kill_value


def launches(state: GameState) -> Iterator[Candidate]:
    """Prefer to crush a marble, especially the leader's, and otherwise a boat or high ground."""
    for cell, action in plans.landings(state).items():
        victim = state.marbles.get(cell)
        gain = 0.3 * state.heights[cell] + (state.boat_at(cell) is not None) - MOVE * action.dice[0]
        if victim and not victim.domed:
            gain += kill_value(state) + victim.exalted + state.players[victim.seat].glory / 10
        yield gain, (action,)


def pushes(context: Context) -> Iterator[Candidate]:
    """For each rival marble, the best few ways to push it."""
    state = context.state
    for cell in context.targets:
        ways, around = [], state.board.neighbours[cell]
        for index, side in enumerate(around):
            beyond = around[index - 3]
            gain = _push_gain(context, cell, beyond)
            for number, walker in enumerate(context.walkers):
                walk = walker.routes.cost.get(side, state.moves) + len(walker.start)
                if (
                    walk < state.moves
                    and (beyond not in state.marbles or beyond == walker.origin)
                    and (walker.origin, cell) not in state.pushes
                    and context.can_stop_at(walker, side)
                ):
                    ways.append((gain - MOVE * walk, gain, number, side))
        for _, gain, number, side in nlargest(context.per_kind, ways):
            yield gain, (*context.walkers[number].to(side), Action(Verb.PUSH, cell, side))


def bridged_pushes(context: Context) -> Iterator[Candidate]:
    """Where no tile lies behind a rival, build one there and push from it."""
    state = context.state
    heights, neighbours = state.heights, state.board.neighbours
    for cell in context.targets:
        around = neighbours[cell]
        for index, side in enumerate(around):
            beyond = around[index - 3]
            if heights[side] or beyond in state.marbles or context.floor.get(beyond):
                continue
            work = Action(Verb.BUILD, side), Action(Verb.PUSH, cell, side)
            for _, number, stand in sorted(construction.approaches(context, side, 3))[:1]:
                walker = context.walkers[number]
                plan = (*walker.to(stand), work[0], Action(Verb.WALK, side, stand), work[1])
                if plans.is_legal(state, plan):
                    yield _push_gain(context, cell, beyond), plan


def _push_gain(context: Context, cell: int, beyond: int) -> float:
    state = context.state
    heights, glories = state.heights, state.house.height_glory
    if not heights[beyond]:
        host = state.boat_at(beyond)
        return context.kill if host in (None, state.turn) or state.players[host].sunk else 0.5
    lands = 0 if beyond in context.reactors else glories[heights[beyond]]
    follow_up = len(context.walkers) > 1 and not context.floor[beyond]
    return 1.5 * (glories[heights[cell]] - lands) + 0.5 * context.kill * follow_up
