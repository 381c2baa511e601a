"""Timing the real table, frame by frame, while a game is played on it."""

import tempfile
import time
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from random import Random

import pygame
from pygame import Event, Surface, Vector2

from engine.ai.arena import play_to_end
from engine.ai.levels import Budget
from engine.ai.worker import Answer, Question, think
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from engine.settings import Settings
from rules.core.game import Game
from scenes.app import App
from scenes.menus.home import Home
from scenes.table.host import Host
from scenes.table.scene import open_table

SIZE = (1920, 1080)
STARTS = (0.0, 0.3, 0.6, 0.85)
"""Each stretch of frames begins this far through one game."""
STRETCH = 900
_PONDER = 36
"""Frames for which the person points at things before each move."""
_QUICK = Budget(work=1)


class _OffTheClock:
    """Bots that think between frames, as the real ones think in another process."""

    def __init__(self) -> None:
        self._question: Question | None = None
        self._answer: Answer | None = None

    def ask(self, question: Question) -> None:
        self._question, self._answer = question, None

    def think(self) -> None:
        question, self._question = self._question, None
        if question:
            self._answer = Answer(think(question._replace(budget=_QUICK)))

    def answer(self) -> Answer | None:
        return self._answer

    def close(self) -> None:
        """There is no process to end."""


def frame_times(game: Game, clock: Callable[[], float] = time.perf_counter) -> list[float]:
    """Seconds for input, update and drawing, at 60 frames a second with every seat taken."""
    bots = ["normal"] * game.seats[-1]
    setup, seats = set_up(game, len(bots), {}), seat_players([HUMAN, *bots[1:]])
    whole = play_to_end(Match(game, setup, seat_players(bots), seed=1), _QUICK)
    history, times = [str(entry) for entry in whole.history], []
    for start in STARTS:
        match = Match(game, setup, seats, seed=1, recorded=history[: int(len(history) * start)])
        times += stretch_times(match, clock)
    return times


def stretch_times(match: Match, clock: Callable[[], float] = time.perf_counter) -> list[float]:
    """One stretch of frames from where a match stands. Seat 0 must be a person's."""
    with tempfile.TemporaryDirectory() as folder:
        return _stretch(match, Path(folder), clock)


def _stretch(match: Match, folder: Path, clock: Callable[[], float]) -> list[float]:
    bots, surface = _OffTheClock(), Surface(SIZE, depth=32)
    times: list[float] = []
    app = App(folder, Settings(), bots, Home)
    app.stage.controls.window.update(SIZE)
    table = open_table(app, match, resumed=match.view(0).round > 1)
    person = _person(app, table.host)
    while len(times) < STRETCH and app.stage.top is table:
        bots.think()
        events, move = next(person)
        start = clock()
        if move is not None:
            table.host.play(move)
        app.stage.frame(surface, events, 1 / 60)
        times.append(clock() - start)
    app.close()
    return times


def _person(app: App, host: Host) -> Iterator[tuple[list[Event], Hashable]]:
    """Each frame's input: the pointer wanders over the legal targets, and then a move is made."""
    rng, controls = Random(1), app.stage.controls
    while True:
        yield [], None
        if not host.showing().live:
            continue
        for frame in range(_PONDER):
            targets = [spot for spot in controls.spots if spot.tab_stop and spot.focusable]
            at = Vector2(rng.choice(targets).rect.center) * SIZE[0] / controls.units.x
            yield [] if frame % 9 else [Event(pygame.MOUSEMOTION, pos=at)], None
        if (showing := host.showing()).live:  # the table makes a forced pass by itself
            yield [], think(Question(host.match.game.key, "normal", showing.view, 1, _QUICK))
