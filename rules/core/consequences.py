"""Lines of play, and the consequences that the coach reads from them to explain a move."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from rules.core.contract import AnyState
from rules.core.events import Event
from rules.core.record import Record

S = TypeVar("S", bound=AnyState)


class Link(Enum):
    """How a consequence follows from the move."""

    CERTAIN = auto()
    """The move does it, and nothing can prevent that."""
    DIRECT = auto()
    """The move does it, unless chance or a rival prevents that."""
    LATER = auto()
    """It comes in the play that follows, so it is a reason only if another move lacks it."""


class Ply(NamedTuple):
    """One action of a seat or of chance, and what the mover saw of it."""

    action: Any
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Line(Generic[S]):
    """One way that the game could go after a move. Its secrets and its dice are guesses."""

    before: S
    plies: tuple[Ply, ...]
    planned: int
    """How many of the plies are the move itself."""
    moved: S
    """The state just after the move."""
    after: S

    @property
    def seat(self) -> int:
        return self.before.actor

    def events(self, skip: int = 0) -> list[Event]:
        """The events in order, without those of the first `skip` plies."""
        return [event for ply in self.plies[skip:] for event in ply.events]

    def linked_events(self) -> Iterator[tuple[Link, Event]]:
        """Each event, as certain until the move ends or reveals a secret, and then as direct."""
        certain = True
        for number, ply in enumerate(self.plies):
            for event in ply.events:
                certain &= number < self.planned and not event.reveals
                yield Link.CERTAIN if certain else Link.DIRECT, event


AnyLine = Line[Any]


class Consequence(Record):
    """Something that happens in a line and matters to the mover. It holds no sentence.

    A field called `rival` is a seat, which is named when the consequence is put into words.
    """

    link: Link
    worth: float
    """Roughly what it is worth in the game's points, which ranks reasons. Harm is negative."""

    @property
    def topic(self) -> Hashable:
        """Consequences that share a topic are versions of one fact, and only one of them is told.

        A line may have both a detailed version and a vaguer one, which holds in more lines.
        """
        return type(self).__name__


class Wins(Consequence):
    this_turn: bool
    shared: bool


class Loses(Consequence):
    rival: int


class Wasted(Consequence):
    """The move gave up a turn for nothing. The review looks for runs of these."""


class Scores(Consequence):
    points: int


WASTED = Wasted(Link.DIRECT, 0)


def by_score(line: AnyLine) -> Iterator[Consequence]:
    """The default for a game, which knows only the score."""
    if (points := line.after.scores()[line.seat] - line.before.scores()[line.seat]) > 0:
        yield Scores(Link.LATER, points / 2, points)
    old, new = (state.view(line.seat).scores()[line.seat] for state in (line.before, line.moved))
    if (points := new - old) > 0:
        yield Scores(Link.CERTAIN, points, points)
