"""The dialog that replaces the staff panel when the PIN cannot be read."""

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from scenes.app import App
from scenes.common.dialog import PAD, Dialog, Sheet, rows

_RECOVERY = (
    "To recover, sign out or restart the computer, and correct that file in a text editor. "
    "Deleting it removes the PIN and resets the other settings. Visitors can play meanwhile."
)


class LockedDialog(Dialog):
    def __init__(self, app: App, reason: str) -> None:
        super().__init__(app)
        self._paragraphs = reason, _RECOVERY

    def draw(self, ui: Frame) -> None:
        width = ui.grown(900, 0.6)
        heights = [ui.paragraph_height(t, theme.BODY, width - 2 * PAD) for t in self._paragraphs]
        height = sum(heights) + 4 * GAP + rows(ui, 1)
        sheet = Sheet(ui, "The staff panel is locked", width, height, "lock")
        for text, text_height in zip(self._paragraphs, heights, strict=True):
            row = sheet.row(text_height + GAP)
            ui.paragraph(text, theme.BODY, row.topleft, row.w)
        widgets.button_row(ui, sheet.row(), self.back(main=True))
