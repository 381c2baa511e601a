"""Tracks the learner's step in a script, and holds the playback there."""

from collections.abc import Hashable

from engine.match.client import LessonClient
from engine.match.script import Do, LessonStep, Say
from scenes.table.playback import Playback


class Guide:
    def __init__(self, table: LessonClient, playback: Playback) -> None:
        self._table, self._playback = table, playback
        self._index = 0
        self._read_script()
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
    def number(self) -> int:
        """The place of `said` among the steps that have text, from 1. It is 0 after the last."""
        so_far = self._steps[: self._index + 1] if self.step else ()
        return sum(bool(step.text) for step in so_far)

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
        if self._version != self._table.version:
            self._read_script()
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

    def _read_script(self) -> None:
        """A learner's own way to a goal can change the number of lines, and of steps."""
        self._version, self._starts = self._table.version, self._table.starts
        self._steps = self._table.script.steps[: len(self._starts) - 1]
        self._index = min(self._index, len(self._steps))

    def _hold(self) -> None:
        ends = self._starts[self._index + 1 :]
        self._playback.hold_at(self._table.events_before(ends[0]) if ends else None)
