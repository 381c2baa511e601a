"""The table's right column, apart from the seats: the log, tips, remarks and the player aid."""

from functools import partial

import pygame
from pygame import FRect

from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.contract import AnyView
from rules.core.language import N_
from scenes.core.game_table import AnyGameTable
from scenes.core.layout import SPACING, Layout, above, below
from scenes.core.render_state import RenderState
from scenes.core.table_skin import draw_ornament
from scenes.table import player_aid
from scenes.table.banter import Banter
from scenes.table.controller import TableController
from scenes.table.log_panel import FOLDED, LogPanel
from scenes.table.tips import Tips

_LESSON_LOG = 180
_NARROWER = 80
"""How much narrower than the column a tip is when it lies on the board."""
_OPEN_LOG = 460
"""The open log is at least this tall, even if it must cover other panels."""


class Column:
    def __init__(
        self, controller: TableController, game_table: AnyGameTable, tips: Tips, banter: Banter
    ) -> None:
        self._controller, self._game_table = controller, game_table
        self.tips, self._banter = tips, banter
        self._log, self._aid_open, self._tip_room = LogPanel(), False, FRect()

    def draw_folded(
        self, ui: Frame, layout: Layout, render: RenderState[AnyView], foot: float
    ) -> None:
        """The log's last lines and a remark, above the buttons that begin at `foot`."""
        room = layout.panels
        # The log may use free rows of the buttons on a crowded table, and while a lesson is read.
        most = room.h if self._game_table.tools_height else foot - room.y
        room.h = min(max(room.h, _LESSON_LOG if render.reading else FOLDED), most)
        if self.tips.shown:
            width, is_empty = room.w - _NARROWER, partial(self._game_table.is_empty, render)
            if self._fit_tip(ui, room, most):
                room = above(self._tip_room, self._tip_room.bottom - self.tips.height(ui, room))
                most = room.h
            elif corner := self.tips.free_corner(ui, layout.board, width, is_empty):
                self._tip_room = corner
            elif self._log.open:
                self._tip_room = layout.seats[0].move_to(h=self.tips.height(ui, room))
            else:  # It takes the log's place, and reaches up over the game's own panel.
                self._tip_room, room.h = room.move_to(h=most), 0
        room = below(room, room.y + self._log.draw_folded(ui, room, self._controller, most))
        if not self._banter.draw(ui, room, layout.seats):
            draw_ornament(ui, self._game_table.skin, room)

    def _fit_tip(self, ui: Frame, room: FRect, most: float) -> bool:
        """Put the tip under the log or in its place, if it is no taller than `most`."""
        tip = self.tips.height(ui, room)
        self._tip_room = room.move_to(h=max(room.h, min(tip + SPACING + FOLDED, most)))
        return tip <= most and not self._log.open

    def draw_unfolded(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        """A tip, the whole log and the player aid. The last two never cover the board."""
        column = layout.seats[0].move_to(h=layout.panels.bottom - layout.seats[0].y)
        if self._log.open:
            tall = max(layout.panels.h, _OPEN_LOG)
            if self.tips.shown and self._tip_room.colliderect(column):
                column = below(column, self._tip_room.bottom)
            tall = min(tall, column.h)
            box = column.move_to(h=tall).move_to(bottom=column.bottom)
            self._log.draw_open(ui, FRect(*map(round, box)))
        self.tips.draw(ui, self._tip_room)
        if self._aid_open:
            player_aid.draw(
                ui, column, self._controller.presentation.goal, self._game_table.aside(render)
            )

    def aid_button(self) -> Button:
        return Button(N_("Player aid"), self._toggle_aid, pygame.K_i, lit=self._aid_open)

    def _toggle_aid(self) -> None:
        self._aid_open = not self._aid_open
