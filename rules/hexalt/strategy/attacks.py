"""Errands against rivals: pushes, and where to land a launch."""

from collections.abc import Iterator
from heapq import nlargest

from rules.hexalt import plans
from rules.hexalt.actions import Action, Verb
from rules.hexalt.strategy import works
from rules.hexalt.strategy.survey import MOVE, Errand, Survey, kill_worth
from rules.hexalt.table import Table


def launches(table: Table) -> Iterator[Errand]:
    """A crush is best, and best of all on the leader; failing that, a boat or high ground."""
    for cell, action in plans.landings(table).items():
        victim = table.marbles.get(cell)
        gain = 0.3 * table.heights[cell] + (table.boat_at(cell) is not None) - MOVE * action.dice[0]
        if victim and not victim.domed:
            gain += kill_worth(table) + victim.exalted + table.players[victim.seat].glory / 10
        yield gain, (action,)


def pushes(survey: Survey) -> Iterator[Errand]:
    """For each rival marble, the best few ways to push it."""
    table = survey.table
    for cell in survey.targets:
        ways, around = [], table.board.neighbours[cell]
        for index, side in enumerate(around):
            beyond = around[index - 3]
            gain = _push_gain(survey, cell, beyond)
            for number, runner in enumerate(survey.runners):
                walk = runner.routes.cost.get(side, table.moves) + len(runner.start)
                if (
                    walk < table.moves
                    and (beyond not in table.marbles or beyond == runner.origin)
                    and (runner.origin, cell) not in table.pushes
                    and survey.can_stop_at(runner, side)
                ):
                    ways.append((gain - MOVE * walk, gain, number, side))
        for _, gain, number, side in nlargest(survey.each, ways):
            yield gain, (*survey.runners[number].to(side), Action(Verb.PUSH, cell, side))


def jetties(survey: Survey) -> Iterator[Errand]:
    """Where only water lies behind a rival, build a tile there and push from it."""
    table = survey.table
    heights, neighbours = table.heights, table.board.neighbours
    for cell in survey.targets:
        around = neighbours[cell]
        for index, side in enumerate(around):
            beyond = around[index - 3]
            if heights[side] or beyond in table.marbles or survey.floor.get(beyond):
                continue
            work = Action(Verb.BUILD, side), Action(Verb.PUSH, cell, side)
            for _, number, stand in sorted(works.approaches(survey, side, 3))[:1]:
                runner = survey.runners[number]
                plan = (*runner.to(stand), work[0], Action(Verb.WALK, side, stand), work[1])
                if plans.is_legal(table, plan):
                    yield _push_gain(survey, cell, beyond), plan


def _push_gain(survey: Survey, cell: int, beyond: int) -> float:
    table = survey.table
    heights, glories = table.heights, table.house.height_glory
    if not heights[beyond]:
        host = table.boat_at(beyond)
        return survey.kill if host in (None, table.turn) or table.players[host].sunk else 0.5
    lands = 0 if beyond in survey.reactors else glories[heights[beyond]]
    follow_up = len(survey.runners) > 1 and not survey.floor[beyond]
    return 1.5 * (glories[heights[cell]] - lands) + 0.5 * survey.kill * follow_up
