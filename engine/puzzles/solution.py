"""Playing a puzzle's lines out, to measure them and to explain the solution."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from engine.ai.analysis import MoveAnalysis, playout_policy
from engine.ai.evaluators import evaluator_for
from engine.ai.hint import Hint, Margin
from engine.ai.lines import play_line
from engine.ai.plans import Plan
from engine.ai.policies import Policy
from engine.ai.reasons import explain
from engine.puzzles.proof import follow, prove
from engine.puzzles.task import Task, read_plan
from rules import find_game
from rules.core.contract import AnyState, AnyView
from rules.core.strategy import AnyStrategy

_SEED = 0
SAMPLES = 24

Turn = Callable[[AnyState, Random], Plan]
"""Plays a turn that depends on the dice and the secrets, and returns every action in it."""


def play_out(
    strategy: AnyStrategy,
    view: AnyView,
    lines: Sequence[Plan | Turn],
    rng: Random,
    samples: int,
    policy: Policy | None = None,
) -> list[MoveAnalysis]:
    """Play each line out on the same samples of the view."""
    evaluator, policy = evaluator_for(strategy), policy or playout_policy(strategy, view.seat)
    moves = [MoveAnalysis(() if callable(line) else line, []) for line in lines]
    for _ in range(samples):
        guess, seed = strategy.guess(view, rng), rng.getrandbits(64)
        for line, move in zip(lines, moves, strict=True):
            dice = Random(seed)
            plan = line(guess, dice) if callable(line) else line
            move.outcomes.append(play_line(strategy, evaluator, policy, guess, plan, dice))
    return moves


def explain_solution(key: str, view: AnyView, task: Task, samples: int = SAMPLES) -> Hint:
    """Return the solution, with the reasons that set it apart and one way that it could go."""
    game, rng = find_game(key), Random(_SEED)
    plan, tempting = read_plan(view, task.solution), read_plan(view, task.tempting)
    proof = task.goal != "best" and prove(game.strategy, view.sample(rng), task.reached, plan)
    lines = [partial(follow, proof) if proof else plan, tempting]
    best, other = play_out(game.strategy, view, lines, rng, samples // 4 if proof else samples)
    outcomes = [o._replace(line=replace(o.line, planned=len(plan))) for o in best.outcomes]
    best = MoveAnalysis(plan, outcomes)
    reasons, line = explain(game, best, [other], only_differences=not proof)
    if not reasons:
        reasons, line = explain(game, best, [other], only_differences=False)
    if proof:  # A gain that depends on the dice is no part of a sure line.
        reasons = tuple(reason for reason in reasons if reason.chance == 1) or reasons
    return Hint(plan, Margin.CLEAR, reasons, line)


def measure_try(key: str, view: AnyView, task: Task, tried: Plan, samples: int = SAMPLES) -> float:
    """Return how much less likely to win a line is than the solution."""
    lines = [read_plan(view, task.solution), tried]
    best, other = play_out(find_game(key).strategy, view, lines, Random(_SEED), samples)
    return best.over(other).mean
