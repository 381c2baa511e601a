"""Turning a game's events into the sentences of its log, at the moment that they are shown."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple

from engine.match import notes
from engine.match.seats import HUMAN, LEVEL_NAMES
from rules.core.events import NOBODY, Event, Voice
from rules.core.language import _, shown
from scenes.core.choices import Plan
from scenes.core.render_state import V


class Level(Enum):
    MAIN = auto()
    DETAIL = auto()
    """It is listed under the main line before it, which serves as its heading."""
    MINOR = auto()
    """It is of little weight, and belongs to no heading."""


class Line(NamedTuple):
    seat: int
    text: str
    level: Level = Level.MAIN


class GameLog(ABC, Generic[V]):
    """Words one game's events for one reader. Each message is a whole sentence, for gettext."""

    def __init__(self, view: V, voice: Voice) -> None:
        """The view may be from any moment of the game, so take only names from it.

        Whatever changes during play, such as a count, must be a field of the event. A game
        may add names to the voice for its neutral colours, and the whole table then uses them.
        """
        self.view, self.voice = view, voice

    @abstractmethod
    def sentence(self, event: Event) -> str:
        """One of the game's own events in full, or "" if it has no place in the log.

        It is shown as the prompt while the event plays. The log panel shows `summary`.
        """

    @abstractmethod
    def move(self, plan: Plan, events: Sequence[Event]) -> list[str]:
        """For the review: a move of the reader's, in short sentences such as "Flew to Lyra."

        The move is made from `view`, and `events` are what could be foreseen of it.
        """

    def summary(self, events: Sequence[Event]) -> list[Line]:
        """At most one round's events as the log panel shows them. A game may group or drop some."""
        return self.lines(events)

    def lines(self, events: Sequence[Event]) -> list[Line]:
        return [Line(event.seat, text) for event in events if (text := self.text(event))]

    def text(self, event: Event) -> str:
        """Any event in full, whether it comes from the rules or from the engine."""
        match event:
            case notes.StoredLine(text=text):
                return text
            case notes.Note():
                return self._note(event)
        return self.sentence(event)

    def say(self, event: Event, yours: str, theirs: str, **values: object) -> str:
        """The sentence for a reader who is the event's seat, or the one with that seat's {name}.

        Any other placeholder is one of the `values`, or else a field of the event.
        """
        return self.voice.say(event.seat, yours, theirs, **(vars(event) | values))

    def say_against(
        self, event: Event, target: int, yours: str, theirs: str, at_you: str, **values: object
    ) -> str:
        """Like `say`, for something done to the seat called {target}, who may be the reader."""
        theirs = at_you if target == self.voice.listener else theirs
        return self.say(event, yours, theirs, target=self.voice.names[target], **values)

    def _note(self, note: notes.Note) -> str:
        if note.kind == notes.RESIGN:
            return self.say(note, _("You resigned."), _("{name} resigned."))
        if note.kind == notes.STAND_IN and note.detail == "hung":
            yours = _("Your bot took too long, so a stand-in made this move.")
            theirs = _("{name}’s bot took too long, so a stand-in made this move.")
            return self.say(note, yours, theirs)
        if note.kind == notes.STAND_IN:
            yours = _("Your bot stopped working, so a stand-in made this move.")
            theirs = _("{name}’s bot stopped working, so a stand-in made this move.")
            return self.say(note, yours, theirs)
        if note.detail == HUMAN:
            yours = _("Your seat went to a person.")
            return self.say(note, yours, _("{name}’s seat went to a person."))
        yours = _("Your seat went to the {level} bot.")
        level = shown(LEVEL_NAMES.get(note.detail, note.detail))
        return self.say(note, yours, _("{name}’s seat went to the {level} bot."), level=level)


def split_rounds(events: Sequence[Event]) -> list[list[Event]]:
    """Split a log wherever a round, or a phase that belongs to no seat, begins."""
    rounds: list[list[Event]] = []
    for event in events:
        if not rounds or (event.opens_turn and event.seat == NOBODY):
            rounds.append([])
        rounds[-1].append(event)
    return rounds
