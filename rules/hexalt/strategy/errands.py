"""The runs of steps from which a turn is made.

Each comes with a rough guess at its gain, which only picks the few that are weighed in full.
"""

from collections.abc import Iterator
from heapq import nlargest
from operator import itemgetter

from rules.hexalt import moves
from rules.hexalt.actions import PLACE, UNSINK, Action, Verb
from rules.hexalt.state import EXALT_COST, GameState, Phase
from rules.hexalt.strategy import attacks, works
from rules.hexalt.strategy.survey import MOVE, NEW_MARBLE, SHORE, Errand, Runner, Survey


def errands(state: GameState, breadth: int) -> list[Errand]:
    """The most promising errands, best first. Each is legal, and fits in the moves left."""
    if state.phase is Phase.LAUNCH:
        return nlargest(breadth, attacks.launches(state), key=itemgetter(0))
    if not state.moves:
        return []
    survey = Survey(state, breadth)
    found = [*_chores(survey), *attacks.pushes(survey), *works.groundwork(survey)]
    found += [*works.climbs(survey), *works.reactor_sites(survey), *attacks.jetties(survey)]
    found += works.terraces(survey)
    for runner in survey.runners:
        found += [*_walks(survey, runner), *_visits(survey, runner)]
    priced = [(gain - MOVE * len(plan), plan) for gain, plan in found if len(plan) <= state.moves]
    return nlargest(breadth, priced, key=itemgetter(0))


def _chores(survey: Survey) -> Iterator[Errand]:
    """The steps that need no walking: unsink, knock a rival overboard, exalt and dome."""
    state, player = survey.state, survey.state.mover
    if player.sunk:
        yield 1.0, (UNSINK,)
    aboard = state.marbles.get(player.boat)
    if aboard and aboard.seat != state.turn and not moves.refusal(state, PLACE):
        yield survey.kill + NEW_MARBLE, (PLACE,)
    if not player.uranium:
        return
    under_fire = any(
        state.is_primed(seat) for seat in range(state.board.seats) if seat != state.turn
    )
    for cell in survey.mine:
        # Both are for a marble that stands very well or very badly.
        stakes = min(abs(survey.comfort(cell)), SHORE) if state.heights[cell] else 0
        for verb, gain in ((Verb.EXALT, 2.0), (Verb.DOME, survey.kill if under_fire else -0.5)):
            if not moves.refusal(state, step := Action(verb, cell)):
                yield gain + stakes, (step,)


def _walks(survey: Survey, runner: Runner) -> Iterator[Errand]:
    """To higher or safer ground, back to the boat, or toward the island."""
    heights, boat, cost = survey.state.heights, survey.state.mover.boat, runner.routes.cost
    ashore = [cell for cell in cost if heights[cell] and cell not in survey.reactors]
    places = [*ashore, boat] if ashore else list(cost)
    rated = [
        (survey.comfort(cell, exalted=runner.exalted) - MOVE * cost[cell], cell)
        for cell in places
        if cell in cost and (cost[cell] or runner.start)
    ]
    best = [cell for _, cell in nlargest(survey.each, rated)]
    if best and survey.floor.get(best[0]) == 0:  # only shores are in reach: it may wait offshore
        best += [
            cell for cell in cost if cost[cell] and cell in survey.fringe and not heights[cell]
        ][:1]
    for cell in best:
        yield survey.comfort(cell, exalted=runner.exalted) - runner.comfort, runner.to(cell)


def _visits(survey: Survey, runner: Runner) -> Iterator[Errand]:
    """To its own reactor: to launch from it, or to collect its uranium and step off."""
    state, player = survey.state, survey.state.mover
    if not runner.routes.cost.get(player.reactor):
        return
    path = runner.to(player.reactor)
    if runner.exalted:
        yield survey.kill, path
        return
    if player.uranium + player.waiting >= EXALT_COST and state.exalted_of(state.turn) is None:
        yield survey.kill, (*path, Action(Verb.EXALT, player.reactor))
    if player.waiting:
        exits = [
            (survey.comfort(near), near)
            for near in state.board.neighbours[player.reactor]
            if state.heights[near] and (near not in state.marbles or near == runner.origin)
        ]
        for comfort, near in nlargest(survey.each, exits):
            gain = 0.5 + survey.kill * player.waiting / 4 + min(comfort - runner.comfort, 1)
            yield gain, (*path, Action(Verb.WALK, near, player.reactor))
