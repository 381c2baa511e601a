"""The staff panel: its tabs, its warnings, and the ways out of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from engine.kiosk.store import KioskStore
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.errors import BadInputError
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import Confirm, Dialog, draw_sheet
from scenes.kiosk import brand
from scenes.kiosk.staff.figures_tab import FiguresTab
from scenes.kiosk.staff.kit_tab import KitTab
from scenes.kiosk.staff.leaderboard_tab import LeaderboardTab
from scenes.kiosk.staff.settings_tab import SettingsTab

_PAD = 28
_WARNING_HEIGHT = 100


class StaffPanel(Dialog):
    def __init__(self, app: App, store: KioskStore, end_visit: Callable[[], None]) -> None:
        super().__init__(app)
        self._store, self._end_visit, self._tab = store, end_visit, "kit"
        self._kit = KitTab(app, store)
        self._tabs = {
            "kit": self._kit.draw,
            "figures": FiguresTab(app, store).draw,
            "leaderboard": LeaderboardTab(app, store).draw,
            "settings": SettingsTab(app, store).draw,
        }

    def drop(self, path: Path) -> None:
        self._tab = "kit"
        try:
            self._kit.take(path)
        except BadInputError as error:
            self.app.scenes.refuse(str(error))

    def draw(self, ui: Frame) -> None:
        ui.skin, row, warning = theme.DEFAULT_SKIN, widgets.row_height(ui), self._warning()
        sheet = FRect(0, 0, 1720, ui.grown(940, 0.24))
        sheet.center = ui.rect.center
        draw_sheet(ui, sheet)
        inner = sheet.inflate(-2 * _PAD, -2 * _PAD)
        ui.icon("lock", (inner.x + 16, inner.y + row / 2), 32, theme.GOLD)
        ui.text(_("Staff panel"), theme.HEADING, (inner.x + 48, inner.y + row / 2), room=340)
        names = _("Booth kit"), _("Figures"), _("Leaderboard"), _("Settings")
        tabs, labels = (
            FRect(inner.x + 420, inner.y, inner.w - 420, row),
            dict(zip(self._tabs, names, strict=True)),
        )
        widgets.chooser(ui, tabs, "tab", labels, self._tab, partial(setattr, self, "_tab"))
        top, foot = tabs.bottom + 2 * GAP, inner.move_to(h=row).move_to(bottom=inner.bottom)
        box = FRect(inner.x, foot.y - GAP - _WARNING_HEIGHT, inner.w, _WARNING_HEIGHT)
        if warning:
            ui.panel(box, ui.skin.well, theme.WARNING, 12, 2)
            brand.draw_fitted(ui, warning, theme.BODY, box.inflate(-32, -10), theme.WARNING, 0)
        bottom = box.y - GAP if warning else box.bottom
        self._tabs[self._tab](ui, FRect(inner.x, top, inner.w, bottom - top))
        widgets.button_row(
            ui,
            foot,
            Button(_("Close the kiosk"), self._ask_to_close, name="quit", icon="power"),
            Button(
                _("Back to the visitor"),
                partial(self._leave, self.close),
                pygame.K_ESCAPE,
                name="back",
            ),
            Button(
                _("Show the attract loop"),
                partial(self._leave, self._end_visit),
                main=True,
                name="end",
            ),
        )

    def _warning(self) -> str:
        store = self._store
        return " ".join(filter(None, (self._kit.unsaved, kit_warning(store), store.warning)))

    def _leave(self, leave: Callable[[], None]) -> None:
        if text := self._kit.unsaved:
            title = _("Leave without that change?")
            self.app.scenes.push(Confirm(self.app, title, text, _("Leave"), leave))
        else:
            leave()

    def _ask_to_close(self) -> None:
        text = _("Starboard will quit, and anyone here will be able to use the desktop.")
        self.app.scenes.push(
            Confirm(self.app, _("Close the kiosk?"), text, _("Close"), self.app.quit)
        )


def kit_warning(store: KioskStore) -> str:
    message = _("{error} Until then, the booth runs with its last good kit.")
    return message.format(error=store.kits.error) if store.kits.error else ""
