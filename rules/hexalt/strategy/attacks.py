"""Errands against rivals: pushes, and where to land a launch."""

from collections.abc import Iterator
from heapq import nlargest

from rules.hexalt import plans
from rules.hexalt.actions import Action, Verb
from rules.hexalt.state import GameState
from rules.hexalt.strategy import works
from rules.hexalt.strategy.survey import MOVE, Errand, Survey, kill_worth


def launches(state: GameState) -> Iterator[Errand]:
    """A crush is best, and best of all on the leader; failing that, a boat or high ground."""
    for cell, action in plans.landings(state).items():
        victim = state.marbles.get(cell)
        gain = 0.3 * state.heights[cell] + (state.boat_at(cell) is not None) - MOVE * action.dice[0]
        if victim and not victim.domed:
            gain += kill_worth(state) + victim.exalted + state.players[victim.seat].glory / 10
        yield gain, (action,)


def pushes(survey: Survey) -> Iterator[Errand]:
    """For each rival marble, the best few ways to push it."""
    state = survey.state
    for cell in survey.targets:
        ways, around = [], state.board.neighbours[cell]
        for index, side in enumerate(around):
            beyond = around[index - 3]
            gain = _push_gain(survey, cell, beyond)
            for number, runner in enumerate(survey.runners):
                walk = runner.routes.cost.get(side, state.moves) + len(runner.start)
                if (
                    walk < state.moves
                    and (beyond not in state.marbles or beyond == runner.origin)
                    and (runner.origin, cell) not in state.pushes
                    and survey.can_stop_at(runner, side)
                ):
                    ways.append((gain - MOVE * walk, gain, number, side))
        for _, gain, number, side in nlargest(survey.each, ways):
            yield gain, (*survey.runners[number].to(side), Action(Verb.PUSH, cell, side))


def jetties(survey: Survey) -> Iterator[Errand]:
    """Where only water lies behind a rival, build a tile there and push from it."""
    state = survey.state
    heights, neighbours = state.heights, state.board.neighbours
    for cell in survey.targets:
        around = neighbours[cell]
        for index, side in enumerate(around):
            beyond = around[index - 3]
            if heights[side] or beyond in state.marbles or survey.floor.get(beyond):
                continue
            work = Action(Verb.BUILD, side), Action(Verb.PUSH, cell, side)
            for _, number, stand in sorted(works.approaches(survey, side, 3))[:1]:
                runner = survey.runners[number]
                plan = (*runner.to(stand), work[0], Action(Verb.WALK, side, stand), work[1])
                if plans.is_legal(state, plan):
                    yield _push_gain(survey, cell, beyond), plan


def _push_gain(survey: Survey, cell: int, beyond: int) -> float:
    state = survey.state
    heights, glories = state.heights, state.house.height_glory
    if not heights[beyond]:
        host = state.boat_at(beyond)
        return survey.kill if host in (None, state.turn) or state.players[host].sunk else 0.5
    lands = 0 if beyond in survey.reactors else glories[heights[beyond]]
    follow_up = len(survey.runners) > 1 and not survey.floor[beyond]
    return 1.5 * (glories[heights[cell]] - lands) + 0.5 * survey.kill * follow_up
