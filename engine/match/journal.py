"""Every event of a match, with the state after it and each seat's share of it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.core.contract import AnyState, AnyView
from rules.core.events import NOBODY, Event


class Transition(NamedTuple):
    """One event as a seat saw it, with the seat's views just before and just after."""

    event: Event
    before: AnyView
    after: AnyView


class _Moment(NamedTuple):
    event: Event
    state: AnyState
    log_lengths: dict[int, int]


class Journal:
    def __init__(self, seats: int, start: AnyState, earlier: Mapping[int, Sequence[Event]]) -> None:
        """`earlier` holds the logs so far of a game that resumes from a position."""
        self._logs = {seat: list(earlier.get(seat, ())) for seat in (*range(seats), NOBODY)}
        self._moments = [self._moment(Event(NOBODY), start)]

    def __len__(self) -> int:
        return len(self._moments) - 1

    def record(self, event: Event, state: AnyState) -> None:
        for seat, log in self._logs.items():
            if (seen := event.seen_by(seat)) is not None:
                log.append(seen)
        self._moments.append(self._moment(event, state))

    def truncate(self, length: int) -> None:
        del self._moments[length + 1 :]
        for seat, log in self._logs.items():
            del log[self._moments[-1].log_lengths[seat] :]

    def log(self, seat: int, length: int | None = None) -> list[Event]:
        """What the seat saw of the first `length` events, or of all of them."""
        return self._logs[seat][: self._moments[-1 if length is None else length].log_lengths[seat]]

    def transition(self, seat: int, index: int) -> Transition | None:
        """An event as the seat saw it, or None if the seat saw nothing of it."""
        before, after = self._moments[index : index + 2]
        if (seen := after.event.seen_by(seat)) is None:
            return None
        return Transition(seen, before.state.view(seat), after.state.view(seat))

    def view(self, seat: int, length: int) -> AnyView:
        """The seat's view after the first events. It may be in mid-action, so only draw it."""
        return self._moments[length].state.view(seat)

    def _moment(self, event: Event, state: AnyState) -> _Moment:
        return _Moment(event, state.copy(), {seat: len(log) for seat, log in self._logs.items()})


class Recorder:
    """The event sink for one action. It journals each event with the state at that moment."""

    def __init__(self, journal: Journal, state: AnyState) -> None:
        self._journal, self._state = journal, state
        self.revealed = False

    def append(self, event: Event, /) -> None:
        self.revealed |= event.reveals
        self._journal.record(event, self._state)
