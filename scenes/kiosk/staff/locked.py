"""The dialog that replaces the staff panel when the PIN cannot be read."""

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from rules.core.language import N_, _
from scenes.app import App
from scenes.common.dialog import PAD, Dialog, Sheet, rows

_RECOVERY = N_(
    "To recover, sign out or restart the computer, and correct that file in a text editor. "
    "Deleting it removes the PIN and resets the other settings. Visitors can play meanwhile."
)


class LockedDialog(Dialog):
    def __init__(self, app: App, reason: str) -> None:
        super().__init__(app)
        self._reason = reason

    def draw(self, ui: Frame) -> None:
        width, paragraphs = ui.grown(900, 0.6), (self._reason, _(_RECOVERY))
        heights = [ui.paragraph_height(t, theme.BODY, width - 2 * PAD) for t in paragraphs]
        height = sum(heights) + 4 * GAP + rows(ui, 1)
        sheet = Sheet(ui, _("The staff panel is locked"), width, height, "lock")
        for text, text_height in zip(paragraphs, heights, strict=True):
            row = sheet.row(text_height + GAP)
            ui.paragraph(text, theme.BODY, row.topleft, row.w)
        widgets.button_row(ui, sheet.row(), self.back(_("Back"), main=True))
