"""Decides whose view the screen shows, and keeps the playback in step with the match."""

from collections.abc import Hashable

from engine.match.client import TableClient
from engine.match.history import RefusedError
from engine.match.pace import Pace
from engine.match.preview import secret_decision
from rules.core.contract import OVER, AnyView
from rules.core.events import NOBODY, Event
from rules.core.language import _
from scenes.app import App
from scenes.core.log import Line
from scenes.core.render_state import RenderState
from scenes.games import PRESENTATIONS
from scenes.table.phones.host import Phones
from scenes.table.playback import TEMPO, Playback
from scenes.table.sharing import Sharing

REGROUP_SECONDS = 1.0


class TableController:
    def __init__(self, app: App, table: TableClient) -> None:
        """It starts with every event so far already played."""
        self._app, self.table = app, table
        self.presentation = PRESENTATIONS[table.game.key]
        self.playback = Playback(table, app.settings, self.presentation.animation, app.sound.play)
        self.save_failed = self.replaying = False
        self._regroup = 0.0
        self.sharing: Sharing | None = None
        """Who may see the screen, while it is shared in a game with secrets."""
        self.phones: Phones | None = None
        """It is set at a table whose seats may be on phones."""
        self._show(table.people[0] if len(table.people) == 1 else NOBODY)
        self._follow()

    @property
    def viewer(self) -> int:
        return self.client.seat

    @property
    def finished(self) -> bool:
        return self._free and self.table.actor == OVER

    @property
    def player(self) -> int:
        """The person whom the screen serves: its viewer, or else one whose move it is."""
        actor = self.table.actor
        return actor if self.viewer == NOBODY and actor in self.table.people else self.viewer

    @property
    def undoer(self) -> int:
        """On a public screen, the last move is there for its maker to take back."""
        last = self.table.last_person
        return last if self.viewer == NOBODY and last in self.table.people else self.player

    @property
    def regrouping(self) -> bool:
        """Whether a move made in private is waiting for the others to look at the screen again."""
        return self._regroup > 0 and not self.playback.at_rest

    @property
    def undo_refusal(self) -> str | None:
        return self.table.client(self.undoer).undo_refusal()

    def render(self) -> RenderState[AnyView]:
        playback, seats, voice = self.playback, self.table.seats, self.log.voice
        if transition := playback.transition:
            event, before, after = transition
            return RenderState(after, before, event, playback.t, False, seats, voice)
        reading = self.sharing and self.sharing.holder != NOBODY and playback.held
        if reading and (transition := self.client.transition(playback.shown - 1)):
            event, before, after = transition  # A card that was found stays up until it is read.
            return RenderState(after, before, event, 1, False, seats, voice)
        if not playback.caught_up:
            view = self.client.view(playback.shown)
            return RenderState(view, view, None, 1, False, seats, voice)
        return RenderState(self._view, self._view, None, 1, self.table.actor != OVER, seats, voice)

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
        """Raises RefusedError if the plan is illegal, or cannot be played in public."""
        if self._view.masked and plan[0] not in self._view.actions():
            raise RefusedError(self._view.refusal(plan[0]))  # The match's reason may tell a secret.
        viewer, told = self.viewer, len(self.table.client(NOBODY).log())
        self.table.client(self.player).play(*plan)
        self._refresh()
        if self.sharing and viewer != self.viewer and self.log.lines(self.client.log()[told:]):
            self._regroup = REGROUP_SECONDS / TEMPO[self._app.settings.speed]
            self._app.sound.play("turn")

    def undo(self) -> None:
        self.table.client(self.undoer).undo()
        self.playback.seek_end()
        self._refresh()

    def hand_over(self, seat: int, player: str) -> None:
        self.table.hand_over(seat, player)
        self._refresh()

    def resign(self) -> None:
        self.table.client(self.player).resign()
        self._refresh()

    def replay(self) -> None:
        """Play again all that has happened since the player's last decision."""
        watchers = self.table.people if self.player == NOBODY else [self.player]
        self.playback.seek(max(map(self.table.last_decision, watchers), default=0))
        self.replaying = True

    def update(self, dt: float) -> None:
        table, was_caught_up = self.table, self.playback.caught_up
        self._report_autosave()
        self._refresh()
        if self.sharing and self.sharing.peeker != NOBODY:
            return  # The game waits, so that those who are looking away miss nothing.
        while self.phones and self.sharing and self.phones.make_move(self.sharing):
            self._refresh()
        self._regroup = self._regroup - dt if self.regrouping else 0
        if self.regrouping:
            return
        self.playback.advance(dt, self.client, self.log, never_instant=self.replaying)
        if self._free:
            self.replaying = False
            asked = table.actor in table.people and not table.passes_unasked
            if asked and not was_caught_up and table.last_person is None:
                self._app.sound.play("turn")
            table.advance(dt, Pace(TEMPO[self._app.settings.speed], self.playback.runs_on))
            self._refresh()
            if self.sharing:
                self.sharing.update()
        self._refresh()

    @property
    def _free(self) -> bool:
        return self.playback.caught_up and not self.playback.held

    def _show(self, seat: int) -> None:
        self.client = self.table.client(seat)
        self._view, self._version = self.client.view(), self.table.version
        if self.sharing and self.sharing.peeker != NOBODY and self._view.reacting:
            # Whoever looks sees which cards would answer, even before their own chance comes up.
            self._view = secret_decision(self._view) or self._view
        self.log = self.presentation.log(self._view, self.client.voice)

    def _refresh(self) -> None:
        table = self.table
        if changed := table.version != self._version:
            self._follow()
        if changed or self._due_viewer != self.viewer:
            self.look(self._due_viewer)
        if sharing := self.sharing:
            if sharing.open_to_all and not self._view.masked:
                self._view = self._view.masked_for_actor()
            elif table.people == [sharing.holder] and not (table.on_phones or self.playback.held):
                self.sharing = None  # The last person left has the screen for good.

    def _follow(self) -> None:
        table = self.table
        watched = table.on_phones or table.people not in ([], [self.viewer])
        if self.sharing:
            self.sharing.follow()
        elif watched and self.presentation.secrets and table.hosted:
            self.sharing = Sharing(table, self.playback, self.presentation.animation)
            self.look(NOBODY)

    @property
    def _due_viewer(self) -> int:
        """Where nothing is secret, the screen goes to each person as their move comes up."""
        table, viewer = self.table, self.viewer
        if self.sharing:
            return self.sharing.viewer
        if not table.hosted:
            return viewer
        if table.actor in table.people and self.playback.caught_up:
            return table.actor
        keeps = viewer in table.people and (table.actor == viewer or len(table.people) == 1)
        return viewer if keeps else NOBODY

    def _report_autosave(self) -> None:
        error = self.table.save_error()
        if error and not self.save_failed:
            self._app.scenes.refuse(error)
        elif self.save_failed and not error:
            self._app.scenes.say(_("This game is being saved again."))
        self.save_failed = bool(error)
