"""A hint at the table: asking for it, pointing it out, and following it through the turn."""

from collections.abc import Hashable
from concurrent.futures import Future

from pygame import FRect

from engine.ai.hint import Hint
from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.contract import AnyView
from rules.core.events import NOBODY
from rules.core.language import _
from scenes.app import App
from scenes.common.reasons import hint_text
from scenes.core import ghosts
from scenes.core.game_table import Advice, AnyGameTable
from scenes.core.render_state import RenderState
from scenes.table import pointer
from scenes.table.controller import TableController
from scenes.table.sharing import Sharing


class Hints:
    def __init__(self, app: App, controller: TableController) -> None:
        self._app, self._controller, self._table = app, controller, controller.table
        self._coming: Future[Hint] | None = None
        self.shown: Hint | None = None
        self.pointed: Hashable = None
        self._wanted = False
        """Whether a hint is to be asked for once its seat has taken the screen."""
        self._seat = self._step = 0
        """The seat that the hint is for, and the length of the history when it was asked."""

    @property
    def on(self) -> bool:
        return bool(self._coming or self.shown)

    def toggle(self) -> None:
        if self.on:
            self._drop()
        elif (sharing := self._controller.sharing) and sharing.viewer == NOBODY:
            self._ask_in_private(sharing)
        elif self._controller.render().live:
            self.ask()
        else:
            self._app.scenes.refuse(_("A hint is for when it is your move."))

    def ask(self) -> None:
        self.give(None)
        self._coming = self._controller.client.hint()

    def give(self, hint: Hint | None) -> None:
        """Show a hint for the current decision that has been worked out already."""
        self.shown, self._seat, self._step = hint, self._table.actor, self._table.step_count

    def update(self) -> None:
        if self._wanted and not ((sharing := self._controller.sharing) and sharing.called):
            self._wanted = False
            if self._controller.viewer == self._table.actor:
                self.ask()
        if self._controller.sharing and self._controller.viewer != self._seat:
            self._drop()
        if self.on and self._table.step_count != self._step:
            self._follow()
        if self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            self._app.scenes.wake()
            if coming.exception():
                self._app.scenes.refuse(_("The hint could not be worked out. Try again."))
            else:
                self.shown = coming.result()
                if self._controller.table.is_rated() and not self._controller.table.had_help():
                    self._app.scenes.say(_("With a hint, a win is not rated. A loss still is."))
                self._controller.client.mark_hinted()

    def advice(self, render: RenderState[AnyView]) -> Advice | None:
        if not (self.on and render.live):
            return None
        if self.shown is None:
            return Advice(_("Looking for the best move…"), theme.GOLD)
        text = hint_text(self.shown, self._controller.presentation, render.voice)
        return Advice(_("Hint: {reasons}").format(reasons=text), theme.GOLD)

    def current(self, render: RenderState[AnyView]) -> Hint | None:
        """The hint, if it is for the decision on screen."""
        return self.shown if render.live and self._table.step_count == self._step else None

    def draw(self, ui: Frame, table: AnyGameTable, render: RenderState[AnyView]) -> None:
        last, self.pointed = self.pointed, None
        if hint := self.current(render):
            self.pointed = table.next_press(render, hint.plan)
            if spot := pointer.reach(ui, table.camera, self.pointed, new=self.pointed != last):
                pointer.point_at(ui, spot)

    def _ask_in_private(self, sharing: Sharing) -> None:
        """A hint draws on the seat's secrets, so it is never shown on a public screen."""
        actor = self._table.actor
        if actor in self._table.on_phones:
            self._app.scenes.refuse(_("A hint would give away the cards on your phone."))
        elif actor in sharing.people and self._controller.playback.caught_up:
            sharing.call(actor)
            self._wanted = True
        else:
            self._app.scenes.refuse(_("A hint is for when it is your move."))

    def _follow(self) -> None:
        """While the player does as the hint says, it stays until somebody else moves."""
        shown, client = self.shown, self._controller.client
        self._drop()
        still_asked = client.seat == self._seat == self._table.actor
        moves = client.moves_since(self._step) if still_asked else None
        if not (shown and moves) or tuple(moves[: len(shown.plan)]) != shown.plan[: len(moves)]:
            return
        if rest := shown.plan[len(moves) :]:
            self.give(shown._replace(plan=rest))
        else:
            self.ask()

    def _drop(self) -> None:
        if self._coming:
            self._coming.cancel()
        self._coming = self.shown = None


def draw_plan(ui: Frame, board: FRect, table: AnyGameTable, hint: Hint) -> None:
    """Show what the mover has yet to do in the hint's line, with its own or neutral pieces."""
    line, seats = hint.line, len(hint.line.before.scores())
    coming = line.events(skip=line.planned - len(hint.plan))
    own = [event for event in coming if event.seat == line.seat or event.seat >= seats]
    with ui.clipped(board):
        ghosts.draw(ui, list(table.ghosts(ui, line, own)), board)
