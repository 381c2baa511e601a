"""Plays a match's events to one viewer, one after another, at the chosen speed."""

from collections.abc import Callable
from typing import Any

from engine.match.client import SeatClient, TableClient
from engine.match.journal import Transition
from engine.match.notes import Note
from engine.settings import Settings
from rules.core.events import Event
from scenes.core.log import GameLog
from scenes.core.render_state import AnimationSpec

TEMPO = {"step": 1.0, "slow": 0.55, "normal": 1.0, "fast": 2.2, "instant": float("inf")}
_NOTE = AnimationSpec(hold=0.9)


class Playback:
    def __init__(
        self,
        table: TableClient,
        settings: Settings,
        animation: Callable[[Event, int], AnimationSpec],
        sound: Callable[[str], None],
    ) -> None:
        self._table, self._settings = table, settings
        self._animation, self._sound = animation, sound
        self.transition: Transition | None = None
        self.shown = table.event_count
        """How many events have been played or are playing."""
        self._limit: int | None = None
        self._spec, self._elapsed = AnimationSpec(), 0.0
        self._newsworthy = False

    @property
    def held(self) -> bool:
        return self._limit is not None

    @property
    def caught_up(self) -> bool:
        return self.transition is None and self.shown == self._table.event_count

    @property
    def at_rest(self) -> bool:
        """Whether it has played as far as it may."""
        return self.transition is None and self.shown >= self._end

    @property
    def runs_on(self) -> bool:
        return self._spec.runs_on

    @property
    def suspense(self) -> str:
        return self._spec.suspense if self.t < 1 else ""

    @property
    def told(self) -> int:
        """How many events the log may tell. A roll is left out until its dice have settled."""
        return self.shown - bool(self.suspense)

    @property
    def t(self) -> float:
        if self.transition is None or self._settings.reduced_motion or not self._spec.motion:
            return 1.0
        return min(self._elapsed / self._spec.motion, 1.0)

    @property
    def paused(self) -> bool:
        """At the speed "step", each logged event that is not the viewer's own waits for a click."""
        return self.transition is not None and self._settings.speed == "step" and self._newsworthy

    def hold_at(self, events: int | None) -> None:
        """Play no further than this many events, as a lesson or a replay asks. None lets go."""
        self._limit = events

    def seek(self, shown: int) -> None:
        self.transition, self.shown = None, min(shown, self._end)

    def seek_end(self) -> None:
        self.seek(self._end)

    def skip(self) -> None:
        self.seek(self.shown if self._settings.speed == "step" else self._end)

    def advance(
        self, dt: float, viewer: SeatClient, log: GameLog[Any], *, never_instant: bool = False
    ) -> None:
        speed = self._settings.speed
        if speed == "instant" and not never_instant:
            self.seek_end()
            return
        self._elapsed += dt * TEMPO["fast" if speed == "instant" else speed]
        while self.transition is None or self._finished:
            if self.shown >= self._end:
                self.transition = None
                return
            self.transition = viewer.transition(self.shown)
            self.shown += 1
            if self.transition is not None:
                event = self.transition.event
                self._spec = (
                    _NOTE if isinstance(event, Note) else self._animation(event, viewer.seat)
                )
                self._elapsed = 0.0
                self._newsworthy = event.seat != viewer.seat and bool(log.text(event))
                self._sound(self._spec.sound)

    @property
    def _finished(self) -> bool:
        return self._elapsed >= self._spec.motion + self._spec.hold and not self.paused

    @property
    def _end(self) -> int:
        count = self._table.event_count
        return count if self._limit is None else min(self._limit, count)
