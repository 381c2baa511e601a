"""Events, which record what happened, and `Voice`, which names the seats for a reader."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

from rules.core.errors import listed
from rules.core.language import _
from rules.core.record import Record

NOBODY = -3
"""The seat of an onlooker, who knows only what is public, and of events that are no one's."""


@dataclass(frozen=True, slots=True)
class Voice:
    """Names the seats for one listener, who is "you"."""

    names: Sequence[str]
    listener: int = NOBODY

    def say(self, seat: int, yours: str, theirs: str, /, **values: object) -> str:
        """The sentence for a listener who is this seat, or else the one with the seat's {name}."""
        if seat == self.listener != NOBODY:
            return yours.format(**values)
        return theirs.format(name=self.names[seat], **values)

    def ask(self, seat: int, question: str, doing: str, /, **values: object) -> str:
        """A prompt: the question for the seat, and for everyone else what {name} is doing."""
        return question if seat == self.listener else doing.format(name=self.names[seat], **values)

    def all_of(self, seats: Sequence[int]) -> str:
        """The seats as the object of a sentence."""
        return listed((_("you") if s == self.listener else self.names[s] for s in seats), "and")


class Event(Record):
    """A record of something that happened: a seat, a kind (its class) and arguments (its fields).

    It holds no sentence. The rules append it just after making the change that it describes.
    """

    seat: int

    opens_turn: ClassVar[bool] = False
    """Whether the event begins a new turn or phase. A preview of an action stops there."""

    @property
    def reveals(self) -> bool:
        """Whether the event reveals a secret. Previews and undo stop there."""
        return False

    @property
    def label(self) -> str:
        """The name under which the arena counts this event."""
        return type(self).__name__

    def seen_by(self, seat: int) -> "Event | None":
        """This event with its secrets hidden from the seat, or None if the seat sees nothing."""
        return self


class EventSink(Protocol):
    """Takes events one at a time, as they happen. A list is one."""

    def append(self, event: Event, /) -> None: ...


Events = EventSink | None
"""Where an action's events go. Bots pass None and skip the cost of making them."""
