"""Candidate plans that build: sea walls, stacks to climb, and the reactor."""

from collections.abc import Iterator
from heapq import nlargest

from rules.hexalt import building, plans
from rules.hexalt.actions import Action, Plan, Verb
from rules.hexalt.board import NOWHERE, TALLEST
from rules.hexalt.state import REACTOR_HEIGHT
from rules.hexalt.strategy import summits
from rules.hexalt.strategy.heuristics import MOVE, SHORE, Candidate, Context

_LONGEST_WALK = 4
"""The most moves to spend on walking to a building site."""
_LEVELLING = 0.3
_SUMMIT_TILE = 0.7


def groundwork(context: Context) -> Iterator[Candidate]:
    """Build beside a marble, to wall off the water or to level the ground for a stack."""
    state, heights, neighbours = (
        context.state,
        context.state.heights,
        context.state.board.neighbours,
    )
    for cell in context.mine if state.supply else ():
        height = heights[cell]
        sites = [
            (len([n for n in neighbours[near] if heights[n] > heights[near]]), near)
            for near in neighbours[cell]
            if not heights[near] or heights[near] <= min(context.floor[near], height, TALLEST - 1)
        ]
        builds = [Action(Verb.BUILD, near) for _, near in sorted(sites, reverse=True)]
        builds = [build for build in builds if not building.build_refusal(state, build)]
        wall = tuple(build for build in builds if height and not heights[build.cell])
        if len(wall) > 1 and plans.is_legal(state, wall):
            yield SHORE, wall
        for build in builds[: context.per_kind]:
            yield SHORE / len(wall) if build in wall else _LEVELLING, (build,)


def climbs(context: Context) -> Iterator[Candidate]:
    """Go next to a stack, raise it and step up."""
    heights, glories = context.state.heights, context.state.house.height_glory
    held = max([glories[heights[cell]] for cell in context.mine], default=0)
    ways = []
    for cell in context.floor:
        if _can_rise(context, cell):
            gain = 1.5 * max(glories[heights[cell] + 1] - held, _LEVELLING)
            for walk, number, stand in approaches(context, cell, 2):
                ways.append((gain - MOVE * walk, cell, number, stand))
    for gain, cell, number, stand in nlargest(context.per_kind + 1, ways):
        climb = Action(Verb.BUILD, cell), Action(Verb.WALK, cell, stand)
        yield gain + context.hex_value(cell) / 4, context.walkers[number].to(stand) + climb


def summit_work(context: Context) -> Iterator[Candidate]:
    """Go and lay tiles toward a 3-stack. If the exalted marble does so, it then walks back."""
    state = context.state
    standing = state.exalted_of(state.turn)
    if (
        standing is None
        or standing in context.reactors
        or not summits.expected_gain(state, standing)
    ):
        return
    sites = set(summits.lacking(state, standing) or ()) - {standing}
    sites = {cell for cell in sites if not state.heights[cell] or _can_rise(context, cell)}
    stands = {(n, stand) for cell in sites for _, n, stand in approaches(context, cell, 1)}
    ways = []
    for number, stand in stands:
        walker = context.walkers[number]
        beside = sites.intersection(state.board.neighbours[stand]).difference(state.marbles)
        there = walker.to(stand)
        home = _retraced(there) if walker.exalted else ()
        room = max(state.moves - len(there) - len(home), 0)
        if builds := [Action(Verb.BUILD, cell) for cell in sorted(beside)[:room]]:
            plan = (*there, *builds, *home)
            ways.append((len(builds) * _SUMMIT_TILE - MOVE * len(plan), len(builds), plan))
    for _, tiles, plan in nlargest(context.per_kind, ways):
        if plans.is_legal(state, plan):
            yield tiles * _SUMMIT_TILE, plan


def reactor_sites(context: Context) -> Iterator[Candidate]:
    """Go next to a 2-stack, or make one, and put the reactor on it."""
    state = context.state
    if state.mover.reactor != NOWHERE:
        return
    ways = []
    for cell in context.floor:
        lacking = REACTOR_HEIGHT - state.heights[cell]
        if lacking == 0 or (lacking == 1 and _can_rise(context, cell)):
            for walk, number, stand in approaches(context, cell, lacking + 1):
                ways.append((-walk - lacking, lacking, cell, number, stand))
    for _, lacking, cell, number, stand in nlargest(context.per_kind, ways):
        work = *[Action(Verb.BUILD, cell)] * lacking, Action(Verb.REACTOR, cell)
        yield context.kill, context.walkers[number].to(stand) + work


def _retraced(walks: Plan) -> Plan:
    return tuple([Action(Verb.WALK, step.origin, step.cell) for step in reversed(walks)])


def _can_rise(context: Context, cell: int) -> bool:
    state = context.state
    return state.supply > 0 and state.heights[cell] <= min(context.floor[cell], TALLEST - 1)


def approaches(context: Context, cell: int, work: int) -> Iterator[tuple[int, int, int]]:
    """The distance, index and standing hex of each marble that can get there with `work` left."""
    state = context.state
    if cell in context.reactors:
        return
    for number, walker in enumerate(context.walkers):
        if cell not in state.marbles or cell == walker.origin:
            cost = walker.routes.cost
            stands = [(cost[near], near) for near in state.board.neighbours[cell] if near in cost]
            walk, stand = min(stands, default=(state.moves, NOWHERE))
            walk += len(walker.start)
            if walk <= min(_LONGEST_WALK, state.moves - work) and context.can_stop_at(
                walker, stand
            ):
                yield walk, number, stand
