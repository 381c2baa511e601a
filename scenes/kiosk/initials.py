"""A keypad on which a visitor signs the leaderboard."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

import pygame
from pygame import FRect

from engine.kiosk.leaderboard import INITIALS, is_rude
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import shortcut
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import PAD, Dialog, Sheet, rows

_KEY, _SLOT, _COLUMNS = 84, 130, 9


class InitialsPad(Dialog):
    framed = True

    def __init__(self, app: App, title: str, entered: Callable[[str], object]) -> None:
        super().__init__(app)
        self._title, self._entered = title, entered
        self._letters = ""

    def draw(self, ui: Frame) -> None:
        width = 1040
        note = _("Only these three letters are kept, and only until midnight.")
        note_height = ui.paragraph_height(note, theme.BODY, width - 2 * PAD)
        height = _SLOT + note_height + 3 * _KEY + 5 * GAP + rows(ui, 1)
        sheet = Sheet(ui, self._title, width, height, "cup")
        slots = FRect(0, 0, 400, _SLOT).move_to(center=sheet.row(_SLOT).center)
        for index, box in enumerate(widgets.columns(slots, INITIALS)):
            ui.panel(box, ui.skin.well, theme.GOLD if index == len(self._letters) else None, 16, 2)
            ui.text(self._letters[index : index + 1], theme.HERO, box.center, theme.GOLD, 0.5)
        row = sheet.row(note_height)
        ui.paragraph(note, theme.BODY, row.topleft, row.w, theme.MUTED, 0.5)
        boxes = [box for _row in range(3) for box in widgets.columns(sheet.row(_KEY), _COLUMNS)]
        for box, letter in zip(boxes, ascii_uppercase, strict=False):
            press = partial(self._enter, letter)
            widgets.button(ui, box, Button(letter, press, name=("letter", letter)), theme.NUMBER)
            ui.add(shortcut(("key", letter), press, ord(letter.lower())))
        ui.add(shortcut("backspace", self._delete, pygame.K_BACKSPACE))
        whole = len(self._letters) == INITIALS
        widgets.button_row(
            ui,
            sheet.row(),
            self.back(_("Cancel")),
            Button(_("Delete"), self._delete, name="delete"),
            Button(_("Done"), self._done, main=True, dimmed=not whole, name="done"),
        )

    def _enter(self, letter: str) -> None:
        if len(self._letters) < INITIALS:
            self._letters += letter
        else:
            self.app.scenes.refuse(_("The leaderboard takes three letters."))

    def _delete(self) -> None:
        self._letters = self._letters[:-1]

    def _done(self) -> None:
        if len(self._letters) < INITIALS:
            self.app.scenes.refuse(_("The leaderboard takes three letters."))
        elif is_rude(self._letters):
            self.app.scenes.refuse(_("Please choose other letters."))
        else:
            self.close()
            self._entered(self._letters)
