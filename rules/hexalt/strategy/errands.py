"""Runs of steps that get something done, each with a rough guess at its gain.

The guess only picks which few are worth weighing in full.
"""

from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter
from typing import NamedTuple

from rules.hexalt import boats, building, moves, plans, walking
from rules.hexalt.actions import PLACE, UNSINK, Action, Plan, Verb
from rules.hexalt.board import NOWHERE, TALLEST
from rules.hexalt.routes import Routes
from rules.hexalt.strategy.worth import MOVE, kill_worth
from rules.hexalt.table import REACTOR_HEIGHT, Phase, Table

Errand = tuple[float, Plan]

_SHORE = 2.0
_NEAR_SHORE = 0.5
_ABOARD = 0.7
_NEW_MARBLE = 0.8
_STROLL = 4
"""The most moves to spend on walking to a building site."""


class _Runner(NamedTuple):
    """A marble that can move, or one that can be placed."""

    origin: int
    start: Plan
    moves: int
    routes: Routes
    comfort: float
    """How good its present place is."""


class Survey:
    """One look at the table, shared by every kind of errand."""

    def __init__(self, table: Table, breadth: int) -> None:
        self.table, self.kill = table, kill_worth(table)
        self.each = 1 + breadth // 6
        """How many errands of one kind a marble may offer."""
        heights, neighbours = table.heights, table.board.neighbours
        self.floor = {
            cell: min([heights[near] for near in neighbours[cell]])
            for cell, height in enumerate(heights)
            if height
        }
        """For each hex of land, the height of its lowest neighbour."""
        self.reactors = {player.reactor for player in table.players}
        self.fringe = {n for cell, low in self.floor.items() if not low for n in neighbours[cell]}
        self.mine = table.marbles_of(table.turn)
        self.runners = list(self._runners())

    def comfort(self, cell: int) -> float:
        table = self.table
        if cell in self.reactors:
            return -2 * self.kill
        if not (height := table.heights[cell]):
            return -_ABOARD - 0.3 * table.board.distance[table.board.middle][cell]
        peril = _NEAR_SHORE * (cell in self.fringe) if self.floor[cell] else _SHORE
        return table.house.height_glory[height] + 0.1 * self.floor[cell] - peril

    def _runners(self) -> Iterator[_Runner]:
        table, boat = self.table, self.table.mover.boat
        for cell in self.mine:
            if not walking.stuck_refusal(table, cell):
                routes = Routes(table, cell, table.moves, exalted=table.marbles[cell].exalted)
                adrift = not table.heights[cell] and cell != boat
                yield _Runner(
                    cell, (), table.moves, routes, self.comfort(cell) - self.kill * adrift
                )
        if boat not in table.marbles and not boats.place_refusal(table, PLACE):
            routes, comfort = Routes(table, boat, table.moves - 1), -_NEW_MARBLE - _ABOARD
            yield _Runner(boat, (PLACE,), table.moves - 1, routes, comfort - 2 * (not self.mine))


def errands(table: Table, breadth: int) -> list[Errand]:
    """The most promising errands, best first. Each is legal, and fits in the moves left."""
    if table.phase is Phase.LAUNCH:
        return nlargest(breadth, _launches(table), key=itemgetter(0))
    if not table.moves:
        return []
    survey = Survey(table, breadth)
    found = [*_chores(survey), *_groundwork(survey), *_attacks(survey), *_works(survey)]
    for runner in survey.runners:
        found += _walks(survey, runner)
        found += _visits(survey, runner)
    priced = [(gain - MOVE * len(plan), plan) for gain, plan in found if len(plan) <= table.moves]
    return nlargest(breadth, priced, key=itemgetter(0))


def _launches(table: Table) -> Iterator[Errand]:
    for cell, action in plans.landings(table).items():
        victim = table.marbles.get(cell)
        gain = 0.3 * table.heights[cell] + (table.boat_at(cell) is not None) - MOVE * action.dice[0]
        if victim and not victim.domed:
            gain += kill_worth(table) + victim.exalted + table.players[victim.seat].glory / 10
        yield gain, (action,)


def _chores(survey: Survey) -> Iterator[Errand]:
    """The steps that need no walking: unsink, knock a rival overboard, exalt and dome."""
    table, player = survey.table, survey.table.mover
    if player.sunk:
        yield 1.0, (UNSINK,)
    aboard = table.marbles.get(player.boat)
    if aboard and aboard.seat != table.turn and not moves.refusal(table, PLACE):
        yield survey.kill + _NEW_MARBLE, (PLACE,)
    if player.uranium:
        for cell in survey.mine:
            comfort = abs(survey.comfort(cell)) if table.heights[cell] else 0
            for verb, gain in ((Verb.EXALT, 2.0), (Verb.DOME, -0.5)):
                if not moves.refusal(table, step := Action(verb, cell)):
                    yield gain + min(comfort, _SHORE), (step,)


def _walks(survey: Survey, runner: _Runner) -> Iterator[Errand]:
    """To higher or safer ground, or toward the island."""
    table, cost = survey.table, runner.routes.cost
    ashore = [cell for cell in cost if table.heights[cell] and cell not in survey.reactors]
    places = [*ashore, table.mover.boat] if ashore and table.mover.boat in cost else ashore or cost
    rated = [
        (survey.comfort(cell) - MOVE * cost[cell], cell)
        for cell in places
        if cost[cell] or runner.start
    ]
    best = [cell for _, cell in nlargest(survey.each, rated)]
    if ashore and survey.floor.get(best[0] if best else NOWHERE) == 0:
        best += _anchorage(survey, runner)
    for cell in best:
        yield survey.comfort(cell) - runner.comfort, runner.start + runner.routes.to(cell)


def _anchorage(survey: Survey, runner: _Runner) -> list[int]:
    """The nearest water beside the island: a place to wait when every tile in reach is a shore."""
    heights, cost = survey.table.heights, runner.routes.cost
    return [cell for cell in cost if not heights[cell] and cell in survey.fringe and cost[cell]][:1]


def _visits(survey: Survey, runner: _Runner) -> Iterator[Errand]:
    """To its own reactor: to launch from it, or to collect its uranium and step off."""
    table, player = survey.table, survey.table.mover
    if not runner.routes.cost.get(player.reactor):
        return
    path = runner.start + runner.routes.to(player.reactor)
    if not runner.start and table.marbles[runner.origin].exalted:
        yield survey.kill, path
    elif player.waiting:
        exits = [
            (survey.comfort(near), near)
            for near in table.board.neighbours[player.reactor]
            if table.heights[near] and (near not in table.marbles or near == runner.origin)
        ]
        for comfort, near in nlargest(survey.each, exits):
            gain = 0.25 * survey.kill * player.waiting + min(comfort - runner.comfort, 1)
            yield gain + 0.5, (*path, Action(Verb.WALK, near, player.reactor))


def _attacks(survey: Survey) -> Iterator[Errand]:
    """For each rival marble, the best few pushes."""
    table = survey.table
    for cell in sorted(table.marbles):
        if cell in survey.mine or walking.anchored_refusal(table, cell):
            continue
        ways, around = [], table.board.neighbours[cell]
        for index, side in enumerate(around):
            beyond = around[index - 3]
            gain = _push_gain(survey, cell, beyond)
            for number, runner in enumerate(survey.runners):
                cost = runner.routes.cost.get(side, runner.moves)
                blocked = beyond in table.marbles and beyond != runner.origin
                if (
                    cost < runner.moves
                    and not blocked
                    and (runner.origin, cell) not in table.pushes
                ):
                    ways.append((gain - MOVE * (cost + len(runner.start)), gain, number, side))
        for _, gain, number, side in nlargest(survey.each, ways):
            runner = survey.runners[number]
            path, push = runner.start + runner.routes.to(side), Action(Verb.PUSH, cell, side)
            if side != table.mover.reactor or not _exalted(table, runner):
                yield gain, (*path, push)


def _push_gain(survey: Survey, cell: int, beyond: int) -> float:
    table = survey.table
    heights, glories = table.heights, table.house.height_glory
    if not heights[beyond]:
        host = table.boat_at(beyond)
        return survey.kill if host in (None, table.turn) or table.players[host].sunk else 0.5
    lands = 0 if beyond in survey.reactors else glories[heights[beyond]]
    follow_up = len(survey.runners) > 1 and not survey.floor[beyond]
    return 1.5 * (glories[heights[cell]] - lands) + 0.5 * survey.kill * follow_up


def _groundwork(survey: Survey) -> Iterator[Errand]:
    """Tiles beside its marbles: to wall off the water, or to level the ground for a stack."""
    table, heights = survey.table, survey.table.heights
    if not table.supply:
        return
    neighbours = table.board.neighbours
    for cell in survey.mine:
        height = heights[cell]
        sites = [
            (len([n for n in neighbours[near] if heights[n] > heights[near]]), near)
            for near in neighbours[cell]
            if not heights[near] or heights[near] <= min(survey.floor[near], height, TALLEST - 1)
        ]
        builds = [Action(Verb.BUILD, near) for _, near in sorted(sites, reverse=True)]
        builds = [build for build in builds if not building.build_refusal(table, build)]
        wall = tuple(build for build in builds if not heights[build.cell])
        if height and len(wall) > 1 and _can_build(table, wall):
            yield _SHORE, wall
        for build in builds[: survey.each]:
            yield _SHORE / len(wall) if height and build in wall else 0.3, (build,)


def _works(survey: Survey) -> Iterator[Errand]:
    """Go next to a stack, raise it if need be, and climb it or put the reactor on it."""
    table, heights = survey.table, survey.table.heights
    glories, wants_reactor = table.house.height_glory, table.mover.reactor == NOWHERE
    held = max([glories[heights[cell]] for cell in survey.mine], default=0)
    climbs, reactors = [], []
    for cell, floor in survey.floor.items():
        height = heights[cell]
        rises = table.supply and floor >= height and height < TALLEST
        fits = wants_reactor and (height == REACTOR_HEIGHT or (rises and height == 1))
        if not (rises or fits) or cell in survey.reactors:
            continue
        for number, runner in enumerate(survey.runners):
            if cell in table.marbles and cell != runner.origin:
                continue
            cost = runner.routes.cost
            stands = [(cost[near], near) for near in table.board.neighbours[cell] if near in cost]
            walk, stand = min(stands, default=(_STROLL + 1, NOWHERE))
            walk += len(runner.start)
            if walk > _STROLL or (stand == table.mover.reactor and _exalted(table, runner)):
                continue
            if rises and walk + 2 <= table.moves:
                gain = 1.5 * max(glories[height + 1] - held, 0.3)
                climbs.append((gain + survey.comfort(cell) / 4 - MOVE * walk, number, stand, cell))
            if fits and walk + 1 + (height == 1) <= table.moves:
                reactors.append((0.7 * survey.kill - MOVE * (walk - height), number, stand, cell))
    for gain, number, stand, cell in nlargest(survey.each + 1, climbs):
        path = survey.runners[number].start + survey.runners[number].routes.to(stand)
        yield gain, (*path, Action(Verb.BUILD, cell), Action(Verb.WALK, cell, stand))
    for gain, number, stand, cell in nlargest(survey.each, reactors):
        path = survey.runners[number].start + survey.runners[number].routes.to(stand)
        builds = (Action(Verb.BUILD, cell),) * (REACTOR_HEIGHT - heights[cell])
        yield gain, (*path, *builds, Action(Verb.REACTOR, cell))


def _exalted(table: Table, runner: _Runner) -> bool:
    return not runner.start and table.marbles[runner.origin].exalted


def _can_build(table: Table, builds: Plan) -> bool:
    """Tiles that are each legal may together run out the supply, or trap a boat."""
    table = table.copy()
    for build in builds:
        if building.build_refusal(table, build):
            return False
        building.build(table, build, None)
    return True
