"""Settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from scenes.common.dialog import Dialog, Sheet, draw_label, rows
from sprites.shapes import CLEAR


class _Row(NamedTuple):
    setting: str
    label: str
    note: str
    choices: Mapping[object, str] | None = None
    """None for a switch."""


VOLUMES: Mapping[object, str] = {0: "Off", 25: "25", 50: "50", 75: "75", 100: "100"}
_SPEED: Mapping[object, str] = {s: s.title() for s in ("step", "slow", "normal", "fast", "instant")}
_GROUPS = {
    "Play": (
        _Row("speed", "Speed", "Step waits for a click after each move", _SPEED),
        _Row("tips", "First-time tips", "A line when something new comes up"),
        _Row("confirm_waste", "Ask before a wasted move", "Such as a card that will fizzle"),
        _Row("always_ask", "Always ask for reactions", "In hot-seat, so a pass shows nothing"),
    ),
    "Screen": (
        _Row("text_percent", "Text size", "", {100: "100%", 125: "125%", 150: "150%"}),
        _Row("reduced_motion", "Reduced motion", "Pieces change place without travelling"),
        _Row("full_screen", "Full screen", "F11 does the same"),
    ),
}
_SOUND = (
    _Row("effects_volume", "Sound effects", "", VOLUMES),
    _Row("music_volume", "Music", "", VOLUMES),
)
_INSET = 22


class SettingsDialog(Dialog):
    def draw(self, ui: Frame) -> None:
        """Full screen and the volumes are not for a booth's visitors to change."""
        visitors, tall = self.app.visitors, partial(_height, ui)
        groups = {
            title: [row for row in group if not (visitors and row.setting == "full_screen")]
            for title, group in _GROUPS.items()
        }
        frame = ui.line_height(theme.LABEL) + 1.5 * _INSET
        upper = frame + max(sum(map(tall, group)) for group in groups.values())
        lower = 0 if visitors else frame + tall(_SOUND[0]) + GAP
        sheet = Sheet(
            ui, "Settings", ui.grown(1340, 0.56), upper + lower + GAP + rows(ui, 1), "gear"
        )
        for box, title in zip(widgets.columns(sheet.row(upper), 2), groups, strict=True):
            room = _draw_group(ui, box, title)
            for row in groups[title]:
                self._draw_row(ui, FRect(room.topleft, (room.w, tall(row))), row)
                room.y += tall(row)
        if not visitors:
            room = _draw_group(ui, sheet.row(lower - GAP), "Sound")
            for box, row in zip(widgets.columns(room, 2, 2 * _INSET + GAP), _SOUND, strict=True):
                self._draw_row(ui, FRect(box.topleft, (box.w, tall(row))), row)
        widgets.button(ui, widgets.columns(sheet.row(), 4)[-1], self.back("Done", main=True))

    def _draw_row(self, ui: Frame, rect: FRect, row: _Row) -> None:
        value, change = (
            getattr(self.app.settings, row.setting),
            partial(self.app.change_setting, row.setting),
        )
        if row.choices is None:
            draw_label(
                ui, rect.inflate(-ui.grown(140, 0.4), 0).move_to(x=rect.x), row.label, row.note
            )
            widgets.switch(ui, rect, row.setting, value, change)
            return
        line = ui.line_height(theme.STRONG)
        y = rect.y + 6 + line / 2
        room = rect.w - 16 - ui.text(row.label, theme.STRONG, (rect.x, y))
        ui.text(row.note, theme.SMALL, (rect.right, y), theme.MUTED, 1, room)
        box = FRect(rect.x, rect.y + line + 14, rect.w, widgets.row_height(ui))
        widgets.chooser(ui, box, row.setting, row.choices, value, change)


def _height(ui: Frame, row: _Row) -> float:
    if row.choices is None:
        return ui.grown(72, 0.6)
    return ui.line_height(theme.STRONG) + widgets.row_height(ui) + 24


def _draw_group(ui: Frame, rect: FRect, title: str) -> FRect:
    """Returns the room under its title."""
    ui.panel(rect, theme.mix(ui.skin.solid, ui.skin.raised, 0.4), CLEAR)
    room, line = rect.inflate(-2 * _INSET, -1.5 * _INSET), ui.line_height(theme.LABEL)
    ui.text(title.upper(), theme.LABEL, (room.x, room.y + line / 2), theme.GOLD)
    return room.move(0, line + 4)
