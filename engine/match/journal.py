"""What happened, and the one gate through which each seat learns of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core.contract import AnyState, AnyView
from rules.core.events import NOBODY, Event, Voice


class Line(NamedTuple):
    seat: int
    text: str


class Transition(NamedTuple):
    """One event as a seat saw it, with the table just before and just after."""

    event: Event
    before: AnyView
    after: AnyView
    lines: int
    """The length of the seat's log once this event is told."""


class _Moment(NamedTuple):
    event: Event
    state: AnyState
    lines: tuple[int, ...]


class _Recorder(list[Event]):
    """An event list that also keeps the table as it stood at each event."""

    def __init__(self, journal: "Journal", state: AnyState) -> None:
        super().__init__()
        self._journal, self._state = journal, state

    def append(self, event: Event) -> None:
        super().append(event)
        self._journal.record(event, self._state)


class Journal:
    def __init__(
        self, names: Sequence[str], start: AnyState, earlier: Mapping[int, Sequence[Line]]
    ) -> None:
        """`earlier` holds the logs of a game that resumes from a position."""
        self._voices = [Voice(names, seat) for seat in (*range(len(names)), NOBODY)]
        self.logs = {v.listener: list(earlier.get(v.listener, ())) for v in self._voices}
        self._moments = [_Moment(Event(NOBODY), start.copy(), self._lengths())]

    def __len__(self) -> int:
        return len(self._moments) - 1

    def recorder(self, state: AnyState) -> list[Event]:
        """The list to hand to `state.apply`."""
        return _Recorder(self, state)

    def record(self, event: Event, state: AnyState) -> None:
        for voice in self._voices:
            seen = event.seen_by(voice.listener)
            if seen is not None and (text := seen.line(voice)):
                self.logs[voice.listener].append(Line(seen.seat, text))
        self._moments.append(_Moment(event, state.copy(), self._lengths()))

    def cut(self, length: int) -> None:
        """Forget all but the first events."""
        del self._moments[length + 1 :]
        for log, lines in zip(self.logs.values(), self._moments[-1].lines, strict=True):
            del log[lines:]

    def transition(self, seat: int, index: int) -> Transition | None:
        """An event as the seat saw it, or None if it saw nothing."""
        before, moment = self._moments[index], self._moments[index + 1]
        if (seen := moment.event.seen_by(seat)) is None:
            return None
        return Transition(
            seen, before.state.view(seat), moment.state.view(seat), self.lines(seat, index + 1)
        )

    def view(self, seat: int, length: int) -> AnyView:
        """What the seat saw after the first events. Only for showing: it may be mid-action."""
        return self._moments[length].state.view(seat)

    def lines(self, seat: int, length: int) -> int:
        """How long the seat's log was after the first events."""
        return self._moments[length].lines[list(self.logs).index(seat)]

    def public_events(self) -> list[Event]:
        seen = (moment.event.seen_by(NOBODY) for moment in self._moments[1:])
        return [event for event in seen if event is not None]

    def _lengths(self) -> tuple[int, ...]:
        return tuple(map(len, self.logs.values()))
