"""The candidate plans from which a bot builds its turn.

Each has a rough estimate of its gain, which only picks the few that are evaluated in full.
"""

from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter

from rules.hexalt import moves
from rules.hexalt.actions import PLACE, UNSINK, Action, Verb
from rules.hexalt.state import EXALT_COST, GameState, Phase
from rules.hexalt.strategy import attacks, construction
from rules.hexalt.strategy.heuristics import MOVE, NEW_MARBLE, SHORE, Candidate, Context, Walker


def candidates(state: GameState, breadth: int) -> list[Candidate]:
    """The most promising plans, best first. Each is legal, and fits in the moves left."""
    if state.phase is Phase.LAUNCH:
        return nlargest(breadth, attacks.launches(state), key=itemgetter(0))
    if not state.moves:
        return []
    context = Context(state, breadth)
    found = [*_steps_in_place(context), *attacks.pushes(context), *construction.groundwork(context)]
    found += [
        *construction.climbs(context),
        *construction.reactor_sites(context),
        *attacks.bridged_pushes(context),
    ]
    found += construction.summit_work(context)
    for walker in context.walkers:
        found += [*_walks(context, walker), *_visits(context, walker)]
    priced = [(gain - MOVE * len(plan), plan) for gain, plan in found if len(plan) <= state.moves]
    return nlargest(breadth, priced, key=itemgetter(0))


def _steps_in_place(context: Context) -> Iterator[Candidate]:
    """The steps that need no walking: unsink, knock a rival overboard, exalt and dome."""
    state, player = context.state, context.state.mover
    if player.sunk:
        yield 1.0, (UNSINK,)
    aboard = state.marbles.get(player.boat)
    if aboard and aboard.seat != state.turn and not moves.refusal(state, PLACE):
        yield context.kill + NEW_MARBLE, (PLACE,)
    if not player.uranium:
        return
    under_fire = any(
        state.is_primed(seat) for seat in range(state.board.seats) if seat != state.turn
    )
    for cell in context.mine:
        # Both are for a marble that stands very well or very badly.
        stakes = min(abs(context.hex_value(cell)), SHORE) if state.heights[cell] else 0
        for verb, gain in ((Verb.EXALT, 2.0), (Verb.DOME, context.kill if under_fire else -0.5)):
            if not moves.refusal(state, step := Action(verb, cell)):
                yield gain + stakes, (step,)


def _walks(context: Context, walker: Walker) -> Iterator[Candidate]:
    """Plans that go to higher or safer ground, back to the boat, or toward the island."""
    heights, boat, cost = context.state.heights, context.state.mover.boat, walker.routes.cost
    ashore = [cell for cell in cost if heights[cell] and cell not in context.reactors]
    places = [*ashore, boat] if ashore else list(cost)
    rated = [
        (context.hex_value(cell, exalted=walker.exalted) - MOVE * cost[cell], cell)
        for cell in places
        if cell in cost and (cost[cell] or walker.start)
    ]
    best = [cell for _, cell in nlargest(context.per_kind, rated)]
    if best and context.floor.get(best[0]) == 0:  # Only the shore is in reach, so consider waiting.
        best += [
            cell for cell in cost if cost[cell] and cell in context.fringe and not heights[cell]
        ][:1]
    for cell in best:
        yield context.hex_value(cell, exalted=walker.exalted) - walker.hex_value, walker.to(cell)


def _visits(context: Context, walker: Walker) -> Iterator[Candidate]:
    """Plans that go to the player's reactor, to launch or to collect uranium and step off."""
    state, player = context.state, context.state.mover
    if not walker.routes.cost.get(player.reactor):
        return
    path = walker.to(player.reactor)
    if walker.exalted:
        yield context.kill, path
        return
    if player.uranium + player.waiting >= EXALT_COST and state.exalted_of(state.turn) is None:
        yield context.kill, (*path, Action(Verb.EXALT, player.reactor))
    if player.waiting:
        exits = [
            (context.hex_value(near), near)
            for near in state.board.neighbours[player.reactor]
            if state.heights[near] and (near not in state.marbles or near == walker.origin)
        ]
        for hex_value, near in nlargest(context.per_kind, exits):
            gain = 0.5 + context.kill * player.waiting / 4 + min(hex_value - walker.hex_value, 1)
            yield gain, (*path, Action(Verb.WALK, near, player.reactor))
