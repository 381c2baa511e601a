"""Planning a whole turn of many steps: a beam search, and a memory of what it found."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from heapq import nlargest
from operator import itemgetter
from random import Random
from typing import NamedTuple

from engine.ai.purse import Purse
from rules.core.contract import CHANCE, OVER, AnyState, AnyView
from rules.core.strategy import AnyTurnStrategy

Turn = tuple[Hashable, ...]


class Beam(NamedTuple):
    width: int
    """How many unfinished turns are carried on after each plan."""
    breadth: int
    """How many plans are tried on each."""
    whim: float = 0
    """The most points by which it may misjudge a position."""


_HASTY = Beam(width=1, breadth=4)
_ALIKE = 0.6
"""Two turns that share more of their steps than this would play out much the same."""
_TIE = 0.01
"""Enough whim to break ties at random, so that no seat is picked on."""


def best_turns(
    strategy: AnyTurnStrategy, state: AnyState, beam: Beam, rng: Random
) -> list[tuple[float, Turn]]:
    """Ways to finish the actor's turn, each with its worth, best first."""
    seat, whim = state.actor, beam.whim + _TIE
    finished: list[tuple[float, Turn]] = []
    if (stop := strategy.stop(state)) is not None:
        finished.append((strategy.weigh(state, seat)[0], (stop,)))
    seen: set[tuple[float, float]] = set()
    frontier: list[tuple[float, AnyState, Turn]] = [(0, state, ())]
    while frontier:
        unfinished = []
        for _, before, steps in frontier:
            for plan in strategy.plans(before, beam.breadth):
                after = before.copy()
                for action in plan:
                    after.apply(action)
                # Positions that weigh exactly the same are nearly always one, reached two ways.
                if (weight := strategy.weigh(after, seat)) in seen:
                    continue
                seen.add(weight)
                (worth, hope), error, turn = weight, whim * rng.random(), steps + plan
                if after.actor != seat:
                    finished.append((worth + error, turn))
                    continue
                if (stop := strategy.stop(after)) is not None:
                    finished.append((worth + error, (*turn, stop)))
                unfinished.append((hope + error, after, turn))
        frontier = nlargest(beam.width, unfinished, key=itemgetter(0))
    return sorted(finished, key=itemgetter(0), reverse=True)


def unlike(turns: list[tuple[float, Turn]], most: int) -> list[tuple[float, Turn]]:
    """The best few turns that are not small variations on a better one."""
    kept: list[tuple[float, Turn]] = []
    for worth, turn in turns:
        steps = set(turn)
        if all(len(steps & {*other}) <= _ALIKE * len(steps | {*other}) for _, other in kept):
            kept.append((worth, turn))
            if len(kept) == most:
                break
    return kept


def play_out_turns(strategy: AnyTurnStrategy, state: AnyState, turn: Turn, rng: Random) -> float:
    """The actor's value after this turn, a hasty turn by each rival, and another of its own."""
    seat, horizon = state.actor, strategy.horizon(state)
    dice = Random(rng.getrandbits(64))  # apart, so that every candidate meets the same rolls
    while True:
        for action in turn:
            state.apply(action)
        while state.actor == CHANCE:
            state.apply(dice.choices(state.actions(), state.weights())[0])
        if state.actor == OVER or strategy.horizon(state) > horizon + 1:
            return strategy.value(state, seat)
        mover = state.actor
        worth, turn = best_turns(strategy, state, _HASTY, rng)[0]
        if mover == seat:
            return worth


@dataclass(slots=True)
class Intent:
    """The rest of the turn last planned. The table asks step by step, but one search will do."""

    purse: Purse = field(default_factory=Purse)
    _steps: list[tuple[tuple[str, AnyView], Hashable]] = field(default_factory=list)

    def remember(self, level: str, state: AnyState, turn: Turn) -> None:
        seat, state, self._steps = state.actor, state.copy(), []
        for action in turn:
            self._steps.append(((level, state.view(seat)), action))
            state.apply(action)
        del self._steps[0]

    def recall(self, level: str, view: AnyView) -> Hashable | None:
        """The next step, if all has gone as planned."""
        if self._steps and self._steps[0][0] == (level, view):
            return self._steps.pop(0)[1]
        return None
