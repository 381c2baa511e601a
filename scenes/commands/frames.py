"""Times each frame of the real table while a game is played on it."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import partial
from random import Random

import pygame
from pygame import Event, Surface, Vector2

from engine.ai.levels import Budget
from engine.ai.worker import Answer, Bots, Question, think
from engine.arena.games import play_to_end
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from rules.core.game import Game
from scenes.app import App
from scenes.play import open_table
from scenes.table.controller import TableController

SIZE, SIZE_4K = (1920, 1080), (3840, 2160)
FRAME_COUNT = 900
_STEP = 1 / 60
_HOVER_FRAMES = 36
"""The number of frames for which the simulated player moves the mouse before each move."""
_QUICK = Budget(work=1)
_MIN_ACTIONS = 5
"""With fewer legal actions than this, a bot may answer at once and so use no CPU."""

Matches = Callable[[], Iterator[Match]]


class _RepeatableBots:
    """Bots whose moves are chosen between frames, so that every run draws the same frames.

    Meanwhile the real bot process is kept searching the same positions at Hard, as a realistic
    load.
    """

    def __init__(self, real: Bots) -> None:
        self._real, self._searching = real, False
        self._question: Question | None = None
        self._busywork: Question | None = None
        self._answer: Answer | None = None

    def ask(self, question: Question) -> None:
        self._question, self._answer = question, None

    def choose(self) -> None:
        question, self._question = self._question, None
        if question:
            self._answer = Answer(think(question._replace(budget=_QUICK)))
            if self._busywork is None or len(question.view.actions()) >= _MIN_ACTIONS:
                self._busywork = question._replace(level="expert", budget=Budget())

    def keep_busy(self) -> None:
        if self._busywork and (not self._searching or self._real.answer()):
            self._real.ask(self._busywork)
            self._searching = True

    def answer(self) -> Answer | None:
        return self._answer

    def close(self) -> None:
        """The real process belongs to the caller."""


def matches(game: Game, starts: Iterable[float]) -> Matches:
    """Play one game, and return a function that sets it up at each fraction in `starts`."""
    bots = ["normal"] * game.seats[-1]
    setup, seats = set_up(game, len(bots), {}), seat_players([HUMAN, *bots[1:]])
    whole = play_to_end(Match(game, setup, seat_players(bots), seed=1), _QUICK)
    history = [str(entry) for entry in whole.history]
    return lambda: (
        Match(game, setup, seats, seed=1, recorded=history[: int(len(history) * start)])
        for start in starts
    )


class FrameTimer:
    """It replaces the app's bots and its window until it is closed."""

    def __init__(self, app: App, clock: Callable[[], float] = time.perf_counter) -> None:
        self._app, self._clock = app, clock
        self._real_bots, self._real_present = app.bots, app.scenes.present
        app.bots = self._repeatable = _RepeatableBots(app.bots)
        app.scenes.present = self._present
        self._times: list[float] = []
        self._start = 0.0

    def time_frame(
        self,
        surface: Surface,
        events: Iterable[Event] = (),
        action: Callable[[], object] | None = None,
    ) -> list[float]:
        """Return the seconds taken by any stand-ins for the next frame, and then by the frame."""
        self._app.scenes.controls.window.update(surface.size)
        self._repeatable.choose()
        self._times, self._start = [], self._clock()
        self._repeatable.keep_busy()
        if action:
            action()
        self._app.scenes.frame(surface, events, _STEP)
        return [*self._times, self._clock() - self._start]

    def _present(self) -> None:
        self._times.append(self._clock() - self._start)
        time.sleep(max(_STEP - self._times[-1], 0))
        self._start = self._clock()

    def time_frames(
        self, match: Match, surface: Surface, frames: int = FRAME_COUNT
    ) -> Iterator[float]:
        """Yield the seconds that each frame takes for input, update and drawing.

        A frame that had stand-ins counts once, as the slowest of them.
        """
        table = open_table(self._app, match, resumed=match.view(0).round > 1)
        inputs = _player_input(self._app, table.controller)
        for _ in range(frames):
            events, move = next(inputs)
            play = None if move is None else partial(table.controller.play, move)
            yield max(self.time_frame(surface, events, play))
            if self._app.scenes.top is not table:
                return

    def close(self) -> None:
        self._app.bots, self._app.scenes.present = self._real_bots, self._real_present


def _player_input(app: App, controller: TableController) -> Iterator[tuple[list[Event], Hashable]]:
    """Yield each frame's events and move: the mouse visits some hotspots, and then it plays."""
    rng, controls = Random(1), app.scenes.controls
    while True:
        yield [], None
        if not controller.render().live:
            continue
        for frame in range(_HOVER_FRAMES):
            targets = [h for h in controls.hotspots if h.tab_stop and h.focusable]
            at = Vector2(rng.choice(targets).rect.center) * controls.window.x / controls.units.x
            yield [] if frame % 9 else [Event(pygame.MOUSEMOTION, pos=at)], None
        if (render := controller.render()).live:  # The table makes a forced pass by itself.
            yield [], think(Question(controller.table.game.key, "normal", render.view, 1, _QUICK))
