"""Plays a match's events to one viewer, one after another, at the chosen speed."""

from collections.abc import Callable

from engine.match.journal import Beat, Journal
from engine.settings import Settings
from rules.core.events import Event
from scenes.table.parts import Cue

TEMPO = {"step": 1.0, "slow": 0.55, "normal": 1.0, "fast": 2.2, "instant": float("inf")}


class Playback:
    def __init__(
        self,
        journal: Journal,
        settings: Settings,
        cue: Callable[[Event, int], Cue],
        sound: Callable[[str], None],
    ) -> None:
        self._journal, self._settings, self._cue_for, self._sound = journal, settings, cue, sound
        self.beat: Beat | None = None
        self.shown = len(journal)
        """How many events have been played or are playing."""
        self.held: int | None = None
        """How many events may be played before a lesson has been read."""
        self._cue = Cue()
        self._elapsed = 0.0

    @property
    def caught_up(self) -> bool:
        return self.beat is None and self.shown == len(self._journal)

    @property
    def at_rest(self) -> bool:
        return self.beat is None and self.shown >= self._end

    @property
    def _end(self) -> int:
        return len(self._journal) if self.held is None else min(self.held, len(self._journal))

    @property
    def runs_on(self) -> bool:
        return self._cue.runs_on

    @property
    def suspense(self) -> str:
        return self._cue.suspense if self.t < 1 else ""

    @property
    def t(self) -> float:
        if self.beat is None or self._settings.reduced_motion or not self._cue.motion:
            return 1.0
        return min(self._elapsed / self._cue.motion, 1.0)

    @property
    def paused(self) -> bool:
        """Step by step, each logged event that is not the viewer's own waits for a click."""
        beat = self.beat
        return (
            beat is not None
            and self._settings.speed == "step"
            and beat.event.seat != beat.after.seat
            and beat.lines > self._journal.lines(beat.after.seat, self.shown - 1)
        )

    def seek(self, shown: int) -> None:
        self.beat, self.shown = None, min(shown, self._end)

    def skip(self) -> None:
        self.seek(self.shown if self._settings.speed == "step" else len(self._journal))

    def advance(self, dt: float, viewer: int, *, never_instant: bool = False) -> None:
        tempo = TEMPO[self._settings.speed]
        if tempo == TEMPO["instant"]:
            if not never_instant:
                self.seek(len(self._journal))
                return
            tempo = TEMPO["fast"]
        self._elapsed += dt * tempo
        while self.beat is None or (self._elapsed >= sum(self._cue[:2]) and not self.paused):
            if self.shown >= self._end:
                self.beat = None
                return
            self.beat = self._journal.beat(viewer, self.shown)
            self.shown += 1
            if self.beat is not None:
                self._cue, self._elapsed = self._cue_for(self.beat.event, viewer), 0.0
                self._sound(self._cue.sound)
