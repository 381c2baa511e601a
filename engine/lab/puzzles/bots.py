"""The levels of bot as solvers, to tell how hard a puzzle is."""

from collections.abc import Hashable
from random import Random

from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.plans import Plan
from engine.puzzles.task import Task, after, write_plan
from rules.core.contract import CHANCE, OVER, AnyState, AnyView
from rules.core.strategy import AnyStrategy

_WORK = Budget(work=12)


def play_turn(strategy: AnyStrategy, level: str, state: AnyState, rng: Random) -> Plan:
    """Play the actor's turn with bots of one level, and return every action in it."""
    horizon, state = strategy.horizon(state), state.copy()
    memory, actions = BotMemory(), list[Hashable]()
    while state.actor != OVER and strategy.horizon(state) == horizon:
        if state.actor == CHANCE:
            actions += rng.choices(state.actions(), state.weights())
        else:
            view, seed = state.view(state.actor), rng.getrandbits(48)
            actions.append(choose(strategy, level, view, seed, _WORK, memory))
        state.apply(actions[-1])
    return tuple(actions)


def solve_rate(
    strategy: AnyStrategy, level: str, view: AnyView, task: Task, rng: Random, tries: int
) -> float:
    def solves() -> bool:
        if task.goal != "best":
            state = view.sample(rng)
            return task.reached(after(state, play_turn(strategy, level, state, rng)), view.seat)
        action = choose(strategy, level, view, rng.getrandbits(48), _WORK)
        return write_plan(view, (action,)) == task.solution

    return sum(solves() for _ in range(tries)) / tries
