"""The review's "Show me": it plays the better move and what could follow, and then closes."""

from dataclasses import replace

import pygame
from pygame import FRect

from engine.ai.hint import Hint
from engine.match.client import TableClient
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.contract import AnyView
from rules.core.language import N_, _
from scenes.app import App
from scenes.common.reasons import hint_text
from scenes.core.game_table import Advice
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.table.controller import TableController
from scenes.table.hints import draw_plan
from scenes.table.scene import TableScene

_PAUSE = 3.0
"""The seconds for which the board is still, before the line and after it."""


class BetterLine(TableScene):
    back = N_("Back to the review")
    title = N_("The better move, and one way that it could have gone")
    obstacle = N_("This only shows the better move. To play it, go back and press Try again.")

    def __init__(self, app: App, table: TableClient, step: int, hint: Hint) -> None:
        """From that step on, the table's history is the hint's line."""
        super().__init__(app, TableController(app, table))
        self.controller.look(hint.line.seat)
        self.controller.playback.seek(table.events_before(step))
        self._hint, self._begun, self._still_for = hint, False, 0.0

    @property
    def busy(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        controller, playback = self.controller, self.controller.playback
        if self._begun and not playback.at_rest:
            playback.advance(dt, controller.client, controller.log, never_instant=True)
            return
        self._still_for += dt
        if self._still_for >= _PAUSE:
            self._skip()

    def _skip(self) -> None:
        """Go on to the next stage: the line, its end, and then the review."""
        self._still_for = 0
        if not self._begun:
            self._begun = True
        elif self.controller.playback.at_rest:
            self._app.scenes.pop()
        else:
            super()._skip()

    def _render(self) -> RenderState[AnyView]:
        return replace(super()._render(), current=False)

    def _obstacle(self) -> str:
        return _(self.obstacle)

    def _prompt(self, render: RenderState[AnyView]) -> tuple[int, str]:
        if self._begun and not self.controller.playback.at_rest:
            return super()._prompt(render)
        return render.view.seat, _(self.title)

    def _advice(self, ui: Frame, render: RenderState[AnyView]) -> Advice:
        return Advice(hint_text(self._hint, self._presentation, render.voice), theme.GOLD)

    def _draw_choices(self, ui: Frame, room: FRect, render: RenderState[AnyView]) -> float:
        """Only reserve the room. The button is drawn last, to take presses during a move."""
        return widgets.row_height(ui) + GAP

    def _draw_plan(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        if not self._begun:
            draw_plan(ui, layout.board, self._game_table, self._hint)

    def _draw_frame(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        self._draw_heading(ui, layout, render)
        self._draw_fit(ui, layout)
        box = FRect(0, 0, layout.right.w, widgets.row_height(ui))
        back = Button(_(self.back), self._app.scenes.pop, pygame.K_ESCAPE, name="Review")
        widgets.button(ui, box.move_to(bottomright=layout.right.bottomright), back)
