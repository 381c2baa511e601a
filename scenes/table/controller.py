"""Decides whose view the screen shows, and keeps the playback in step with the match."""

from collections.abc import Hashable

from engine.match.client import TableClient
from engine.match.notes import Note
from engine.match.pace import Pace
from rules.core.contract import OVER, AnyView
from rules.core.events import NOBODY, Event
from scenes.app import App
from scenes.core.log import Line
from scenes.core.render_state import RenderState
from scenes.games import PRESENTATIONS
from scenes.table.playback import TEMPO, Playback


class TableController:
    def __init__(self, app: App, table: TableClient) -> None:
        """It starts with every event so far already played."""
        self._app, self.table = app, table
        self.presentation = PRESENTATIONS[table.game.key]
        self.playback = Playback(table, app.settings, self.presentation.animation, app.sound.play)
        self.save_failed = self.replaying = False
        self._show(table.people[0] if len(table.people) == 1 else NOBODY)

    @property
    def viewer(self) -> int:
        return self.client.seat

    @property
    def finished(self) -> bool:
        return self._free and self.table.actor == OVER

    @property
    def awaited(self) -> int | None:
        """The person who must take the screen before play can go on."""
        actor = self.table.actor
        due = self.playback.caught_up and actor in self.table.people and actor != self.viewer
        return actor if due and not self.table.passes_unasked(self._pace) else None

    @property
    def undo_refusal(self) -> str | None:
        return self.table.client(self._undoer).undo_refusal()

    def render(self) -> RenderState[AnyView]:
        playback, seats, voice = self.playback, self.table.seats, self.log.voice
        if transition := playback.transition:
            event, before, after = transition
            return RenderState(after, before, event, playback.t, False, seats, voice)
        current = playback.caught_up and self.table.actor != OVER
        view = self._view if playback.caught_up else self.client.view(playback.shown)
        return RenderState(view, view, None, 1, current, seats, voice)

    def events(self) -> list[Event]:
        """The viewer's log, as far as the playback has got."""
        return self.client.log(self.playback.told)

    def last_line(self) -> Line | None:
        lines = (Line(event.seat, self.log.text(event)) for event in reversed(self.events()))
        return next((line for line in lines if line.text), None)

    def look(self, seat: int) -> None:
        """Show the table as this seat sees it."""
        if seat != self.viewer:  # The event being played was seen by the last viewer.
            self.playback.seek(self.playback.shown)
        self._show(seat)

    def play(self, *plan: Hashable) -> None:
        self.client.play(*plan)
        self._refresh()

    def undo(self) -> None:
        self.table.client(self._undoer).undo()
        self.playback.seek_end()
        self._refresh()

    def hand_over(self, seat: int, player: str) -> None:
        self.table.hand_over(seat, player)
        self._refresh()

    def resign(self) -> None:
        self.client.resign()
        self._refresh()

    def replay(self) -> None:
        """Play again all that has happened since the viewer's last decision."""
        watchers = self.table.people if self.viewer == NOBODY else [self.viewer]
        self.playback.seek(max(map(self.table.last_decision, watchers), default=0))
        self.replaying = True

    def update(self, dt: float) -> None:
        table, was_caught_up = self.table, self.playback.caught_up
        self._report_autosave()
        self.playback.advance(dt, self.client, self.log, never_instant=self.replaying)
        if self._free:
            self.replaying = False
            asked = table.actor in table.people and not table.passes_unasked(self._pace)
            if asked and not was_caught_up and table.last_person is None:
                self._app.sound.play("turn")
            table.advance(dt, self._pace)
        self._refresh()

    @property
    def _free(self) -> bool:
        return self.playback.caught_up and not self.playback.held

    @property
    def _pace(self) -> Pace:
        settings = self._app.settings
        return Pace(TEMPO[settings.speed], settings.always_ask, self.playback.runs_on)

    @property
    def _undoer(self) -> int:
        """In hot-seat the screen turns public after a move, and its maker may still undo it."""
        last = self.table.last_person
        return last if self.viewer == NOBODY and last in self.table.people else self.viewer

    def _show(self, seat: int) -> None:
        self.client = self.table.client(seat)
        self._view, self._version = self.client.view(), self.table.version
        self.log = self.presentation.log(self._view, self.client.voice)

    def _refresh(self) -> None:
        """After a change, a shared screen turns public unless its viewer moves again."""
        table = self.table
        if table.version != self._version:
            shared = len(table.people) > 1 and table.actor != self.viewer
            if self.viewer not in table.people:
                self.look(NOBODY)
            elif not (shared and self._has_secret_to_show()):
                self.look(NOBODY if shared else self.viewer)

    def _has_secret_to_show(self) -> bool:
        playback, client = self.playback, self.client
        played = len(client.log(playback.shown - bool(playback.transition)))
        coming = (event for event in client.log()[played:] if event.seat == self.viewer)
        specs = (
            self.presentation.animation(e, self.viewer) for e in coming if not isinstance(e, Note)
        )
        return any(spec.private for spec in specs)

    def _report_autosave(self) -> None:
        error = self.table.save_error()
        if error and not self.save_failed:
            self._app.scenes.refuse(error)
        elif self.save_failed and not error:
            self._app.scenes.say("This game is being saved again.")
        self.save_failed = bool(error)
