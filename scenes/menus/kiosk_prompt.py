"""The way into the kiosk from the home screen. It first says how to get out."""

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from scenes.common.dialog import Dialog, Sheet, draw_label, rows

_POINTS = (
    (
        "play",
        "It runs a booth by itself",
        "Full screen, with guided demos, and afresh for each visitor.",
    ),
    ("lock", "Your own things are safe", "Visitors cannot quit, or reach your games and settings."),
    (
        "hand",
        "To get out: hold the top left corner for 3 seconds",
        "Or press Ctrl+Shift+S. Either opens the staff panel.",
    ),
)


class KioskPrompt(Dialog):
    def draw(self, ui: Frame) -> None:
        tall = ui.grown(76, 0.6)
        height = len(_POINTS) * (tall + GAP) + 13 + rows(ui, 1)
        sheet = Sheet(ui, "Start kiosk mode?", ui.grown(780), height, "screen")
        for icon, label, note in _POINTS:
            row, way_out = sheet.row(tall), icon == "hand"
            if way_out:
                ui.panel(row.inflate(24, 12), ui.skin.raised, theme.GOLD)
            ui.disc((row.x + 34, row.centery), 30, ui.skin.well)
            ui.icon(icon, (row.x + 34, row.centery), 30, theme.GOLD)
            draw_label(ui, FRect(row.x + 84, row.y, row.w - 84, row.h), label, note)
        sheet.row(1)
        start = Button("Start", self._begin, main=True, name="confirm")
        widgets.button_row(ui, sheet.row(), self.back("Cancel"), start)

    def _begin(self) -> None:
        self.app.start_kiosk = True
        self.app.quit()
