"""The sheet that menus are laid out on, and the question that every risky step asks."""

from collections.abc import Callable

import pygame
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import Spot
from engine.ui.stage import Scene
from engine.ui.widgets import GAP, Button
from scenes.app import App

PAD = 36


class Sheet:
    """A titled panel in the middle of the screen, filled from the top down."""

    def __init__(self, ui: Frame, title: str, width: float, height: float) -> None:
        head = ui.line_height(theme.HEADING) + 22
        self.rect = FRect(0, 0, min(width, ui.rect.w - 40), height + head + 2 * PAD - GAP)
        self.rect.center = ui.rect.center
        self.inner = self.rect.inflate(-2 * PAD, -2 * PAD)
        self._ui, self._y = ui, self.inner.y + head
        ui.panel(self.rect, ui.skin.solid, radius=22, line=1.5)
        ui.add(Spot("sheet", self.rect, focusable=False))
        at = self.inner.x, self.inner.y + head / 2 - 14
        ui.text(title, theme.HEADING, at, room=self.inner.w)

    def row(self, height: float | None = None) -> FRect:
        row = FRect(self.inner.x, self._y, self.inner.w, height or widgets.row_height(self._ui))
        self._y = row.bottom + GAP
        return row

    def labelled(self, label: str, note: str = "", share: float = 0.5, height: float = 0) -> FRect:
        """A row with its label at the left. Returns the room for its control."""
        ui, row = self._ui, self.row(height)
        room, step = row.w * (1 - share) - GAP, ui.line_height(theme.SMALL) * 0.54 * bool(note)
        ui.text(label, theme.STRONG, (row.x, row.centery - step), room=room)
        ui.text(note, theme.SMALL, (row.x, row.centery + step), theme.MUTED, room=room)
        control = FRect(0, 0, row.w * share, widgets.row_height(ui))
        return control.move_to(midright=row.midright)


def rows(ui: Frame, count: int) -> float:
    """The height of so many ordinary rows of a sheet."""
    return count * (widgets.row_height(ui) + GAP)


class Dialog(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        self.app = app

    def close(self) -> None:
        self.app.stage.pop()

    def back(self, label: str = "Back", *, main: bool = False) -> Button:
        return Button(label, self.close, pygame.K_ESCAPE, main=main)


class Confirm(Dialog):
    def __init__(
        self, app: App, title: str, text: str, yes: str, go_on: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._yes, self._go_on = title, text, yes, go_on

    def draw(self, ui: Frame) -> None:
        width = ui.grown(660, 0.6)
        height = ui.paragraph_height(self._text, theme.BODY, width - 2 * PAD) + 14
        sheet = Sheet(ui, self._title, width, height + GAP + rows(ui, 1))
        text = sheet.row(height)
        ui.paragraph(self._text, theme.BODY, text.topleft, text.w)
        agree = Button(self._yes, self._agree, main=True, name="confirm")
        widgets.button_row(ui, sheet.row(), self.back("Cancel"), agree)

    def _agree(self) -> None:
        self.close()
        self._go_on()
