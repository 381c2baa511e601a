"""Tracks the learner's step in a script, and holds the playback there."""

from collections.abc import Hashable

from engine.match.client import LessonClient
from engine.match.script import Do, LessonStep, Say
from scenes.table.playback import Playback


class Guide:
    def __init__(self, table: LessonClient, playback: Playback) -> None:
        self._table, self._playback = table, playback
        self._steps, self._starts = table.script.steps, table.script.starts
        self._index = 0
        self._hold()
        playback.seek(table.events_before(self._starts[0]))

    @property
    def step(self) -> LessonStep | None:
        return self._steps[self._index] if self._index < len(self._steps) else None

    @property
    def said(self) -> LessonStep | None:
        """The step whose text is on screen. It stays while steps without text are played."""
        so_far = self._steps[: self._index + 1] if self.step else ()
        return next((step for step in reversed(so_far) if step.text), None)

    @property
    def share(self) -> float:
        return self._index / len(self._steps)

    @property
    def reading(self) -> bool:
        return isinstance(self.step, Say)

    @property
    def plan(self) -> tuple[Hashable, ...]:
        """The moves that the learner is being asked for."""
        asked = isinstance(self.step, Do) and self._playback.caught_up
        return self._table.awaited(self._starts[self._index + 1]) if asked else ()

    def follow(self) -> None:
        """Keep up with the match, forward after a move and back after an undo."""
        played = self._table.step_count
        while self._starts[self._index] > played:
            self._index -= 1
        self._hold()
        while self.step and not self.reading and self._playback.at_rest:
            if played < self._starts[self._index + 1]:
                return
            self._index += 1
            self._hold()

    def go_on(self) -> None:
        """Go to the next step, and skip any animation that is still playing."""
        self._playback.seek_end()
        self._index += 1
        self.follow()

    def _hold(self) -> None:
        ends = self._starts[self._index + 1 :]
        self._playback.hold_at(self._table.events_before(ends[0]) if ends else None)
