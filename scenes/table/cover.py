"""The cover before a secret choice. Nothing secret is drawn until its owner is ready."""

from functools import partial
from itertools import dropwhile

import pygame
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.controls import DOUBLE_CLICK
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.common.portraits import draw_player
from scenes.core import flourish
from scenes.core.log import split_rounds
from scenes.table.controller import TableController
from scenes.table.log_panel import LinePanel, summarised
from scenes.table.sharing import Sharing

_MARGIN = 60


class Cover(Dialog):
    framed = True

    def __init__(self, app: App, controller: TableController, sharing: Sharing, seat: int) -> None:
        super().__init__(app)
        self._controller, self._sharing, self.seat = controller, sharing, seat
        self._raised, self._version = app.scenes.now, controller.table.version
        rounds = split_rounds(sharing.news(seat))
        lines = (line for events in rounds for line in summarised(controller.log, events))
        self.news = LinePanel(list(dropwhile(lambda line: line.seat == seat, lines)))
        """All that has happened in public since this person last had the screen."""
        app.sound.play("turn")

    def update(self, dt: float) -> None:
        if self._controller.table.version != self._version:  # A phone has changed the game.
            self.close()

    def draw(self, ui: Frame) -> None:
        call = FRect(0, 0, ui.grown(560, 0.5), ui.rect.h).move_to(center=ui.rect.center)
        if self.news.lines:
            news = FRect(0, 0, ui.grown(700, 0.6), ui.rect.h - 2 * _MARGIN)
            call.x -= (news.w + _MARGIN) / 2
            self._draw_news(ui, news.move_to(midleft=(call.right + _MARGIN, call.centery)))
        self._draw_call(ui, call)

    def _draw_call(self, ui: Frame, column: FRect) -> None:
        seat, x, y = self.seat, column.centerx, column.centery - 260
        flourish.rays(ui, (x, y), 380, theme.SEATS[seat], 0.8)
        draw_player(ui, self._controller.table.seats, seat, (x, y), 96)
        name = self._controller.table.names[seat]
        ask = _("Everyone else, look away until the cards are hidden again.")
        with ui.styled(self.skin):  # These words are on the dark background, and not on paper.
            ui.text(_("PASS THE SCREEN TO"), theme.BUTTON, (x, y + 136), align=0.5, room=column.w)
            ui.text(name, theme.HERO, (x, y + 200), align=0.5, room=column.w)
            tall = ui.paragraph(ask, theme.BODY, (column.x, y + 262), column.w, theme.TEXT, 0.5)

        box = FRect(column.x, y + 290 + tall, column.w, widgets.row_height(ui))
        widgets.button(ui, box, Button(_("Show my cards"), self._reveal, main=True, name="ready"))
        others = [Button(_("Back to the board"), self._put_aside, pygame.K_ESCAPE, name="Back")]
        if self._controller.undo_refusal is None:
            others.append(Button(_("Undo last move"), self._undo, pygame.K_z, name="Undo"))
        for spec in others:
            box = box.move(0, box.h + GAP)
            widgets.button(ui, box, spec)

    def _draw_news(self, ui: Frame, room: FRect) -> None:
        news, title, row = self.news, _("SINCE YOU LAST LOOKED"), widgets.row_height(ui)
        if (height := news.height(ui, room.w)) <= room.h:
            news.draw(ui, room.inflate(0, height - room.h), title)
            return
        news.draw(ui, room.move_to(h=room.h - row - GAP), title)
        page, shown = max(len(news.in_sight) - 1, 1), news.in_sight
        widgets.button_row(
            ui,
            room.move_to(h=row).move_to(bottom=room.bottom),
            Button(_("Earlier"), partial(news.scroll, page), name="Earlier", dimmed=0 in shown),
            Button(
                _("Later"),
                partial(news.scroll, -page),
                name="Later",
                dimmed=shown.stop == len(news.lines),
            ),
        )

    def _reveal(self) -> None:
        """The last person's double click must not lift the cover."""
        if self.app.scenes.now - self._raised >= DOUBLE_CLICK:
            self._sharing.take(self.seat)
            self.close()

    def _put_aside(self) -> None:
        self._sharing.give_back()
        self.close()

    def _undo(self) -> None:
        self._controller.undo()
        self.close()
