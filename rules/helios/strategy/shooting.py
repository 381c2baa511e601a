"""Choosing whom to Blast, and where to push a ship."""

from collections.abc import Iterable

from rules.helios import routes
from rules.helios.actions import PASS, Action, Verb
from rules.helios.blast import PUSH_STEPS, Barrage, Blast
from rules.helios.pushing import Push
from rules.helios.strategy import heuristics
from rules.helios.strategy.planner import Planner, Ratings
from rules.helios.strategy.sketch import with_ship

_ASTEROID_BONUS = 0.05
"""A tie-break that prefers to leave the ship in asteroids."""


def rate_shots(planner: Planner, step: Blast | Barrage) -> Ratings:
    state, effects = planner.state, planner.effects
    shots = [action for action in step.actions(state) if action != PASS]
    damage = effects.rival_weight * heuristics.damage(effects.rounds_left)
    hits = {
        action.target: damage + worst_setback(planner, action.target, PUSH_STEPS)
        for action in shots
        if action.verb is Verb.BLAST
    }
    ratings: Ratings = []
    for action in shots:
        barrage = action.verb is Verb.BARRAGE
        victims = Blast(step.seat).barrage(state, action.target) if barrage else (action.target,)
        ratings.append((sum(hits[victim] for victim in victims), action))
    return ratings


def rate_pushes(planner: Planner, step: Push) -> Ratings:
    ends = [action.target for action in step.actions(planner.state) if action != PASS]
    setbacks = _setbacks(planner, step.target, ends)
    ratings = [(setback, Action(Verb.PUSH, cell)) for cell, setback in setbacks.items()]
    return [*ratings, (0, PASS)] if step.optional else ratings


def worst_setback(planner: Planner, rival: int, steps: int) -> float:
    state = planner.state
    ends = routes.free_ends(state, rival, routes.pushes(state, rival, steps))
    return max(_setbacks(planner, rival, ends).values(), default=0)


def _setbacks(planner: Planner, rival: int, ends: Iterable[int]) -> dict[int, float]:
    """What it is worth to have the rival's ship on each hex instead of where it is."""
    theirs, board = planner.rival(rival), planner.state.board
    before = theirs.finish(theirs.now)
    return {
        cell: planner.effects.rival_weight
        * (before - theirs.finish(with_ship(theirs.now, 1 << cell)))
        + _ASTEROID_BONUS * (cell in board.asteroids)
        # On a planet it would be in the way.
        - _ASTEROID_BONUS * (cell in board.sectors)
        for cell in ends
    }
