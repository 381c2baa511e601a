"""The settings dialog. Each change takes effect and is saved at once."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from rules.core.language import N_, _, shown
from scenes.common.dialog import Dialog, Sheet, draw_label, rows
from scenes.common.language import language_button
from sprites.shapes import CLEAR


class _Row(NamedTuple):
    setting: str
    label: str
    note: str
    choices: Mapping[object, str] | None = None
    """The label for each value, or None for an on/off switch."""


VOLUMES: Mapping[object, str] = {0: N_("Off"), 25: "25", 50: "50", 75: "75", 100: "100"}
_SPEED: Mapping[object, str] = {
    "step": N_("Step", "a speed"),
    "slow": N_("Slow"),
    "normal": N_("Normal", "a speed"),
    "fast": N_("Fast"),
    "instant": N_("Instant"),
}
_SIZES: Mapping[object, str] = {n: N_("{number}%").fill(number=n) for n in (100, 125, 150)}
_GROUPS = {
    N_("Play", "a group of settings"): (
        _Row("speed", N_("Speed"), N_("Step waits for a click after each move"), _SPEED),
        _Row("tips", N_("First-time tips"), N_("Explain each rule as it comes up")),
        _Row("remarks", N_("Rivals’ remarks"), N_("Let the bots comment on the game")),
        _Row("confirm_waste", N_("Ask before a wasted move"), N_("Such as a card with no effect")),
        _Row("confirm_moves", N_("Confirm my moves"), N_("Ask if Undo may not take one back")),
    ),
    N_("Screen"): (
        _Row("text_percent", N_("Text size"), "", _SIZES),
        _Row("reduced_motion", N_("Reduced motion"), N_("Pieces move without animation")),
        _Row("full_screen", N_("Full screen"), N_("You can also press F11")),
    ),
}
_SOUND = (
    _Row("effects_volume", N_("Sound effects"), "", VOLUMES),
    _Row("music_volume", N_("Music"), "", VOLUMES),
)
_INSET = 22


class SettingsDialog(Dialog):
    framed = True

    def draw(self, ui: Frame) -> None:
        """Kiosk visitors are not offered full screen or the volumes."""
        in_kiosk, height_of = self.app.in_kiosk, partial(_height, ui)
        groups = {
            title: [row for row in group if not (in_kiosk and row.setting == "full_screen")]
            for title, group in _GROUPS.items()
        }
        frame = ui.line_height(theme.LABEL) + 1.5 * _INSET
        upper = frame + max(sum(map(height_of, group)) for group in groups.values())
        lower = 0 if in_kiosk else frame + height_of(_SOUND[0]) + GAP
        height = upper + lower + GAP + rows(ui, 1)
        sheet = Sheet(ui, _("Settings"), ui.grown(1340, 0.56), height, "gear")
        for box, title in zip(widgets.columns(sheet.row(upper), 2), groups, strict=True):
            room = _draw_group(ui, box, title)
            for row in groups[title]:
                self._draw_row(ui, room.move_to(h=height_of(row)), row)
                room.y += height_of(row)
        if not in_kiosk:
            room = _draw_group(ui, sheet.row(lower - GAP), _("Sound"))
            for box, row in zip(widgets.columns(room, 2, 2 * _INSET + GAP), _SOUND, strict=True):
                self._draw_row(ui, box.move_to(h=height_of(row)), row)
        left, *_between, right = widgets.columns(sheet.row(), 4)
        widgets.button(ui, left, language_button(self.app))
        widgets.button(ui, right, self.back(N_("Done"), main=True))

    def _draw_row(self, ui: Frame, rect: FRect, row: _Row) -> None:
        value = getattr(self.app.settings, row.setting)
        change = partial(self.app.change_setting, row.setting)
        if row.choices is None:
            draw_label(ui, rect.move_to(w=rect.w - ui.grown(140, 0.4)), row.label, row.note)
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
    """Draw a titled group, and return the area under its title."""
    ui.panel(rect, theme.mix(ui.skin.solid, ui.skin.raised, 0.4), CLEAR)
    room, line = rect.inflate(-2 * _INSET, -1.5 * _INSET), ui.line_height(theme.LABEL)
    ui.text(shown(title).upper(), theme.LABEL, (room.x, room.y + line / 2), theme.GOLD)
    return room.move(0, line + 4)
