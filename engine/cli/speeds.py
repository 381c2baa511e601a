"""The half of `bench` that needs no window: the speed of the rules, and the bots' thinking.

Times are this process's own, so a busy machine changes them little.
"""

import importlib
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from random import Random
from typing import Any

from engine.ai.levels import Budget, choose
from engine.ai.purse import turn_of
from engine.ai.turns import Intent
from engine.content.setups import set_up
from rules.core.contract import CHANCE, OVER, AnyState
from rules.core.game import Game

Figures = dict[str, float]

_SEATS = 4
_SPELLS, _SPELL = 4, 0.25
"""Ours and catanatron take turns in short spells, so that both meet the same machine."""
_COPIES = 2000
_HARD_SECONDS = 3.0
"""`hard` begins no new turn after thinking this long."""


def rules_figures(game: Game) -> Figures:
    """A step is a decision or a chance outcome that had an alternative."""
    setup, rng = set_up(game, _SEATS, {}), Random(1)
    middle, length = game.start(setup), _random_play(game.start(setup), Random(2))
    _random_play(middle, Random(2), length // 2)
    racers = {"": _Racer(lambda: _random_play(game.start(setup), rng), middle.copy)}
    if catanatron := _catanatron():
        racers["catanatron_"] = catanatron
    for _ in range(_SPELLS):
        for racer in racers.values():
            racer.run()
    return {name + key: figure for name, racer in racers.items() for key, figure in racer.figures()}


def bot_figures(game: Game) -> Figures:
    """One game among `normal` bots. From round 2, `hard` takes over a few whole turns."""
    rng, intent, state = Random(1), Intent(), game.start(set_up(game, _SEATS, {}))
    normal: list[float] = []
    hard: dict[Hashable, list[float]] = defaultdict(list)
    while (seat := state.actor) != OVER:
        if seat == CHANCE or len(state.actions()) == 1:
            _random_play(state, rng, 0)
            continue
        view, turn = state.view(seat), turn_of(game.strategy, state)
        afresh = view.round > 1 and sum(map(sum, hard.values())) < _HARD_SECONDS
        level = "hard" if seat == 0 and (afresh or turn in hard) else "normal"
        start = time.process_time()
        action = choose(game.strategy, level, view, rng.getrandbits(48), Budget(cpu=True), intent)
        (hard[turn] if level == "hard" else normal).append(time.process_time() - start)
        state.apply(action)
    return {
        "normal_decisions": len(normal),
        "normal_p95_s": round(statistics.quantiles(normal, n=20)[-1], 4),
        "hard_decisions": sum(map(len, hard.values())),
        "hard_slowest_s": round(max(map(max, hard.values()), default=0), 2),
        "hard_slowest_turn_s": round(max(map(sum, hard.values()), default=0), 2),
    }


def lines(figures: Figures) -> Iterator[str]:
    """The figures of `rules_figures` and `bot_figures`, in words."""
    yield (
        f"random play at {_SEATS} seats: {figures['steps_per_second']} steps and "
        f"{figures['games_per_second']} games a second; a copy in {figures['copy_us']} µs"
    )
    if steps := figures.get("catanatron_steps_per_second"):
        yield (
            f"that is {figures['steps_per_second'] / steps:.2f} times catanatron's {steps} steps, "
            f"and {figures['copy_us'] / figures['catanatron_copy_us']:.2f} of its "
            f"{figures['catanatron_copy_us']} µs"
        )
    yield (
        f"normal: 95th percentile {figures['normal_p95_s']} s, of {figures['normal_decisions']}; "
        f"hard: slowest {figures['hard_slowest_s']} s, of {figures['hard_decisions']}, "
        f"and slowest turn {figures['hard_slowest_turn_s']} s"
    )


class _Racer:
    def __init__(self, play: Callable[[], int], copy: Callable[[], object]) -> None:
        self._play, self._copy = play, copy
        self._games = self._steps = self._copies = 0
        self._playing = self._copying = 0.0

    def run(self) -> None:
        start = time.process_time()
        while (seconds := time.process_time() - start) < _SPELL:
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


def _catanatron() -> _Racer | None:
    """A well-known engine to compare with, if it is installed. It is never a dependency."""
    try:
        catan = importlib.import_module("catanatron")
    except ImportError:
        return None
    rng, players = Random(1), [catan.RandomPlayer(colour) for colour in catan.Color]

    def play(game: Any = None, turns: int = 1000) -> int:
        """Every one of its steps counts, forced or not, and none is checked."""
        game, steps = game or catan.Game(players, rng.randrange(1, 2**32)), 0
        act = partial(game.execute, validate_action=False)
        while game.winning_color() is None and game.state.num_turns < turns:
            act(rng.choice(game.state.playable_actions))
            steps += 1
        return steps

    middle = catan.Game(players, 1)
    play(middle, turns=100)
    return _Racer(play, middle.state.copy)
