"""Runs a match at the table: whose eyes the screen has, when bots move, and the autosave."""

from collections.abc import Callable, Hashable
from concurrent.futures import Future
from pathlib import Path

from engine.ai.levels import Budget
from engine.ai.worker import Answer, Question
from engine.match.autosave import UnsavedError
from engine.match.journal import Line
from engine.match.match import Match
from engine.match.notes import Note
from rules.core.contract import OVER, AnyView
from rules.core.events import NOBODY, Event
from scenes.app import App
from scenes.core.game_table import AnimationSpec, RenderState
from scenes.table.playback import TEMPO, Playback

BOT_PAUSE = 0.2
UNDO_PAUSE = 0.7
"""A bot waits this long after a person's move, so that there is time to take it back."""
REACTION_PAUSE = 0.5
SHORTEST_REACTION = 0.4
REACTION_BUDGET = Budget(think=0.25)
"""Inside the shortest pause: how long a bot takes over a reaction must tell nothing of its hand."""


class TableController:
    def __init__(
        self,
        app: App,
        match: Match,
        autosave: Path | None,
        animation: Callable[[Event, int], AnimationSpec],
    ) -> None:
        self.match = match
        self.viewer = match.people[0] if len(match.people) == 1 else NOBODY
        self.last_person: int | None = None
        self._app, self._autosave, self._animation = app, autosave, animation
        self.playback = Playback(match.journal, app.settings, self._animation_for, app.sound.play)
        self._view: AnyView = match.view(self.viewer)
        self._answer: Answer | None = None
        self._waited = 0.0
        self._replaying = self._just_undid = self.save_failed = False
        self._saving: Future[None] | None = None

    def begin(self, *, from_the_start: bool) -> None:
        if from_the_start:
            self.playback.seek(0)
        self._changed()

    @property
    def finished(self) -> bool:
        return self._free and self.match.actor == OVER

    @property
    def _free(self) -> bool:
        return self.playback.caught_up and self.playback.held is None

    @property
    def awaited(self) -> int | None:
        """The person who must take the screen before play can go on."""
        actor = self.match.actor
        due = self.playback.caught_up and actor in self.match.people and actor != self.viewer
        return actor if due and not self._passes_unasked() else None

    def render(self) -> RenderState[AnyView]:
        playback, seats, voice = self.playback, self.match.seats, self.match.voice(self.viewer)
        if transition := playback.transition:
            return RenderState(
                transition.after,
                transition.before,
                transition.event,
                playback.t,
                False,
                seats,
                voice,
            )
        if playback.caught_up:
            return RenderState(
                self._view, self._view, None, 1, self.match.actor != OVER, seats, voice
            )
        view = self.match.journal.view(self.viewer, playback.shown)
        return RenderState(view, view, None, 1, False, seats, voice)

    def log(self) -> list[Line]:
        journal, told = self.match.journal, self.playback.shown - bool(self.playback.suspense)
        return journal.logs[self.viewer][: journal.lines(self.viewer, told)]

    def look(self, seat: int) -> None:
        if seat != self.viewer:  # the event being played was seen with the old viewer's eyes
            self.playback.seek(self.playback.shown)
        self.viewer = seat
        self._view = self.match.view(seat)

    def take_screen(self, seat: int) -> None:
        """The next person looks, and the last can no longer take their move back."""
        self.last_person = None
        self.look(seat)

    def play(self, *plan: Hashable) -> None:
        self.match.play(self.viewer, *plan)
        self.last_person = self.viewer
        self._changed()

    def undo(self, seat: int) -> None:
        self.match.undo(seat)
        self.playback.seek(len(self.match.journal))
        self._changed()
        self._just_undid = True

    def hand_over(self, seat: int, player: str) -> None:
        self.match.hand_over(seat, player)
        self._changed()

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self._changed()

    def mark_hinted(self) -> None:
        if not self.match.hinted:
            self.match.hinted = True
            self._save()

    def replay(self) -> None:
        watchers = self.match.people if self.viewer == NOBODY else [self.viewer]
        self.playback.seek(max(map(self.match.last_decision, watchers), default=0))
        self._replaying = True

    def update(self, dt: float) -> None:
        self._check_autosave()
        was_waiting = self.playback.caught_up
        self.playback.advance(dt, self.viewer, never_instant=self._replaying)
        if not self._free or self.match.actor == OVER:
            return
        self._replaying = False
        self._waited += dt
        if self.match.actor not in self.match.people:
            self._let_bot_move()
        elif self._passes_unasked():
            if self._waited >= self._pause():
                self.match.play(self.match.actor, *self.match.view(self.match.actor).actions())
                self._changed()
        elif not was_waiting and self.last_person is None:
            self._app.sound.play("turn")

    def _passes_unasked(self) -> bool:
        """A person with nothing to react with need not be asked, unless others are watching."""
        match = self.match
        watched = len(match.people) > 1 and self._app.settings.always_ask
        if watched or self._just_undid or not self._view.reacting:
            return False
        return len(match.view(match.actor).actions()) == 1

    def _pause(self) -> float:
        if self._view.reacting:
            if self.match.people == [self.match.actor]:
                return 0  # only bots are watching, and they cannot see pace
            return max(REACTION_PAUSE / max(TEMPO[self._app.settings.speed], 1), SHORTEST_REACTION)
        if self.playback.runs_on and self.last_person is None:
            return 0
        person = self.last_person
        undoable = person is not None and self.match.undo_refusal(person) is None
        return (UNDO_PAUSE if undoable else BOT_PAUSE) / TEMPO[self._app.settings.speed]

    def _let_bot_move(self) -> None:
        self._answer = self._answer or self._app.bots.answer()
        if self._answer is None or self._waited < self._pause():
            return
        seat, (action, failure) = self.match.actor, self._answer
        if failure:
            self.match.note_stand_in(seat, failure)
        self.match.play(seat, action)
        self.last_person = None
        self._changed()

    def _changed(self) -> None:
        match = self.match
        shared = len(match.people) > 1 and match.actor != self.viewer
        self.look(NOBODY if shared or self.viewer not in match.people else self.viewer)
        self._answer, self._waited, self._just_undid = None, 0.0, False
        asked = match.actor in match.people
        if match.actor != OVER and not asked:
            # The bot thinks while the last move is still being shown.
            view, level = match.view(match.actor), match.seats[match.actor].player
            budget = REACTION_BUDGET if view.reacting else Budget()
            self._app.bots.ask(Question(match.game.key, level, view, match.bot_seed(), budget))
        self._save()

    def _save(self) -> None:
        if self._autosave:
            self._check_autosave()
            self._saving = self._app.saves.autosave(self.match, self._autosave)

    def _check_autosave(self) -> None:
        if self._saving is None or not self._saving.done():
            return
        error, self._saving = self._saving.exception(), None
        if error and not isinstance(error, UnsavedError):
            raise error
        if error and not self.save_failed:
            self._app.scenes.refuse(str(error))
        elif self.save_failed and not error:
            self._app.scenes.say("This game is being saved again.")
        self.save_failed = error is not None

    def _animation_for(self, event: Event, viewer: int) -> AnimationSpec:
        return (
            AnimationSpec(hold=0.9) if isinstance(event, Note) else self._animation(event, viewer)
        )
