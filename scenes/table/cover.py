"""The hot-seat cover. Nothing secret is drawn until the next person taps."""

import pygame
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.table.host import Host
from scenes.table.pause import Pause

_SETTLING = 0.3
"""The last person's double click must not lift the cover."""


class Cover(Dialog):
    def __init__(self, app: App, host: Host, seat: int) -> None:
        super().__init__(app)
        self._host, self._seat = host, seat
        self._raised = app.stage.now
        app.sound.play("turn")

    def draw(self, ui: Frame) -> None:
        match, seat = self._host.match, self._seat
        x, y = ui.rect.centerx, ui.rect.centery - 170
        ui.glow((x, y), 260, theme.SEATS[seat], 0.5 + 0.25 * ui.pulse())
        ui.badge(seat, (x, y), 84)
        name = match.names[seat]
        ui.text(name, theme.HERO, (x, y + 160), align=0.5, room=ui.rect.w - 100)
        ask = "Take the screen. Your cards stay hidden until you are ready."
        ui.text(ask, theme.PROMPT, (x, y + 240), theme.MUTED, 0.5)

        row = widgets.row_height(ui)
        box = FRect(0, 0, ui.grown(480), row).move_to(midtop=(x, y + 300))
        widgets.button(ui, box, Button("I am ready", self._reveal, main=True, name="ready"))
        others = [Button("Menu", self._pause, pygame.K_ESCAPE)]
        last = self._host.last_person
        if last is not None and match.undo_refusal(last) is None:
            others.insert(
                0, Button("Undo last move", lambda: self._undo(last), pygame.K_z, name="Undo")
            )
        widgets.button_row(ui, box.move(0, row + GAP), *others)

    def _reveal(self) -> None:
        if self.app.stage.now - self._raised >= _SETTLING:
            self._host.take_screen(self._seat)
            self.close()

    def _undo(self, seat: int) -> None:
        self._host.undo(seat)
        self.close()

    def _pause(self) -> None:
        # The menu may change who plays, so the table decides afresh who is awaited.
        self.close()
        self.app.stage.push(Pause(self.app, self._host))
