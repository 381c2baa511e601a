"""Dialogs: their base class, the sheet that they are laid out on, and a confirmation."""

from collections.abc import Callable

import pygame
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.language import N_
from scenes.app import App

PAD = 36
_MIN_ASIDE_WIDTH = 280


def draw_sheet(ui: Frame, rect: FRect) -> None:
    ui.halo(rect.move(0, 8), theme.BLACK, 40)
    if ui.skin.plate:
        ui.plate(rect)
    else:
        ui.panel(rect, ui.skin.solid, theme.mix(ui.skin.edge, theme.WHITE, 0.1), 24, 1.5)


def draw_empty_state(ui: Frame, rect: FRect, icon: str, title: str, text: str) -> None:
    """Draw the placeholder for an empty list."""
    (x, y), step = rect.center, ui.line_height(theme.BODY)
    ui.disc((x, y - 56), 48, ui.skin.well, ui.skin.edge, 2)
    ui.icon(icon, (x, y - 56), 46, theme.FAINT)
    ui.text(title, theme.BUTTON, (x, y + 14 + step / 2), align=0.5, room=rect.w)
    ui.text(text, theme.BODY, (x, y + 22 + 1.5 * step), theme.MUTED, 0.5, rect.w)


class Sheet:
    """A titled panel in the middle of the screen, filled from the top down."""

    def __init__(
        self, ui: Frame, title: str, width: float, height: float, icon: str = "", aside: float = 0
    ) -> None:
        """`aside` is the width of a picture at the left, which is left out if it does not fit."""
        head, width = ui.line_height(theme.HEADING) + 22, min(width, ui.rect.w - 40)
        aside = min(aside, ui.rect.w - 40 - width)
        aside *= aside >= _MIN_ASIDE_WIDTH
        whole = FRect(0, 0, width + aside, height + head + 2 * PAD - GAP)
        whole.center = ui.rect.center
        self.rect = FRect(whole.x + aside, whole.y, width, whole.h)
        self.aside = FRect(whole.x + GAP, whole.y + GAP, aside - GAP, whole.h - 2 * GAP)
        self.inner = self.rect.inflate(-2 * PAD, -2 * PAD)
        self._ui, self._y = ui, self.inner.y + head
        draw_sheet(ui, whole)
        ui.add(Hotspot("sheet", whole, focusable=False))
        x, y = self.inner.x, self.inner.y + head / 2 - 18
        if icon:
            ui.icon(icon, (x + 16, y + 1), 32, theme.GOLD)
            x += 48
        ui.text(title, theme.HEADING, (x, y), room=self.inner.right - x)

    def row(self, height: float | None = None) -> FRect:
        row = FRect(self.inner.x, self._y, self.inner.w, height or widgets.row_height(self._ui))
        self._y = row.bottom + GAP
        return row

    def labelled(self, label: str, note: str = "", share: float = 0.5, height: float = 0) -> FRect:
        """Add a row with a label at the left, and return the area for its control."""
        ui, row = self._ui, self.row(height)
        draw_label(ui, FRect(row.topleft, (row.w * (1 - share) - GAP, row.h)), label, note)
        control = FRect(0, 0, row.w * share, widgets.row_height(ui))
        return control.move_to(midright=row.midright)


def draw_label(ui: Frame, rect: FRect, label: str, note: str) -> None:
    step = ui.line_height(theme.SMALL) * 0.54 * bool(note)
    ui.text(label, theme.STRONG, (rect.x, rect.centery - step), room=rect.w)
    ui.text(note, theme.SMALL, (rect.x, rect.centery + step), theme.MUTED, room=rect.w)


def rows(ui: Frame, count: int) -> float:
    """Return the height of `count` standard rows of a sheet."""
    return count * (widgets.row_height(ui) + GAP)


class Dialog(Scene):
    overlay = True

    def __init__(self, app: App) -> None:
        self.app = app

    def close(self) -> None:
        self.app.scenes.pop()

    def back(self, label: str = N_("Back"), *, main: bool = False) -> Button:
        return Button(label, self.close, pygame.K_ESCAPE, main=main)


class Confirm(Dialog):
    framed = True

    def __init__(
        self, app: App, title: str, text: str, yes: str, on_confirm: Callable[[], object]
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._yes, self._on_confirm = title, text, yes, on_confirm

    def draw(self, ui: Frame) -> None:
        width = ui.grown(660, 0.6)
        height = ui.paragraph_height(self._text, theme.BODY, width - 2 * PAD) + 14
        sheet = Sheet(ui, self._title, width, height + GAP + rows(ui, 1), "warning")
        text = sheet.row(height)
        width = ui.balanced(self._text, theme.BODY, text.w)
        ui.paragraph(self._text, theme.BODY, text.topleft, width)
        confirm = Button(self._yes, self._confirm, main=True, name="confirm")
        widgets.button_row(ui, sheet.row(), self.back(N_("Cancel")), confirm)

    def _confirm(self) -> None:
        self.close()
        self._on_confirm()
