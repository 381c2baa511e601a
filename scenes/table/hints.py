"""A hint at the table: asked for, pointed out, and followed to the end of the turn."""

from collections.abc import Hashable
from concurrent.futures import Future
from functools import partial
from typing import Any

from engine.ai.levels import Budget
from engine.coach.hint import Hint, hint
from engine.coach.words import written
from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.contract import CHANCE, AnyView
from scenes.app import App
from scenes.core.game_table import Advice, GameTable, RenderState
from scenes.table import pointer
from scenes.table.controller import TableController


class Hints:
    def __init__(self, app: App, controller: TableController) -> None:
        self._app, self._controller = app, controller
        self._coming: Future[Hint] | None = None
        self.shown: Hint | None = None
        self.pointed: Hashable = None
        self._view: AnyView | None = None
        self._step = 0
        """The view that the hint is for, and the length of the history then."""

    @property
    def on(self) -> bool:
        return self._view is not None

    def toggle(self) -> None:
        if self.on:
            self._drop()
        elif self._controller.render().live:
            self.ask()
        else:
            self._app.scenes.refuse("A hint is for when it is your move.")

    def ask(self) -> None:
        match = self._controller.match
        view = self._take_up(None)
        job = partial(hint, match.game.key, view, match.voice(view.seat), Budget())
        self._coming = self._app.adviser.submit(job)

    def give(self, ready: Hint) -> None:
        """Show a move that has been found already."""
        self._take_up(ready)

    def update(self) -> None:
        if self._view is not None and len(self._controller.match.history) != self._step:
            self._follow(self._view)
        if self._coming and self._coming.done():
            coming, self._coming = self._coming, None
            self._app.scenes.stir()
            if coming.exception():
                self._drop()
                self._app.scenes.refuse("The hint could not be worked out. Try again.")
            else:
                self.shown = coming.result()
                self._controller.mark_hinted()

    def advice(self, render: RenderState[AnyView]) -> Advice | None:
        if not (self.on and render.live):
            return None
        return Advice(
            f"Hint: {self.shown.text}" if self.shown else "Looking for the best move…", theme.GOLD
        )

    def draw(self, ui: Frame, table: GameTable[Any], render: RenderState[AnyView]) -> None:
        last, self.pointed = self.pointed, None
        if self.shown and render.live and len(self._controller.match.history) == self._step:
            self.pointed = table.next_press(ui, render, self.shown.plan)
            if spot := pointer.reach(ui, table.camera, self.pointed, new=self.pointed != last):
                pointer.point_at(ui, spot)

    def _take_up(self, ready: Hint | None) -> AnyView:
        match = self._controller.match
        self._view, self._step, self.shown = match.view(match.actor), len(match.history), ready
        return self._view

    def _follow(self, view: AnyView) -> None:
        """While the player does as it says, the hint stays until somebody else moves."""
        match, shown = self._controller.match, self.shown
        since = [entry for entry in match.history[self._step :] if entry.actor != CHANCE]
        self._drop()
        if not (shown and since and match.actor == view.seat):
            return
        expected = [(view.seat, text) for text in written(view, shown.plan)]
        if [(entry.actor, entry.text) for entry in since] != expected[: len(since)]:
            return
        if rest := shown.plan[len(since) :]:
            self.give(shown._replace(plan=rest))
        else:
            self.ask()

    def _drop(self) -> None:
        if self._coming:
            self._coming.cancel()
        self._coming = self._view = self.shown = None
