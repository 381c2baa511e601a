"""Finds a turn with a sure win or a sure score, which is not obvious."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from operator import itemgetter
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from engine.ai.beam import Beam, beam_search, distinct_turns
from engine.ai.evaluators import evaluator_for
from engine.ai.plans import Plan
from engine.lab.puzzles.bots import play_turn, solve_rate
from engine.lab.puzzles.margins import LEAST_LEAD, Finding, confirmed
from engine.puzzles.proof import follow, prove
from engine.puzzles.solution import Turn, play_out
from engine.puzzles.task import Task, after, write_plan
from rules.core.contract import OVER, AnyState, AnyView
from rules.core.strategy import AnyBeamStrategy, AnyExpectimaxStrategy, AnyStrategy, BeamStrategy

_BEAMS = [Beam(1, 10), Beam(3, 18), Beam(4, 30)]
_FEWEST_STEPS = 4
_LONG_TURN = 6
"""A person does not see this many steps at a glance, even if the easy bot does."""
_NODES = 200
_OPTIONS = 5
_RIVAL_LINES = 2
_SCREENING, _FRESH_SAMPLES = 3, 16
_MOST_EASY = {"score": 0.5, "win": 0.75}
"""The most often that the easy bot may reach the goal."""


class _Candidate(NamedTuple):
    task: Task
    solution: Plan
    line: Plan | Turn
    """The solution, with the rest of the turn."""
    misses: list[Plan]
    """The best lines that do not make sure of the goal."""
    beaten: Sequence[Plan | Turn]
    """The lines that the solution must beat by the full margin. The other misses may be close."""


def find_goal(
    strategy: AnyBeamStrategy | AnyExpectimaxStrategy, view: AnyView, rng: Random
) -> Finding | None:
    if isinstance(strategy, BeamStrategy):
        found = _by_beam(strategy, view, rng)
    else:
        found = _by_proof(strategy, view, rng)
    if found is None or not found.misses:
        return None
    moves = {"solution": found.solution, "tempting": found.misses[0]}
    task = replace(found.task, **{name: write_plan(view, plan) for name, plan in moves.items()})
    best, *others = play_out(strategy, view, [found.line, *found.beaten], rng, _SCREENING)
    if min(best.over(other).mean for other in others) < LEAST_LEAD[task.goal]:
        return None
    lines = [found.line, *dict.fromkeys([*found.beaten, *found.misses])]
    best, *others = play_out(strategy, view, lines, rng, _FRESH_SAMPLES)
    if any(best.over(other).mean <= 0 for other in others):
        return None
    return confirmed(task, best, others[: len(found.beaten)])


def _by_beam(strategy: AnyBeamStrategy, view: AnyView, rng: Random) -> _Candidate | None:
    """The goal is whatever the best turn achieves."""
    state, seat = view.sample(rng), view.seat
    turns = beam_search(strategy, evaluator_for(strategy), state, _BEAMS, rng, lambda _: 0)
    best = turns[0][1]
    task = _goal_at(after(state, best), seat)
    steps = _essential(state, task, best)
    short = len(steps) < _LONG_TURN and task.goal != "win"
    if len(steps) < _FEWEST_STEPS or (short and _is_easy(strategy, view, task, rng)):
        return None
    missing = [turn for turn in turns if not task.reached(after(state, turn[1]), seat)]
    misses = [turn for _, turn in distinct_turns(missing, _RIVAL_LINES)]
    return _Candidate(task, steps, best, misses, misses)


def _by_proof(strategy: AnyExpectimaxStrategy, view: AnyView, rng: Random) -> _Candidate | None:
    """The goal is the highest score that can be proved."""
    state, seat = view.sample(rng), view.seat
    end, proof = state, None
    while end.actor != OVER:
        higher = Task("score", [], [], end.scores()[seat] + 1)
        if (better := prove(strategy, state, higher.reached, (), _NODES)) is None:
            break
        proof, end = better, after(state, follow(better, state, rng))
        task = Task("win", [], []) if end.actor == OVER else higher
    if proof is None or len(follow(proof, state, rng)) < _FEWEST_STEPS:
        return None
    if not prove(strategy, state, task.reached, proof.plan, _NODES):  # Only luck ended the game.
        return None
    obvious = max(strategy.rate(state, 1), key=itemgetter(0))[1]
    if task.goal == "score" and proof.plan == (obvious,):
        return None
    if _is_easy(strategy, view, task, rng):
        return None
    plans = (plan for _, plan in strategy.options(state, _OPTIONS))
    misses = (plan for plan in plans if not prove(strategy, state, task.reached, plan, _NODES))
    # A miss here is one move, whose playouts go on well and often reach the goal by luck.
    line, quick = partial(follow, proof), partial(play_turn, strategy, "easy")
    return _Candidate(task, proof.plan, line, list(islice(misses, _RIVAL_LINES)), [quick])


def _essential(state: AnyState, task: Task, turn: Plan) -> Plan:
    """Leave out each step that the goal does not need."""

    def works(plan: Plan) -> bool:
        later = state.copy()
        for action in plan:
            if later.actor != state.actor or action not in later.actions():
                return False
            later.apply(action)
        return task.reached(later, state.actor)

    for index in reversed(range(len(turn))):
        if works(shorter := turn[:index] + turn[index + 1 :]):
            turn = shorter
    return turn if works(turn) else ()


def _goal_at(end: AnyState, seat: int) -> Task:
    return Task("win", [], []) if end.actor == OVER else Task("score", [], [], end.scores()[seat])


def _is_easy(strategy: AnyStrategy, view: AnyView, task: Task, rng: Random) -> bool:
    return solve_rate(strategy, "easy", view, task, rng, 4) > _MOST_EASY[task.goal]
