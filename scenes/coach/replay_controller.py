"""Stepping back and forth through the moves of a finished game."""

from bisect import bisect_right
from typing import Literal

from engine.match.client import TableClient
from rules.core.events import NOBODY
from scenes.app import App
from scenes.table.controller import TableController

Secrets = Literal["public", "seat", "mover"]
_BETWEEN_MOVES = 0.25


class ReplayController(TableController):
    def __init__(self, app: App, table: TableClient, seat: int, step: int) -> None:
        super().__init__(app, table)
        self._seat, self._movers = seat, dict(table.moves())
        # Steps that show nothing, such as a pass, are one stop with the step after them.
        firsts = {table.events_before(move): move for move in reversed(self._movers)}
        firsts.pop(table.event_count, None)
        self.stops = [*sorted(firsts.values()), table.step_count]
        """The steps of the history at which the replay can stop."""
        self.secrets: Secrets = "seat"
        self.playing = False
        self._stop, self._paused_for = 0, 0.0
        self.wind_to(step)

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
        self.playback.seek_end()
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
        """Show only what is public, one seat's secrets, or the secrets of whoever is moving."""
        self.secrets = secrets
        mover = self._movers.get(self.step, self._seat)
        self.look({"public": NOBODY, "seat": self._seat, "mover": mover}[secrets])

    def look_as(self, seat: int) -> None:
        self._seat = seat
        self.show_secrets("seat")

    def update(self, dt: float) -> None:
        self.playback.advance(dt, self.client, self.log, never_instant=True)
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
        self.playback.hold_at(self.table.events_before(self.step))
