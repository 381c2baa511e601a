"""The staff panel's settings for this machine, which a kit does not carry."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import count

from pygame import FRect

from engine.kiosk.store import KioskStore
from engine.match.seats import LEVELS
from engine.ui import widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import draw_label
from scenes.common.settings import VOLUMES
from scenes.common.wording import level_name
from scenes.kiosk.staff.pin import PinPad

_IDLE_SECONDS = 30, 60, 90, 180, 300
_SHARE = 0.55


class SettingsTab:
    def __init__(self, app: App, store: KioskStore) -> None:
        self._app, self._store = app, store

    def draw(self, ui: Frame, rect: FRect) -> None:
        store, height = self._store, widgets.row_height(ui)
        rows = (FRect(rect.x, rect.y + n * (height + 2 * GAP), rect.w, height) for n in count())
        for setting, label, labels in _choices():
            box, chosen = _labelled(ui, rows, label), getattr(store.settings, setting)
            widgets.chooser(ui, box, setting, labels, chosen, partial(self._choose, setting))
        box = _labelled(ui, rows, _("Offer phone seats"), _("Visitors need this computer’s Wi-Fi."))
        widgets.switch(ui, box, "phones", store.settings.phones, partial(store.change, "phones"))
        note, pins = "", [Button(_("Change the PIN"), self._ask_pin, name="pin")]
        if store.settings.pin:
            remove = partial(store.change, "pin", "")
            pins.append(Button(_("Remove the PIN"), remove, name="remove pin"))
        else:
            note = _("Without one, anyone who finds this panel can quit.")
            pins = [Button(_("Set a PIN"), self._ask_pin, name="pin")]
        widgets.button_row(ui, _labelled(ui, rows, _("PIN for this panel"), note), *pins)

    def _choose(self, setting: str, value: object) -> None:
        self._store.change(setting, value)
        if setting.endswith("volume"):  # Apply it now, so that it can be set by ear.
            self._app.change_setting(setting, value)

    def _ask_pin(self) -> None:
        scenes = self._app.scenes

        def confirm(first: str, second: str) -> None:
            if first == second:
                self._store.change("pin", first)
                scenes.say(_("The PIN is set."))
            else:
                scenes.refuse(_("The two PINs did not match, so the PIN was not changed."))

        def again(first: str) -> None:
            scenes.push(PinPad(self._app, _("Repeat the PIN"), partial(confirm, first)))

        scenes.push(PinPad(self._app, _("New PIN"), again))


def _choices() -> list[tuple[str, str, Mapping[object, str]]]:
    """Return each setting's name, its label, and the labels of its values."""
    waits: dict[object, str] = {
        s: _("{count} s").format(count=s) if s < 120 else _("{count} min").format(count=s // 60)
        for s in _IDLE_SECONDS
    }
    volumes = {volume: _(label) for volume, label in VOLUMES.items()}
    return [
        ("level", _("Bots in full games"), {level: level_name(level) for level in LEVELS}),
        ("idle_seconds", _("Warn an idle visitor after"), waits),
        ("effects_volume", _("Sound effects"), volumes),
        ("music_volume", _("Music"), volumes),
    ]


def _labelled(ui: Frame, rows: Iterator[FRect], label: str, note: str = "") -> FRect:
    """Draw a label in the next row, and return the area for its control."""
    row = next(rows)
    draw_label(ui, row.move_to(w=row.w * (1 - _SHARE) - GAP), label, note)
    return row.move_to(w=row.w * _SHARE).move_to(right=row.right)
