"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from engine.ui import widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from scenes.menus.dialog import Dialog, Sheet, rows


class _Row(NamedTuple):
    setting: str
    label: str
    note: str
    choices: Mapping[object, str]


_SWITCH: Mapping[object, str] = {False: "Off", True: "On"}
VOLUMES: Mapping[object, str] = {0: "Off", 25: "25", 50: "50", 75: "75", 100: "100"}
_SPEED: Mapping[object, str] = {s: s.title() for s in ("step", "slow", "normal", "fast", "instant")}
_ROWS = (
    _Row("speed", "Speed", "Step waits for a click after each move", _SPEED),
    _Row("reduced_motion", "Reduced motion", "Pieces change place without travelling", _SWITCH),
    _Row("text_percent", "Text size", "", {100: "100%", 125: "125%", 150: "150%"}),
    _Row("full_screen", "Full screen", "F11 does the same", _SWITCH),
    _Row("effects_volume", "Sound effects", "", VOLUMES),
    _Row("music_volume", "Music", "", VOLUMES),
    _Row("tips", "First-time tips", "A line when something new comes up", _SWITCH),
    _Row("confirm_waste", "Ask before a wasted move", "Such as a card that will fizzle", _SWITCH),
    _Row("always_ask", "Always ask for reactions", "In hot-seat, so a pass shows nothing", _SWITCH),
)
_STAFF_ONLY = ("full_screen", "effects_volume", "music_volume")


class SettingsDialog(Dialog):
    def draw(self, ui: Frame) -> None:
        tall = ui.grown(62, 0.6)
        offered = [row for row in _ROWS if not (self.app.visitors and row.setting in _STAFF_ONLY)]
        sheet = Sheet(
            ui, "Settings", ui.grown(1040, 0.9), len(offered) * (tall + GAP) + rows(ui, 1)
        )
        for setting, label, note, choices in offered:
            rect = sheet.labelled(label, note, 0.54, tall)
            chosen = getattr(self.app.settings, setting)
            widgets.chooser(ui, rect, setting, choices, chosen, partial(self.app.change, setting))
        widgets.button(ui, widgets.columns(sheet.row(), 3)[-1], self.back("Done", main=True))
