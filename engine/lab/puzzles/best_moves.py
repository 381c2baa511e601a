"""Finds a decision in which one action beats every other, and is not the obvious one."""

from collections.abc import Hashable
from operator import itemgetter
from random import Random

from engine.ai.analysis import LEVEL, MoveAnalysis
from engine.ai.levels import Budget, choose
from engine.ai.plans import Plan
from engine.lab.puzzles.margins import LEAST_LEAD, Finding, confirmed
from engine.puzzles.solution import play_out
from engine.puzzles.task import Task, line_name, write_plan
from rules.core.contract import AnyState, AnyView
from rules.core.strategy import AnyStrategy

_CHOICES = range(3, 31)
"""With fewer legal actions a guess would do, and more cost too much to measure."""
_MANY_CHOICES = 6
"""Among this many, even the heuristic's choice is not obvious. Such puzzles are the easy ones."""
_SCREENINGS = (2, 3, 8)
"""The samples in each screening. The first tries only the best-rated actions."""
_FIRST_SCREENED = 4
_FRESH_SAMPLES = 32
_EXPERT_WORK = Budget(work=96)
_VARIED_SAMPLES, _VARIED_RIVALS, _VARIED_LEAD = 12, 2, 0.04


def find_best_move(strategy: AnyStrategy, view: AnyView, rng: Random) -> Finding | None:
    actions, state = view.actions(), view.sample(rng)
    if len(actions) not in _CHOICES:
        return None
    quick = _ranked(strategy, state, 1)[0]
    plans: list[Plan] = [
        (a,) for a in dict.fromkeys([quick, *_ranked(strategy, state, 3), *actions])
    ]
    for stage, samples in enumerate(_SCREENINGS):
        moves = play_out(strategy, view, plans if stage else plans[:_FIRST_SCREENED], rng, samples)
        best, *others = sorted(moves, key=lambda move: -move.chance.mean)
        obvious = best.action == quick and len(actions) < _MANY_CHOICES
        if obvious or best.over(others[0]).mean < LEAST_LEAD["best"]:
            return None
    if choose(strategy, LEVEL, view, rng.getrandbits(48), _EXPERT_WORK) != best.action:
        return None
    if not _survives_varied_play(strategy, view, [best, *others[:_VARIED_RIVALS]], rng):
        return None
    moves = play_out(strategy, view, [move.plan for move in (best, *others)], rng, _FRESH_SAMPLES)
    chances = {line_name(write_plan(view, m.plan)): round(m.chance.mean, 3) for m in moves}
    tempting = next(plan for plan in plans if plan != best.plan)
    task = Task("best", write_plan(view, best.plan), write_plan(view, tempting), chances=chances)
    return confirmed(task, moves[0], moves[1:])


def _survives_varied_play(
    strategy: AnyStrategy, view: AnyView, moves: list[MoveAnalysis], rng: Random
) -> bool:
    """Whether the first move still leads when other bots follow up, each from its own view.

    The usual playouts are nearly deterministic, so a lead in them may only exploit one habit.
    """

    def policy(state: AnyState, dice: Random) -> Hashable:
        seed = dice.getrandbits(48)
        level = "easy" if state.actor != view.seat and seed % 2 else "normal"
        return choose(strategy, level, state.view(state.actor), seed, Budget(work=1))

    best, *others = play_out(strategy, view, [m.plan for m in moves], rng, _VARIED_SAMPLES, policy)
    return all(best.over(other).mean >= _VARIED_LEAD for other in others)


def _ranked(strategy: AnyStrategy, state: AnyState, depth: int) -> list[Hashable]:
    return [a for _, a in sorted(strategy.rate(state, depth), key=itemgetter(0), reverse=True)]
