"""The dialog that starts kiosk mode, after explaining how to leave it."""

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from scenes.common.dialog import Dialog, Sheet, draw_label, rows

_OTHER_WAY_OUT = "Or press Ctrl+Shift+S. Either opens the staff panel."
_POINTS = (
    ("play", "It runs a booth by itself", "It shows guided demos, and resets for each visitor."),
    ("lock", "Your files are safe", "Visitors cannot quit, or reach your games and settings."),
    ("hand", "To leave, hold the top left corner for 3 seconds", _OTHER_WAY_OUT),
)


class KioskPrompt(Dialog):
    def draw(self, ui: Frame) -> None:
        row_height = ui.grown(76, 0.6)
        height = len(_POINTS) * (row_height + GAP) + 13 + rows(ui, 1)
        sheet = Sheet(ui, "Start kiosk mode?", ui.grown(780), height, "screen")
        for icon, label, note in _POINTS:
            row, way_out = sheet.row(row_height), icon == "hand"
            if way_out:
                ui.panel(row.inflate(24, 12), ui.skin.raised, theme.GOLD)
            ui.disc((row.x + 34, row.centery), 30, ui.skin.well)
            ui.icon(icon, (row.x + 34, row.centery), 30, theme.GOLD)
            draw_label(ui, FRect(row.x + 84, row.y, row.w - 84, row.h), label, note)
        sheet.row(1)
        start = Button("Start", lambda: self.app.quit(start_kiosk=True), main=True, name="confirm")
        widgets.button_row(ui, sheet.row(), self.back("Cancel"), start)
