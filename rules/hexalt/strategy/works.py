"""Errands that build: sea walls, stacks to climb, and the reactor."""

from collections.abc import Iterator
from heapq import nlargest

from rules.hexalt import building, plans
from rules.hexalt.actions import Action, Plan, Verb
from rules.hexalt.board import NOWHERE, TALLEST
from rules.hexalt.state import REACTOR_HEIGHT
from rules.hexalt.strategy import summits
from rules.hexalt.strategy.survey import MOVE, SHORE, Errand, Survey

_STROLL = 4
"""The most moves to spend on walking to a building site."""
_LEVELLING = 0.3
_TERRACE = 0.7


def groundwork(survey: Survey) -> Iterator[Errand]:
    """Tiles beside its marbles: to wall off the water, or to level the ground for a stack."""
    state, heights, neighbours = survey.state, survey.state.heights, survey.state.board.neighbours
    for cell in survey.mine if state.supply else ():
        height = heights[cell]
        sites = [
            (len([n for n in neighbours[near] if heights[n] > heights[near]]), near)
            for near in neighbours[cell]
            if not heights[near] or heights[near] <= min(survey.floor[near], height, TALLEST - 1)
        ]
        builds = [Action(Verb.BUILD, near) for _, near in sorted(sites, reverse=True)]
        builds = [build for build in builds if not building.build_refusal(state, build)]
        wall = tuple(build for build in builds if height and not heights[build.cell])
        if len(wall) > 1 and plans.is_legal(state, wall):
            yield SHORE, wall
        for build in builds[: survey.each]:
            yield SHORE / len(wall) if build in wall else _LEVELLING, (build,)


def climbs(survey: Survey) -> Iterator[Errand]:
    """Go next to a stack, raise it and step up."""
    heights, glories = survey.state.heights, survey.state.house.height_glory
    held = max([glories[heights[cell]] for cell in survey.mine], default=0)
    ways = []
    for cell in survey.floor:
        if _can_rise(survey, cell):
            gain = 1.5 * max(glories[heights[cell] + 1] - held, _LEVELLING)
            for walk, number, stand in approaches(survey, cell, 2):
                ways.append((gain - MOVE * walk, cell, number, stand))
    for gain, cell, number, stand in nlargest(survey.each + 1, ways):
        climb = Action(Verb.BUILD, cell), Action(Verb.WALK, cell, stand)
        yield gain + survey.comfort(cell) / 4, survey.runners[number].to(stand) + climb


def terraces(survey: Survey) -> Iterator[Errand]:
    """Go and lay tiles toward a 3-stack for the exalted marble, which then returns to its perch."""
    state = survey.state
    perch = state.exalted_of(state.turn)
    if perch is None or perch in survey.reactors or not summits.promise(state, perch):
        return
    sites = set(summits.lacking(state, perch) or ()) - {perch}
    sites = {cell for cell in sites if not state.heights[cell] or _can_rise(survey, cell)}
    stands = {(n, stand) for cell in sites for _, n, stand in approaches(survey, cell, 1)}
    ways = []
    for number, stand in stands:
        runner = survey.runners[number]
        beside = sites.intersection(state.board.neighbours[stand]).difference(state.marbles)
        there = runner.to(stand)
        home = _retraced(there) if runner.exalted else ()
        room = max(state.moves - len(there) - len(home), 0)
        if builds := [Action(Verb.BUILD, cell) for cell in sorted(beside)[:room]]:
            plan = (*there, *builds, *home)
            ways.append((len(builds) * _TERRACE - MOVE * len(plan), len(builds), plan))
    for _, tiles, plan in nlargest(survey.each, ways):
        if plans.is_legal(state, plan):
            yield tiles * _TERRACE, plan


def reactor_sites(survey: Survey) -> Iterator[Errand]:
    """Go next to a 2-stack, or make one, and put the reactor on it."""
    state = survey.state
    if state.mover.reactor != NOWHERE:
        return
    ways = []
    for cell in survey.floor:
        lacking = REACTOR_HEIGHT - state.heights[cell]
        if lacking == 0 or (lacking == 1 and _can_rise(survey, cell)):
            for walk, number, stand in approaches(survey, cell, lacking + 1):
                ways.append((-walk - lacking, lacking, cell, number, stand))
    for _, lacking, cell, number, stand in nlargest(survey.each, ways):
        work = *[Action(Verb.BUILD, cell)] * lacking, Action(Verb.REACTOR, cell)
        yield survey.kill, survey.runners[number].to(stand) + work


def _retraced(walks: Plan) -> Plan:
    return tuple([Action(Verb.WALK, step.origin, step.cell) for step in reversed(walks)])


def _can_rise(survey: Survey, cell: int) -> bool:
    state = survey.state
    return state.supply > 0 and state.heights[cell] <= min(survey.floor[cell], TALLEST - 1)


def approaches(survey: Survey, cell: int, work: int) -> Iterator[tuple[int, int, int]]:
    """Each runner that can get next to a free hex with moves to spare: how far, which, where."""
    state = survey.state
    if cell in survey.reactors:
        return
    for number, runner in enumerate(survey.runners):
        if cell not in state.marbles or cell == runner.origin:
            cost = runner.routes.cost
            stands = [(cost[near], near) for near in state.board.neighbours[cell] if near in cost]
            walk, stand = min(stands, default=(state.moves, NOWHERE))
            walk += len(runner.start)
            if walk <= min(_STROLL, state.moves - work) and survey.can_stop_at(runner, stand):
                yield walk, number, stand
