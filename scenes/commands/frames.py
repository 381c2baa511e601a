"""Timing the real table, frame by frame, while a game is played on it."""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator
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
STRETCH = 900
_PONDER = 36
"""Frames for which the person points at things before each move."""
_QUICK = Budget(work=1)
_OPEN_CHOICE = 5
"""With fewer actions than this, a bot may see at once what to do."""

Matches = Callable[[], Iterator[Match]]


class _Rivals:
    """Bots whose moves are chosen between frames, so that every run draws the same ones.

    The real bots' process is kept thinking all the while, as Hard, about the same positions.
    """

    def __init__(self, real: Bots) -> None:
        self._real, self._pondering = real, False
        self._question: Question | None = None
        self._puzzle: Question | None = None
        self._answer: Answer | None = None

    def ask(self, question: Question) -> None:
        self._question, self._answer = question, None

    def choose(self) -> None:
        question, self._question = self._question, None
        if question:
            self._answer = Answer(think(question._replace(budget=_QUICK)))
            if self._puzzle is None or len(question.view.actions()) >= _OPEN_CHOICE:
                self._puzzle = question._replace(level="hard", budget=Budget())

    def keep_thinking(self) -> None:
        if self._puzzle and (not self._pondering or self._real.answer()):
            self._real.ask(self._puzzle)
            self._pondering = True

    def answer(self) -> Answer | None:
        return self._answer

    def close(self) -> None:
        """The real process belongs to the caller."""


def matches(game: Game, starts: Iterable[float]) -> Matches:
    """One game with every seat taken, to be joined so far through by a person in seat 0."""
    bots = ["normal"] * game.seats[-1]
    setup, seats = set_up(game, len(bots), {}), seat_players([HUMAN, *bots[1:]])
    whole = play_to_end(Match(game, setup, seat_players(bots), seed=1), _QUICK)
    history = [str(entry) for entry in whole.history]
    return lambda: (
        Match(game, setup, seats, seed=1, recorded=history[: int(len(history) * start)])
        for start in starts
    )


class Table:
    """Borrows an app, until it is closed."""

    def __init__(self, app: App) -> None:
        self._app, self._bots = app, app.bots
        app.bots = self._rivals = _Rivals(app.bots)

    def stretch(
        self,
        match: Match,
        surface: Surface,
        frames: int = STRETCH,
        clock: Callable[[], float] = time.perf_counter,
    ) -> Iterator[float]:
        """Each frame's seconds for input, update and drawing, as if at 60 frames a second."""
        app, rivals = self._app, self._rivals
        app.scenes.controls.window.update(surface.size)
        table = open_table(app, match, resumed=match.view(0).round > 1)
        person = _person(app, table.controller)
        for _ in range(frames):
            rivals.choose()
            events, move = next(person)
            start = clock()
            rivals.keep_thinking()
            if move is not None:
                table.controller.play(move)
            app.scenes.frame(surface, events, 1 / 60)
            yield clock() - start
            if app.scenes.top is not table:
                return

    def close(self) -> None:
        self._app.bots = self._bots


def _person(app: App, controller: TableController) -> Iterator[tuple[list[Event], Hashable]]:
    """Each frame's input: the pointer wanders over the legal targets, and then a move is made."""
    rng, controls = Random(1), app.scenes.controls
    while True:
        yield [], None
        if not controller.render().live:
            continue
        for frame in range(_PONDER):
            targets = [spot for spot in controls.hotspots if spot.tab_stop and spot.focusable]
            at = Vector2(rng.choice(targets).rect.center) * controls.window.x / controls.units.x
            yield [] if frame % 9 else [Event(pygame.MOUSEMOTION, pos=at)], None
        if (render := controller.render()).live:  # the table makes a forced pass by itself
            yield [], think(Question(controller.table.game.key, "normal", render.view, 1, _QUICK))
