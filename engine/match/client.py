"""All that a screen gets of a match: a client for the public facts, and one for each seat.

No method here returns the match or a true state, so a screen cannot show a secret by mistake.
"""

from collections.abc import Hashable, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from engine.ai.hint import Hint, hint
from engine.ai.levels import Budget
from engine.match.history import RefusedError
from engine.match.journal import Transition
from engine.match.pace import Pace
from engine.match.report import Filed, file_report
from engine.match.script import Script
from engine.match.scripted_match import ScriptedMatch
from engine.match.seats import Seat
from engine.match.session import Session
from engine.match.snapshot import Snapshot
from engine.match.stints import had_help
from rules.core.contract import CHANCE, OVER, AnyView
from rules.core.events import NOBODY, Event, Voice
from rules.core.language import _


class SeatClient:
    """What one seat may see and do. The seat NOBODY is an onlooker."""

    def __init__(self, session: Session, seat: int) -> None:
        self._session, self._match, self.seat = session, session.match, seat
        self.voice = Voice(self._match.names, seat)

    def view(self, events: int | None = None) -> AnyView:
        """The seat's view now, or as it was after so many events."""
        match = self._match
        return match.view(self.seat) if events is None else match.journal.view(self.seat, events)

    def transition(self, index: int) -> Transition | None:
        return self._match.journal.transition(self.seat, index)

    def log(self, events: int | None = None) -> list[Event]:
        """What the seat saw of the first events, or of all of them."""
        return self._match.journal.log(self.seat, events)

    def moves_since(self, step: int) -> list[Hashable] | None:
        """The seat's actions since that step of the history, or None if another seat moved."""
        entries = [entry for entry in self._match.history[step:] if entry.actor != CHANCE]
        own = all(entry.actor == self.seat for entry in entries)
        return [entry.action for entry in entries] if own else None

    def play(self, *plan: Hashable) -> None:
        """Raises RefusedError, which names the rule, if the plan is illegal."""
        self._session.play(self.seat, *plan)

    def undo_refusal(self) -> str | None:
        return self._match.undo_refusal(self.seat)

    def undo(self) -> None:
        self._session.undo(self.seat)

    def resign(self) -> None:
        self._session.resign(self.seat)

    def hint(self) -> Future[Hint]:
        """Start working out a hint. Call `mark_hinted` when it is shown."""
        assert self._session.services is not None
        job = partial(hint, self._match.game.key, self.view(), Budget())
        return self._session.services.adviser.submit(job)

    def mark_hinted(self) -> None:
        self._session.mark_hinted()


class Move(NamedTuple):
    """Where a player's decision lies in the history. What was decided is left out."""

    step: int
    seat: int


class Result(NamedTuple):
    places: list[int]
    winners: list[int]
    abandoned: bool


class TableClient:
    """What everybody at one screen may know and do. It hands out their seats' clients."""

    def __init__(self, session: Session) -> None:
        self._session, self._match = session, session.match
        self.game, self.setup = self._match.game, self._match.setup

    def client(self, seat: int) -> SeatClient:
        """Until the game is over, only for a person's seat or for NOBODY."""
        if self.hosted and self.actor != OVER and seat not in (NOBODY, *self.people):
            raise RefusedError(_("That seat is played by a bot, and its secrets are its own."))
        return SeatClient(self._session, seat)

    @property
    def hosted(self) -> bool:
        """Whether the match is being played, and not only looked at."""
        return self._session.services is not None

    @property
    def version(self) -> int:
        return self._session.version

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple(self._match.seats)

    @property
    def names(self) -> list[str]:
        return self._match.names

    @property
    def people(self) -> list[int]:
        return self._match.people

    @property
    def on_phones(self) -> list[int]:
        return self._match.on_phones

    @property
    def resigned(self) -> frozenset[int]:
        return frozenset(self._match.resigned)

    @property
    def actor(self) -> int:
        return self._match.actor

    @property
    def last_person(self) -> int | None:
        return self._session.last_person

    @property
    def practice(self) -> bool:
        return self._match.practice

    @property
    def save_name(self) -> str:
        return self._match.name

    @property
    def step_count(self) -> int:
        return len(self._match.history)

    @property
    def event_count(self) -> int:
        return len(self._match.journal)

    def events_before(self, step: int) -> int:
        return self._match.events_before(step)

    def last_decision(self, seat: int) -> int:
        return self._match.last_decision(seat)

    def moves(self) -> list[Move]:
        history = enumerate(self._match.history)
        return [
            Move(n, e.actor) for n, e in history if not (e.actor == CHANCE or e.joined or e.note)
        ]

    def result(self) -> Result:
        match = self._match
        assert match.actor == OVER, "The places count secret points."
        return Result(match.places(), match.winners(), match.abandoned)

    def advance(self, dt: float, pace: Pace) -> None:
        self._session.advance(dt, pace)

    @property
    def passes_unasked(self) -> bool:
        return self._session.passes_unasked

    def hand_over(self, seat: int, player: str) -> None:
        self._session.hand_over(seat, player)

    def move_seat(self, seat: int, *, phone: bool) -> None:
        """Move a person's cards to a phone, or back to the screen."""
        self._session.move_seat(seat, phone=phone)

    @property
    def is_challenge(self) -> bool:
        return self._match.challenge is not None

    @property
    def is_daily_attempt(self) -> bool:
        return self._match.daily is not None and not self._match.practice

    def is_rated(self) -> bool:
        """Whether finishing the game as it stands could change a rating."""
        if not (self._match.rated and any(seat.profile for seat in self._match.seats)):
            return False
        save = Snapshot(self._match).save()
        return not (save.practice or save.custom)

    def had_help(self) -> bool:
        return had_help(Snapshot(self._match).save())

    def save_error(self) -> str:
        self._session.check_autosave()
        return self._session.save_error

    def save_copy(self, name: str) -> Path:
        assert self._session.services is not None
        return self._session.services.saves.save_copy(self._match, name)

    def file_report(self, home: Path, error: Exception, facts: Mapping[str, object]) -> Filed:
        return file_report(home, error, self._match, facts)


class LessonClient(TableClient):
    """The client of a scripted match. It also tells which moves the learner is to make."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert isinstance(session.match, ScriptedMatch)
        self._scripted = session.match
        self.script: Script = session.match.script

    @property
    def starts(self) -> list[int]:
        return self._scripted.starts

    def awaited(self, upto: int) -> tuple[Hashable, ...]:
        return self._scripted.awaited(upto)
