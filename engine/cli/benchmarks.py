"""The part of `bench` that needs no window: the speed of the rules and of the bots.

Times are this process's CPU time, so a busy machine changes them little.
"""

import importlib
import time
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from math import ceil
from random import Random
from typing import Any, NamedTuple

from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.time_manager import turn_of
from engine.content.setups import set_up
from rules.core.contract import CHANCE, OVER, AnyState
from rules.core.game import Game

Figures = dict[str, float]

_SEATS = 4
_COPIES = 2000


class Effort(NamedTuple):
    """How long each game is measured for."""

    slices: int = 6
    """Our rules and catanatron run alternately in short slices, so that both see the same load."""
    slice_seconds: float = 0.25
    thinking: float = 10
    """`expert` begins no new turn after thinking for this many seconds."""
    budget: Budget = Budget(cpu=True)


def figures(game: Game, effort: Effort) -> Figures:
    return rules_figures(game, effort) | bot_figures(game, effort)


def rules_figures(game: Game, effort: Effort) -> Figures:
    """Measure random play. Only steps that had an alternative are counted."""
    setup, rng = set_up(game, _SEATS, {}), Random(1)
    middle, length = game.start(setup), _random_play(game.start(setup), Random(2))
    _random_play(middle, Random(2), length // 2)
    timers = {"": _RulesTimer(lambda: _random_play(game.start(setup), rng), middle.copy)}
    if catanatron := _catanatron():
        timers["catanatron_"] = catanatron
    for _ in range(effort.slices):
        for timer in timers.values():
            timer.run(effort.slice_seconds)
    return {name + key: figure for name, timer in timers.items() for key, figure in timer.figures()}


def bot_figures(game: Game, effort: Effort) -> Figures:
    """Time one game among `normal` bots, and then `expert` on turns sampled from that game."""
    timer, state = _BotTimer(game, effort.budget), game.start(set_up(game, _SEATS, {}))
    normal: list[float] = []
    openings: dict[Hashable, AnyState] = {}
    while timer.reach_decision(state):
        openings.setdefault(turn_of(game.strategy, state), state.copy())
        normal.append(timer.decide(state, "normal"))
    turns: list[list[float]] = []
    for opening in Random(1).sample(list(openings.values()), len(openings)):
        turns.append(_BotTimer(game, effort.budget).expert_turn(opening))
        if sum(map(sum, turns)) >= effort.thinking:
            break
    expert = [seconds for turn in turns for seconds in turn]
    return {
        "normal_decisions": len(normal),
        "normal_p95_s": round(_p95(normal), 4),
        "expert_decisions": len(expert),
        "expert_p95_s": round(_p95(expert), 2),
        "expert_turns": len(turns),
        "expert_slowest_turn_s": round(max(map(sum, turns)), 2),
    }


def lines(found: Figures) -> Iterator[str]:
    """Yield the lines of the report on one game's `figures`."""
    yield (
        f"random play at {_SEATS} seats: {found['steps_per_second']} steps and "
        f"{found['games_per_second']} games a second; a copy in {found['copy_us']} µs"
    )
    if steps := found.get("catanatron_steps_per_second"):
        yield (
            f"that is {found['steps_per_second'] / steps:.2f} times catanatron's {steps} steps, "
            f"and {found['copy_us'] / found['catanatron_copy_us']:.2f} of its "
            f"{found['catanatron_copy_us']} µs"
        )
    yield (
        "a decision at the 95th percentile: normal {normal_p95_s} s, of {normal_decisions}; "
        "expert {expert_p95_s} s, of {expert_decisions}"
    ).format_map(found)
    yield "expert's slowest turn: {expert_slowest_turn_s} s, of {expert_turns}".format_map(found)


def _p95(times: list[float]) -> float:
    return sorted(times)[ceil(0.95 * len(times)) - 1]


class _BotTimer:
    """Plays bots' moves, and times each decision."""

    def __init__(self, game: Game, budget: Budget) -> None:
        self._strategy, self._budget, self._rng = game.strategy, budget, Random(1)
        self._memories = [BotMemory() for _ in range(_SEATS)]

    def reach_decision(self, state: AnyState) -> bool:
        """Play on through chance and forced moves. False if the game ends first."""
        while state.actor == CHANCE or (state.actor != OVER and len(state.actions()) == 1):
            _random_play(state, self._rng, 0)
        return state.actor != OVER

    def decide(self, state: AnyState, level: str) -> float:
        """Make one move, and return the seconds that choosing it took."""
        view, seed = state.view(state.actor), self._rng.getrandbits(48)
        start = time.process_time()
        action = choose(self._strategy, level, view, seed, self._budget, self._memories[view.seat])
        seconds = time.process_time() - start
        state.apply(action)
        return seconds

    def expert_turn(self, state: AnyState) -> list[float]:
        """Return the seconds of each decision in the actor's turn. Rivals react as `normal`."""
        seat, turn, times = state.actor, turn_of(self._strategy, state), []
        rivals = 0
        while self.reach_decision(state) and rivals < _SEATS:
            if state.actor != seat:
                self.decide(state, "normal")
                rivals += 1
            elif turn_of(self._strategy, state) == turn:
                times.append(self.decide(state, "expert"))
                rivals = 0
            else:
                break
        return times


class _RulesTimer:
    def __init__(self, play: Callable[[], int], copy: Callable[[], object]) -> None:
        self._play, self._copy = play, copy
        self._games = self._steps = self._copies = 0
        self._playing = self._copying = 0.0

    def run(self, slice_seconds: float) -> None:
        start = time.process_time()
        while (seconds := time.process_time() - start) < slice_seconds:
            self._steps += self._play()
            self._games += 1
        self._playing += seconds
        start, copy = time.process_time(), self._copy
        for _ in range(_COPIES):
            copy()
        self._copying += time.process_time() - start
        self._copies += _COPIES

    def figures(self) -> Iterator[tuple[str, float]]:
        yield "steps_per_second", round(self._steps / self._playing)
        yield "games_per_second", round(self._games / self._playing, 1)
        yield "copy_us", round(1e6 * self._copying / self._copies, 1)


def _random_play(state: AnyState, rng: Random, most: float = float("inf")) -> int:
    """Take one action at least, and go on to the end or for `most` steps. Returns the steps."""
    steps = 0
    while state.actor != OVER:
        actions = state.actions()
        if len(actions) == 1:
            state.apply(actions[0])
        else:
            steps += 1
            chance = state.actor == CHANCE
            state.apply(rng.choices(actions, state.weights())[0] if chance else rng.choice(actions))
        if steps >= most:
            break
    return steps


def _catanatron() -> _RulesTimer | None:
    """Return a well-known engine to compare with, if it is installed. It is never a dependency."""
    try:
        catan = importlib.import_module("catanatron")
    except ImportError:
        return None
    rng, players = Random(1), [catan.RandomPlayer(colour) for colour in catan.Color]

    def play(game: Any = None, turns: int = 1000) -> int:
        """Play without validation, and count every step, forced or not."""
        game, steps = game or catan.Game(players, rng.randrange(1, 2**32)), 0
        act = partial(game.execute, validate_action=False)
        while game.winning_color() is None and game.state.num_turns < turns:
            act(rng.choice(game.state.playable_actions))
            steps += 1
        return steps

    middle = catan.Game(players, 1)
    play(middle, turns=100)
    return _RulesTimer(play, middle.state.copy)
