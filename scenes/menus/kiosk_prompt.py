"""The dialog that starts kiosk mode, after explaining how to leave it."""

from pathlib import Path

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.language import N_, _
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet, draw_label, rows

_OTHER_WAY_OUT = N_("Or press Ctrl+Shift+S. Either opens the staff panel.")
_POINTS = (
    (
        "play",
        N_("It runs a booth by itself"),
        N_("It shows guided demos, and resets for each visitor."),
    ),
    (
        "lock",
        N_("Your files are safe"),
        N_("Visitors cannot quit, or reach your games and settings."),
    ),
    ("hand", N_("To leave, hold the top left corner for 3 seconds"), _OTHER_WAY_OUT),
)


class KioskPrompt(Dialog):
    def __init__(self, app: App, kit: Path | None = None) -> None:
        super().__init__(app)
        self._kit = kit

    def draw(self, ui: Frame) -> None:
        row_height = ui.grown(76, 0.6)
        height = len(_POINTS) * (row_height + GAP) + 13 + rows(ui, 1)
        title = _("Start kiosk mode with this kit?") if self._kit else _("Start kiosk mode?")
        sheet = Sheet(ui, title, ui.grown(780), height, "screen")
        for icon, label, note in _POINTS:
            row, way_out = sheet.row(row_height), icon == "hand"
            if way_out:
                ui.panel(row.inflate(24, 12), ui.skin.raised, theme.GOLD)
            ui.disc((row.x + 34, row.centery), 30, ui.skin.well)
            ui.icon(icon, (row.x + 34, row.centery), 30, theme.GOLD)
            draw_label(ui, FRect(row.x + 84, row.y, row.w - 84, row.h), _(label), _(note))
        sheet.row(1)
        start = Button(_("Start"), self._start, main=True, name="confirm")
        widgets.button_row(ui, sheet.row(), self.back(_("Cancel")), start)

    def _start(self) -> None:
        self.app.kit = self._kit
        self.app.quit(start_kiosk=True)
