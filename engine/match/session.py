"""Hosting a match: asking its bots, pacing their moves, and saving it after each change."""

from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import Protocol

from engine.ai.levels import Budget
from engine.ai.worker import Answer, Bots, Question
from engine.match.autosave import UnsavedError
from engine.match.challenge import PLAYER
from engine.match.match import Match
from engine.match.pace import Pace
from engine.match.store import SaveStore
from engine.workers import Worker
from rules.core.contract import OVER
from rules.core.events import NOBODY

BOT_PAUSE = 0.2
UNDO_PAUSE = 0.7
"""A bot waits this many seconds after a person's move, so that there is time to undo it."""
REACTION_PAUSE = 0.5
SHORTEST_REACTION = 0.4
REACTION_BUDGET = Budget(think=0.25)
"""It fits inside the shortest pause, so that a bot's pace tells nothing of its hand."""


class Services(Protocol):
    """What a session borrows from the app."""

    bots: Bots
    adviser: Worker
    saves: SaveStore


def question_for(match: Match) -> Question:
    """Return all that the bot whose turn it is gets to know."""
    seat, view = match.seats[match.actor], match.view(match.actor)
    allied = match.challenge and match.challenge.terms.allied and match.actor != PLAYER
    return Question(
        match.game.key,
        seat.player,
        view,
        match.bot_seed(),
        REACTION_BUDGET if view.reacting else Budget(),
        repeatable=match.daily is not None,
        style=seat.style,
        enemy=PLAYER if allied else None,
    )


class Session:
    def __init__(
        self, match: Match, services: Services | None = None, autosave: Path | None = None
    ) -> None:
        """Without services the match can only be looked at: no bot is asked, and nothing saved."""
        self.match, self.services, self._autosave = match, services, autosave
        self.version = 0
        """Rises with each change to the match, so that a client can tell when to refresh."""
        self.last_person: int | None = None
        """The person who made the last move, until a bot moves."""
        self.save_error = ""
        """Why the last autosave failed, in words for the player."""
        self._saving: Future[None] | None = None
        self._answer: Answer | None = None
        self._waited = 0.0
        self._changed()

    def play(self, seat: int, *plan: Hashable) -> None:
        self.match.play(seat, *plan)
        self.last_person = seat
        self._changed()

    def undo(self, seat: int) -> None:
        self.match.undo(seat)
        self._changed(after_undo=True)

    def hand_over(self, seat: int, player: str) -> None:
        self.match.hand_over(seat, player)
        self._changed()

    def move_seat(self, seat: int, *, phone: bool) -> None:
        self.match.seats[seat] = replace(self.match.seats[seat], phone=phone)
        self._changed()

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self._changed()

    def mark_hinted(self) -> None:
        if not self.match.hinted:
            self.match.hinted = True
            self._save()

    @property
    def passes_unasked(self) -> bool:
        """Whether the actor holds no reaction, and is the only person who could notice a pass."""
        return self._must_pass and self.match.people == [self.match.actor]

    def advance(self, dt: float, pace: Pace) -> None:
        """Let time pass once the screen has caught up, and make any automatic move that is due."""
        match = self.match
        self._waited += dt
        if match.actor == OVER or self.services is None:
            return
        if match.actor not in match.people:
            self._answer = self._answer or self.services.bots.answer()
            if self._answer and self._waited >= self._pause(pace):
                if self._answer.failure:
                    match.note_stand_in(match.actor, self._answer.failure)
                match.play(match.actor, self._answer.action)
                self.last_person = None
                self._changed()
        elif self.passes_unasked and self._waited >= self._pause(pace):
            match.pass_unasked()
            self._changed()

    def check_autosave(self) -> None:
        """Update `save_error` if the autosave in progress has finished."""
        if self._saving and self._saving.done():
            error, self._saving = self._saving.exception(), None
            if error and not isinstance(error, UnsavedError):
                raise error
            self.save_error = str(error or "")

    def _pause(self, pace: Pace) -> float:
        match, person = self.match, self.last_person
        if self._view.reacting:
            if match.people == [match.actor]:
                return 0  # Only bots are watching, and they cannot see the pace.
            return max(REACTION_PAUSE / max(pace.tempo, 1), SHORTEST_REACTION)
        if pace.mid_motion and person is None:
            return 0
        undoable = person is not None and match.undo_refusal(person) is None
        return (UNDO_PAUSE if undoable else BOT_PAUSE) / pace.tempo

    def _changed(self, *, after_undo: bool = False) -> None:
        match, actor = self.match, self.match.actor
        self.version += 1
        self._view = view = match.view(NOBODY if actor == OVER else actor)
        self._answer, self._waited = None, 0.0
        # Passing again straight after an undo would redo what the player has just taken back.
        self._must_pass = view.reacting and len(view.actions()) == 1 and not after_undo
        if self.services and actor != OVER and actor not in match.people:
            # The bot thinks while the last move is still being shown.
            self.services.bots.ask(question_for(match))
        self._save()

    def _save(self) -> None:
        if self.services and self._autosave:
            self.check_autosave()
            self._saving = self.services.saves.autosave(self.match, self._autosave)
