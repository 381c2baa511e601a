"""A keypad for the staff's PIN."""

from collections.abc import Callable
from functools import partial

import pygame

from engine.kiosk.store import PIN_DIGITS
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import shortcut
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet

_KEY = 84


class PinPad(Dialog):
    def __init__(self, app: App, title: str, entered: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._entered = title, entered
        self._digits = ""

    def draw(self, ui: Frame) -> None:
        sheet = Sheet(ui, self._title, ui.grown(520, 0.5), 5 * (_KEY + GAP), "lock")
        dots = sheet.row(_KEY).inflate(-160, 0)
        for index, box in enumerate(widgets.columns(dots, PIN_DIGITS)):
            fill = theme.GOLD if index < len(self._digits) else ui.skin.well
            ui.disc(box.center, 16, fill, theme.MUTED, 2)
        for digits in ("123", "456", "789"):
            widgets.button_row(ui, sheet.row(_KEY), *(self._key(ui, digit) for digit in digits))
        cancel, clear = Button(_("Cancel"), self.close), Button(_("Delete"), self._delete)
        widgets.button_row(ui, sheet.row(_KEY), cancel, self._key(ui, "0"), clear)
        ui.add(shortcut("escape", self.close, pygame.K_ESCAPE))
        ui.add(shortcut("backspace", self._delete, pygame.K_BACKSPACE))

    def _key(self, ui: Frame, digit: str) -> Button:
        press = partial(self._enter, digit)
        ui.add(shortcut(("key", digit), press, ord(digit), getattr(pygame, f"K_KP{digit}")))
        return Button(digit, press)

    def _enter(self, digit: str) -> None:
        self._digits += digit
        if len(self._digits) == PIN_DIGITS:
            self.close()
            self._entered(self._digits)

    def _delete(self) -> None:
        self._digits = self._digits[:-1]
