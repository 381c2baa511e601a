"""Planning a whole turn of many steps: a beam search that widens while there is time."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from operator import attrgetter, itemgetter
from random import Random
from typing import NamedTuple

from engine.ai.odds import Odds, odds_by, odds_of
from engine.ai.purse import Purse
from rules.core.contract import CHANCE, OVER, AnyState, AnyView
from rules.core.strategy import AnyTurnStrategy

Turn = tuple[Hashable, ...]


class Beam(NamedTuple):
    width: int
    """How many unfinished turns are carried on, among those with as many steps left."""
    breadth: int
    """How many plans are tried on each."""


class Style(NamedTuple):
    """How a level plans a turn."""

    beams: Sequence[Beam]
    """The first always runs to its end. The others follow until the budget is spent."""
    judge: Callable[[AnyTurnStrategy], Odds] = odds_of


STYLES = {
    "easy": Style([Beam(1, 3)], lambda strategy: odds_by(strategy.first_glance)),
    "normal": Style([Beam(1, 8)], lambda strategy: odds_by(strategy.rule_of_thumb)),
    "hard": Style(
        [
            Beam(1, 10),
            *[Beam(width, 18) for width in (2, 3, 4, 6)],
            *[Beam(width, 30) for width in (2, 4, 6, 8, 12, 16, 24, 32)],
        ]
    ),
}

_HASTY = Style([Beam(1, 4)])

_ALIKE = 0.6
"""Two turns that share more of their steps than this are much the same."""
_TIE = 0.003
"""Enough noise to break ties at random, so that no seat is picked on."""
_STEP = 0.006
"""What a step must gain, so that none is taken for nothing."""
_SHAME = 3
"""What a wasteful turn must gain."""
_DECIDED = 1000
_POSITIONS_A_PLAYOUT = 10
"""For a budget that is counted in play-outs."""


class _Node(NamedTuple):
    worth: float
    state: AnyState
    steps: Turn


class _Search:
    """One turn's positions. Each is weighed once, however many ways and beams reach it."""

    def __init__(self, strategy: AnyTurnStrategy, odds: Odds, state: AnyState, rng: Random) -> None:
        self._strategy, self._odds, self._seat, self._rng = strategy, odds, state.actor, rng
        self._open: defaultdict[int, list[_Node]] = defaultdict(list)
        """By the steps that are left."""
        self._open[strategy.steps_left(state)].append(_Node(0, state, ()))
        self._tried: dict[Turn, tuple[int, list[Turn]]] = {}
        """For each turn that has been carried on, at what breadth, and by which plans."""
        self.seen = {strategy.key(state): strategy.steps_left(state)}
        """For each position, the most steps that any way to it has left."""
        self.finished: list[tuple[float, Turn]] = []

    def sweep(self, beam: Beam, out_of_time: Callable[[], bool]) -> None:
        """Carry on the best turns of each length, shortest first, so that like meets like."""
        for left in range(max(self._open), -1, -1):
            for node in nlargest(beam.width, self._open[left], key=attrgetter("worth")):
                if out_of_time():
                    return
                self._extend(node, beam.breadth)

    def _extend(self, node: _Node, breadth: int) -> None:
        strategy, (widest, tried) = self._strategy, self._tried.get(node.steps, (0, []))
        if widest >= breadth:
            return
        if not widest:
            self._finish(node.state.copy(), node.steps)
        plans = strategy.plans(node.state, breadth)
        self._tried[node.steps] = breadth, plans
        for plan in plans:
            if plan in tried:
                continue
            state, steps = node.state.copy(), node.steps + plan
            for action in plan:
                state.apply(action)
            left = strategy.steps_left(state) if state.actor == self._seat else 0
            if self.seen.get(key := strategy.key(state), -1) >= left:
                continue
            self.seen[key] = left
            if left:
                self._open[left].append(_Node(self._weigh(state, steps), state, steps))
            else:
                self._finish(state, steps)

    def _finish(self, state: AnyState, steps: Turn) -> None:
        shame = 0.0
        if state.actor == self._seat:
            if (stop := self._strategy.stop(state)) is None:
                return
            shame = _SHAME * self._strategy.wasteful(state)
            state.apply(stop)
            steps += (stop,)
        self.finished.append((self._weigh(state, steps) - shame, steps))

    def _weigh(self, state: AnyState, steps: Turn) -> float:
        over = state.actor == OVER
        if over and self._seat in (winners := state.winners()):
            return _DECIDED / len(winners) - len(steps)
        error = _TIE * self._rng.random() - _STEP * len(steps)
        return self._odds.log_odds(state, self._seat) + error - _DECIDED * over


def best_turns(
    strategy: AnyTurnStrategy,
    state: AnyState,
    style: Style,
    rng: Random,
    spent: Callable[[int], float] | None = None,
) -> list[tuple[float, Turn]]:
    """Ways to finish the actor's turn, each with the log of the odds that it leaves, best first."""
    search = _Search(strategy, style.judge(strategy), state, rng)
    first, *wider = style.beams
    search.sweep(first, lambda: False)
    if spent:
        for beam in wider:
            search.sweep(beam, lambda: spent(len(search.seen) // _POSITIONS_A_PLAYOUT) >= 1)
    (worth, best), *others = sorted(search.finished, key=itemgetter(0), reverse=True)
    return [(worth, _without_loops(strategy, state.copy(), best)), *others]


def _without_loops(strategy: AnyTurnStrategy, state: AnyState, turn: Turn) -> Turn:
    """Two plans in a row may go there and back, which costs nothing but looks foolish."""
    ways: dict[Hashable, Turn] = {}
    steps: Turn = ()
    for action in turn:
        steps = (*ways.setdefault(strategy.key(state), steps), action)
        state.apply(action)
    return steps


def finish_turn(strategy: AnyTurnStrategy, state: AnyState, steps: Turn, rng: Random) -> None:
    """Take these steps, and then play what is left of the turn hastily."""
    seat = state.actor
    for action in steps:
        state.apply(action)
    if state.actor == seat:
        for action in best_turns(strategy, state, _HASTY, rng)[0][1]:
            state.apply(action)


def play_replies(strategy: AnyTurnStrategy, state: AnyState, rng: Random) -> None:
    """From the end of a turn, let each rival play one hastily."""
    # Drawn first, so that every candidate meets the same rolls.
    for luck in [Random(rng.getrandbits(64)) for _ in state.scores()[1:]]:
        while state.actor == CHANCE:
            state.apply(luck.choices(state.actions(), state.weights())[0])
        if state.actor != OVER:
            finish_turn(strategy, state, (), luck)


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
