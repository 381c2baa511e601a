"""A finished game, wound to any of its moves."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Literal

from engine.match.match import Match
from rules.core.contract import CHANCE
from rules.core.events import NOBODY, Event
from scenes.app import App
from scenes.core.game_table import AnimationSpec
from scenes.table.controller import TableController

Secrets = Literal["public", "seat", "mover"]
_BETWEEN_MOVES = 0.25


class ReplayController(TableController):
    def __init__(
        self, app: App, match: Match, animation: Callable[[Event, int], AnimationSpec], seat: int
    ) -> None:
        super().__init__(app, match, None, animation)
        history, self._seat = match.history, seat
        moves = [n for n, e in enumerate(history) if e.actor != CHANCE and not (e.joined or e.note)]
        # Steps that show nothing, such as a pass, are one stop with the step after them.
        firsts = {history[n].events_before: n for n in reversed(moves)}
        firsts.pop(len(match.journal), None)
        self.stops = [*sorted(firsts.values()), len(history)]
        """The steps of the history at which it can stand still."""
        self.secrets: Secrets = "seat"
        self.playing = False
        self._stop, self._paused_for = 0, 0.0
        self.wind_to(0)

    @property
    def step(self) -> int:
        return self.stops[self._stop]

    @property
    def move(self) -> int:
        return self._stop

    @property
    def at_end(self) -> bool:
        return self._stop == len(self.stops) - 1

    def wind_to(self, step: int) -> None:
        self.playing = False
        self._stop = max(bisect_right(self.stops, step) - 1, 0)
        self._hold()
        self.playback.seek(len(self.match.journal))
        self.show_secrets(self.secrets)

    def back(self) -> None:
        self.wind_to(self.stops[max(self._stop - 1, 0)])

    def forward(self) -> None:
        """Play one move."""
        self.wind_to(self.step)
        if not self.at_end:
            self._stop += 1
            self._hold()

    def play_or_pause(self) -> None:
        if self.at_end and self.playback.at_rest:
            self.wind_to(0)
        self.playing = not self.playing

    def show_secrets(self, secrets: Secrets) -> None:
        """The screen has nobody's eyes, those of one seat, or those of whoever is moving."""
        self.secrets = secrets
        mover = self._seat if self.at_end else self.match.history[self.step].actor
        self.look({"public": NOBODY, "seat": self._seat, "mover": mover}[secrets])

    def look_as(self, seat: int) -> None:
        self._seat = seat
        self.show_secrets("seat")

    def update(self, dt: float) -> None:
        self.playback.advance(dt, self.viewer, never_instant=True)
        if not (self.playing and (self.playback.at_rest or self.playback.paused)):
            return
        self._paused_for += dt
        if self.playback.paused:
            self.playback.skip()
        elif self._paused_for >= _BETWEEN_MOVES or self.playback.runs_on:
            self._paused_for = 0
            self.forward()
            self.playing = not self.playback.at_rest

    def _hold(self) -> None:
        self.playback.held = self.match.events_before(self.step)
