"""The hot-seat cover. Nothing secret is drawn until the next person taps."""

from functools import cached_property
from itertools import dropwhile

import pygame
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.events import NOBODY
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import Dialog
from scenes.core.log import Line
from scenes.table.controller import TableController
from scenes.table.pause import Pause

_MOST_NEWS = 5
_DOUBLE_CLICK = 0.3
"""The last person's double click must not lift the cover."""


class Cover(Dialog):
    def __init__(self, app: App, controller: TableController, seat: int) -> None:
        super().__init__(app)
        self._controller, self._seat = controller, seat
        self._raised = app.scenes.now
        app.sound.play("turn")

    def draw(self, ui: Frame) -> None:
        table, seat = self._controller.table, self._seat
        news, row = self.news, widgets.row_height(ui)
        line = ui.line_height(theme.BODY) + 6
        recap = FRect(0, 0, ui.grown(760), (len(news) + 1) * line + 28 if news else 0)
        x, y = ui.rect.centerx, ui.rect.centery - 170 - recap.h / 2
        art.draw_rays(ui, (x, y), 440, theme.SEATS[seat], 0.8)
        ui.disc((x, y), 94, ui.skin.well, theme.SEATS[seat], 3)
        ui.badge(seat, (x, y), 80)
        ui.text("PASS THE SCREEN TO", theme.BUTTON, (x, y + 136), align=0.5)
        ui.text(table.names[seat], theme.HERO, (x, y + 196), align=0.5, room=ui.rect.w - 100)
        ask = "Everyone else, look away now."
        ui.text(ask, theme.BODY, (x, y + 268), align=0.5)
        recap.midtop = x, y + 306
        if news:
            _draw_news(ui, recap, news, line)

        box = FRect(0, 0, ui.grown(520), row).move_to(midtop=(x, recap.bottom + 20))
        widgets.button(ui, box, Button("I am ready", self._reveal, main=True, name="ready"))
        others = [Button("Menu", self._pause, pygame.K_ESCAPE)]
        if self._controller.undo_refusal is None:
            others.insert(0, Button("Undo last move", self._undo, pygame.K_z, name="Undo"))
        widgets.button_row(ui, box.move(0, row + GAP), *others)

    @cached_property
    def news(self) -> list[Line]:
        """The last few public log lines since this person's move."""
        table = self._controller.table
        if not (since := table.last_decision(self._seat)):
            return []
        onlooker = table.client(NOBODY)
        log = self._controller.presentation.log(onlooker.view(), onlooker.voice)
        lines = log.lines(onlooker.log()[len(onlooker.log(since)) :])
        return list(dropwhile(lambda line: line.seat == self._seat, lines))[-_MOST_NEWS:]

    def _reveal(self) -> None:
        if self.app.scenes.now - self._raised >= _DOUBLE_CLICK:
            self._controller.look(self._seat)
            self.close()

    def _undo(self) -> None:
        self._controller.undo()
        self.close()

    def _pause(self) -> None:
        # The menu may change who plays, so the table decides afresh who is awaited.
        self.close()
        self.app.scenes.push(Pause(self.app, self._controller))


def _draw_news(ui: Frame, rect: FRect, news: list[Line], step: float) -> None:
    ui.panel(rect)
    x, y = rect.x + 24, rect.y + 14 + step / 2
    ui.text("SINCE YOUR LAST MOVE", theme.LABEL, (x, y), theme.MUTED)
    for seat, text, _ in news:
        y += step
        if seat != NOBODY:
            ui.emblem(seat, (x + 8, y), 16)
        ui.text(text, theme.BODY, (x + 30, y), room=rect.w - 78)
