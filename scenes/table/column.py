"""The table's right column, apart from the seats: the log, tips, remarks and the player aid."""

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
from scenes.table import player_aid, players
from scenes.table.banter import Banter
from scenes.table.controller import TableController
from scenes.table.log_panel import FOLDED, LogPanel
from scenes.table.tips import Tips

_LESSON_LOG = 180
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
        if not self._game_table.tools_height:
            room.h = max(room.h, _LESSON_LOG if render.reading else FOLDED)
        room.h = min(room.h, foot - room.y)
        # A tip that finds no room goes over the last seats, and leaves their scores in sight.
        seats = layout.seats[0].unionall(layout.seats).inflate(-players.SCORE_WIDTH, 0)
        seats.x, tip = room.x, self.tips.height(ui, room)
        if tip and tip + SPACING + FOLDED <= room.h and not self._log.open:
            self._tip_room, room = room, above(room, room.bottom - tip)
        else:
            tip = self.tips.height(ui, seats)
            self._tip_room = seats.move_to(h=tip if self._log.open else max(seats.h, tip))
        room = below(room, room.y + self._log.draw_folded(ui, room, self._controller))
        if not self._banter.draw(ui, room, layout.seats):
            draw_ornament(ui, self._game_table.skin, room)

    def draw_unfolded(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        """A tip, the whole log and the player aid. They may cover panels, but never the board."""
        column = layout.seats[0].move_to(h=layout.panels.bottom - layout.seats[0].y)
        if self._log.open:
            tall = max(layout.panels.h, _OPEN_LOG)
            if self.tips.shown:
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
