"""The dialog that chooses the language."""

from functools import partial
from math import ceil

from engine import languages
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.language import N_, _
from scenes.app import App
from scenes.common.dialog import PAD, Dialog, Sheet, rows

_COLUMNS = 3


class LanguageDialog(Dialog):
    framed = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._names = languages.names()

    def draw(self, ui: Frame) -> None:
        app, width = self.app, ui.grown(820, 0.6)
        follows_system = not app.in_kiosk and app.follows_system_language
        buttons = [
            self._button(code, name, code == languages.in_use() and not follows_system)
            for code, name in self._names.items()
        ]
        if not app.in_kiosk:
            buttons.append(self._button("", _("Same as the system"), follows_system))
        note = _(
            "The translations are model-translated, and have not been checked by native speakers."
        )
        note_height = ui.paragraph_height(note, theme.SMALL, width - 2 * PAD) + GAP
        count = ceil(len(buttons) / _COLUMNS)
        sheet = Sheet(ui, _("Language"), width, rows(ui, count + 1) + note_height + GAP, "globe")
        boxes = [box for _row in range(count) for box in widgets.columns(sheet.row(), _COLUMNS)]
        for box, button in zip(boxes, buttons, strict=False):
            widgets.button(ui, box, button)
        room = sheet.row(note_height)
        ui.paragraph(note, theme.SMALL, room.move(0, GAP / 2).topleft, room.w, theme.MUTED)
        done = self.back(N_("Done"), main=True)
        widgets.button(ui, widgets.columns(sheet.row(), _COLUMNS)[-1], done)

    def _button(self, code: str, label: str, chosen: bool) -> Button:
        choose = partial(self.app.change_language, code)
        return Button(label, choose, lit=chosen, name=("language", code))


def language_button(app: App) -> Button:
    """Return a button that shows the language in use, and opens the dialog."""
    name = languages.name_in_use()
    return Button(name, lambda: app.scenes.push(LanguageDialog(app)), name="language", icon="globe")
