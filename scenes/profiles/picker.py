"""A grid of profiles, and a dialog that chooses one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from engine.profiles.store import Profile
from engine.ui import widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet, rows
from scenes.profiles.avatar import profile_button

_PER_ROW = 4
_ROW = 76


def grid_height(count: int) -> float:
    return ceil(count / _PER_ROW) * (_ROW + GAP)


def draw_grid(
    ui: Frame,
    sheet: Sheet,
    profiles: Sequence[Profile],
    choose: Callable[[Profile], object],
    lit: str = "",
    extras: Sequence[Button] = (),
) -> None:
    """Add rows to a sheet, with a button for each profile and then the `extras`."""
    cells: list[FRect] = []
    while len(cells) < len(profiles) + len(extras):
        cells += widgets.columns(sheet.row(_ROW), _PER_ROW)
    for cell, profile in zip(cells, profiles, strict=False):
        press, name = partial(choose, profile), ("profile", profile.name)
        profile_button(
            ui, cell, profile, Button(profile.name, press, lit=profile.id == lit, name=name)
        )
    for cell, spec in zip(cells[len(profiles) :], extras, strict=False):
        widgets.button(ui, cell, spec)


class ProfilePicker(Dialog):
    def __init__(
        self,
        app: App,
        title: str,
        profiles: Sequence[Profile],
        choose: Callable[[Profile], object],
        extras: Sequence[Button] = (),
    ) -> None:
        super().__init__(app)
        self._title, self._profiles, self._choose = title, profiles, choose
        self._extras = [replace(spec, press=partial(self._finish, spec.press)) for spec in extras]

    def draw(self, ui: Frame) -> None:
        height = grid_height(len(self._profiles) + len(self._extras)) + 13 + rows(ui, 1)
        sheet = Sheet(ui, self._title, ui.grown(1240, 0.6), height, "people")
        choose = partial(self._finish, self._choose)
        draw_grid(ui, sheet, self._profiles, choose, extras=self._extras)
        sheet.row(1)
        widgets.button(ui, widgets.columns(sheet.row(), _PER_ROW)[0], self.back(_("Cancel")))

    def _finish(self, action: Callable[..., object], *chosen: Profile) -> None:
        self.close()
        action(*chosen)
