"""The staff panel, which has the kiosk's settings and its usage counts."""

from collections.abc import Callable, Mapping
from functools import partial

import msgspec
import pygame
from pygame import FRect

from engine.kiosk.store import LONGEST_TEXT, GameCounts, KioskStore
from engine.match.seats import LEVELS
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from engine.ui.text_field import text_field
from engine.ui.widgets import GAP, Button
from rules import GAMES
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import PAD, Confirm, Dialog, Sheet, rows
from scenes.common.settings import VOLUMES
from scenes.games import PRESENTATIONS
from scenes.kiosk.pin import PinPad
from sprites.shapes import CLEAR

_IDLE: Mapping[object, str] = {30: "30 s", 60: "60 s", 90: "90 s", 180: "3 min", 300: "5 min"}
_ROWS: tuple[tuple[str, str, Mapping[object, str]], ...] = (
    ("level", "Bots", {level: level.title() for level in LEVELS}),
    ("idle_seconds", "Warn an idle visitor after", _IDLE),
    ("effects_volume", "Sound effects", VOLUMES),
    ("music_volume", "Music", VOLUMES),
)
_COLUMNS = ("Demos started", "Demos finished", "Games started", "Games finished")
_SHARE = 0.62
_TILE = 92


class StaffPanel(Dialog):
    def __init__(self, app: App, store: KioskStore, reset: Callable[[], None]) -> None:
        super().__init__(app)
        self._store, self._reset = store, reset

    def draw(self, ui: Frame) -> None:
        store, settings, line = self._store, self._store.settings, ui.line_height(theme.BODY) + 4
        counts = (len(GAMES) + 1) * line + 2 * GAP
        height = rows(ui, 7) + _TILE + counts + 2 * GAP
        sheet = Sheet(ui, "Staff panel", ui.grown(1500, 0.3), height, "lock")
        if store.warning:
            at = sheet.inner.right, sheet.inner.y + 14
            ui.text(store.warning, theme.SMALL, at, theme.WARNING, 1, sheet.inner.w - 4 * PAD)
        for box, key in zip(widgets.columns(sheet.row(_TILE), len(GAMES)), GAMES, strict=True):
            self._draw_game_toggle(ui, box, key)
        for setting, label, labels in _ROWS:
            rect, chosen = sheet.labelled(label, share=_SHARE), getattr(settings, setting)
            widgets.chooser(ui, rect, setting, labels, chosen, partial(self._choose, setting))
        rect = sheet.labelled("Booth text", "A message for passers-by", _SHARE)
        change = partial(store.change, "text")
        text_field(ui, rect, "booth text", settings.text, change, LONGEST_TEXT)
        label = "Change the PIN" if settings.pin else "Set a PIN"
        pins = [Button(label, self._ask_pin, name="pin")]
        if settings.pin:
            pins.append(Button("Remove the PIN", partial(store.change, "pin", "")))
        widgets.button_row(ui, sheet.labelled("PIN for this panel", share=_SHARE), *pins)
        self._draw_counts(ui, sheet.row(counts), line)
        widgets.button_row(
            ui,
            sheet.row(),
            Button("Close the kiosk", self._ask_to_close, icon="power"),
            Button("Clear the counts", self._ask_to_clear),
            Button("Back to the visitor", self.close, pygame.K_ESCAPE, name="back"),
            Button("End the visit", self._reset, main=True),
        )

    def _draw_game_toggle(self, ui: Frame, rect: FRect, key: str) -> None:
        on, corner = key in self._store.offered, (rect.right - 28, rect.y + 28)
        about = tooltip("Offered to visitors" if on else "Not offered", "Press to change.")
        pointed = ui.add(Hotspot(("offer", key), rect, partial(self._toggle, key), lambda: about))
        art.draw_tile(ui, PRESENTATIONS[key], GAMES[key].title, rect, lit=on, pointed=pointed)
        if not on:
            ui.panel(rect, theme.faded(ui.skin.well, 170), CLEAR)
        ui.disc(corner, 18, theme.GOLD if on else ui.skin.well, theme.INK if on else theme.MUTED, 2)
        ui.icon("tick", corner, 20, theme.INK, on)

    def _draw_counts(self, ui: Frame, rect: FRect, line: float) -> None:
        counts = self._store.counts
        ui.panel(rect, ui.skin.well)
        table = [(f"Visits: {counts.visits}", *_COLUMNS)] + [
            (game.title, *msgspec.structs.astuple(counts.games.get(key, GameCounts())))
            for key, game in GAMES.items()
        ]
        cells = widgets.columns(rect.inflate(-2 * PAD, 0), len(_COLUMNS) + 2, 0)[2:]
        for index, (title, *numbers) in enumerate(table):
            y, ink = rect.y + GAP + (index + 0.5) * line, theme.TEXT if index else theme.GOLD
            ui.text(title, theme.STRONG, (rect.x + PAD, y), ink)
            for cell, number in zip(cells, numbers, strict=True):
                ui.text(str(number), theme.BODY, (cell.centerx, y), ink, 0.5, cell.w)

    def _choose(self, setting: str, value: object) -> None:
        self._store.change(setting, value)
        if setting.endswith("volume"):  # Apply it now, so that it can be set by ear.
            self.app.change_setting(setting, value)

    def _toggle(self, key: str) -> None:
        offered = set(self._store.offered) ^ {key}
        if offered:
            self._store.change("left_out", [other for other in GAMES if other not in offered])
        else:
            self.app.scenes.refuse("The booth needs at least one game.")

    def _ask_pin(self) -> None:
        scenes = self.app.scenes

        def confirm(first: str, second: str) -> None:
            if first == second:
                self._store.change("pin", first)
                scenes.say("The PIN is set.")
            else:
                scenes.refuse("The two PINs did not match, so the PIN was not changed.")

        def again(first: str) -> None:
            scenes.push(PinPad(self.app, "Repeat the PIN", partial(confirm, first)))

        scenes.push(PinPad(self.app, "New PIN", again))

    def _ask_to_close(self) -> None:
        text = "Starboard will quit, and anyone here will be able to use the desktop."
        self.app.scenes.push(Confirm(self.app, "Close the kiosk?", text, "Close", self.app.quit))

    def _ask_to_clear(self) -> None:
        text, clear = "All the counts will be reset to zero.", self._store.clear_counts
        self.app.scenes.push(Confirm(self.app, "Clear the counts?", text, "Clear", clear))
