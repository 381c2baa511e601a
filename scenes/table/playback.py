"""Plays a match's events to one viewer, one after another, at the chosen speed."""

from collections.abc import Callable

from engine.match.journal import Journal, Transition
from engine.settings import Settings
from rules.core.events import Event
from scenes.core.game_table import AnimationSpec

TEMPO = {"step": 1.0, "slow": 0.55, "normal": 1.0, "fast": 2.2, "instant": float("inf")}


class Playback:
    def __init__(
        self,
        journal: Journal,
        settings: Settings,
        animation: Callable[[Event, int], AnimationSpec],
        sound: Callable[[str], None],
    ) -> None:
        self._journal, self._settings, self._animation_for, self._sound = (
            journal,
            settings,
            animation,
            sound,
        )
        self.transition: Transition | None = None
        self.shown = len(journal)
        """How many events have been played or are playing."""
        self.held: int | None = None
        """How many events may be played before a lesson has been read."""
        self._animation = AnimationSpec()
        self._elapsed = 0.0

    @property
    def caught_up(self) -> bool:
        return self.transition is None and self.shown == len(self._journal)

    @property
    def at_rest(self) -> bool:
        return self.transition is None and self.shown >= self._end

    @property
    def _end(self) -> int:
        return len(self._journal) if self.held is None else min(self.held, len(self._journal))

    @property
    def runs_on(self) -> bool:
        return self._animation.runs_on

    @property
    def suspense(self) -> str:
        return self._animation.suspense if self.t < 1 else ""

    @property
    def t(self) -> float:
        if self.transition is None or self._settings.reduced_motion or not self._animation.motion:
            return 1.0
        return min(self._elapsed / self._animation.motion, 1.0)

    @property
    def paused(self) -> bool:
        """Step by step, each logged event that is not the viewer's own waits for a click."""
        transition = self.transition
        return (
            transition is not None
            and self._settings.speed == "step"
            and transition.event.seat != transition.after.seat
            and transition.lines > self._journal.lines(transition.after.seat, self.shown - 1)
        )

    def seek(self, shown: int) -> None:
        self.transition, self.shown = None, min(shown, self._end)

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
        while self.transition is None or (
            self._elapsed >= sum(self._animation[:2]) and not self.paused
        ):
            if self.shown >= self._end:
                self.transition = None
                return
            self.transition = self._journal.transition(viewer, self.shown)
            self.shown += 1
            if self.transition is not None:
                self._animation, self._elapsed = (
                    self._animation_for(self.transition.event, viewer),
                    0.0,
                )
                self._sound(self._animation.sound)
