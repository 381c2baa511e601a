"""Shows a tip the first time that a mechanism comes up in a real game."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP, Button
from rules.core.contract import AnyView
from rules.core.events import NOBODY, Event
from rules.core.language import N_, _
from scenes.app import App
from scenes.core.course import Tip
from scenes.core.layout import below
from scenes.table.controller import TableController

_PAD = 16
_CORNERS = "bottomright", "topright", "bottomleft", "topleft"
_UNDER_PROMPT = 24
"""A long prompt reaches over the top of the board."""
_BUTTONS = _OFF, _MORE, _OK = "Tips off", "more on the tip", "put the tip away"
_TIME_TO_READ = 9.0
"""The seconds for which a tip stays. After that, the next tip or move replaces it."""


class Tips:
    def __init__(
        self, app: App, controller: TableController, open_rules: Callable[[str], None]
    ) -> None:
        self._app, self._controller, self._open_rules = app, controller, open_rules
        presentation, self._game = controller.presentation, controller.table.game.key
        self._tips, self._secrets = presentation.course.tips, presentation.secrets
        self._heard = controller.playback.shown
        self._asked: AnyView | None = None
        self.shown: Tip | None = None
        self._age, self._reader, self._corner = 0.0, NOBODY, ""

    def update(self, dt: float) -> None:
        controller, playback = self._controller, self._controller.playback
        self._age += dt
        heard, self._heard = self._heard, playback.told
        if not (self._app.settings.tips and controller.table.people and not playback.held):
            self.shown = None
            return
        if self._secrets and self._reader not in (NOBODY, controller.viewer):
            self.shown = None  # The tip may mention a card that only the last person has seen.
        for index in range(heard, self._heard):
            if transition := controller.client.transition(index):
                self._consider(transition.event, transition.after)
        render = controller.render()
        if self._asked and not render.live and self._age > _TIME_TO_READ:
            self.shown = None
        if render.live and render.view is not self._asked:
            self._consider(None, render.view)
        self._asked = render.view if render.live else None

    def height(self, ui: Frame, room: FRect) -> float:
        return _height(ui, self.shown, room) if self.shown else 0

    def free_corner(
        self, ui: Frame, board: FRect, width: float, is_empty: Callable[[Hashable], bool]
    ) -> FRect | None:
        """A corner of the board that has only empty space. The tip stays in one while it can."""
        board, box = board.inflate(-2 * GAP, -2 * GAP), FRect(0, 0, width, 0)
        board, box.h = below(board, board.y + _UNDER_PROMPT), self.height(ui, box)
        # The last frame's hotspots include those that are drawn later, such as Fit board.
        spots = [s for s in (*ui.hotspots, *ui.controls.hotspots) if s.focusable or s.tooltip]
        for name in sorted(_CORNERS, key=lambda name: name != self._corner):
            corner = box.move_to(**{name: getattr(board, name)})
            under = (s for s in spots if s.rect.colliderect(corner) and s.name not in _BUTTONS)
            if all(is_empty(spot.name) and not spot.tab_stop for spot in under):
                self._corner = name
                return corner
        return None

    def draw(self, ui: Frame, room: FRect) -> None:
        """Draw the tip at the bottom of `room`."""
        if (tip := self.shown) is None:
            return
        box = FRect(0, 0, room.w, _height(ui, tip, room)).move_to(bottomleft=room.bottomleft)
        box.x += 40 * (1 - ui.tween(("tip", tip.title), 1, 9, start=0))
        key = tip, tuple(box), ui.controls.holding
        with ui.unhurried():
            ui.layer("tip", box.inflate(48, 48), key, partial(self._paint, ui, box, tip))

    def _paint(self, ui: Frame, box: FRect, tip: Tip) -> None:
        width, (head, row) = box.w - 2 * _PAD, _head_and_row(ui)
        ui.halo(box, theme.GOOD, 18, 0.6)
        ui.plate(box, theme.mix(ui.skin.solid, theme.GOOD, 0.08), theme.GOOD)
        ui.add(Hotspot("tip", box, focusable=False))
        x, y = box.x + _PAD, box.y + _PAD
        taken = ui.text(_("NEW"), theme.LABEL, (box.right - _PAD, y + head / 2 - 4), theme.GOOD, 1)
        ui.text(tip.title, theme.STRONG, (x, y + head / 2 - 4), room=width - taken - GAP)
        prose.draw(ui, tip.text, theme.SMALL, (x, y + head), width)
        buttons = (
            Button(N_("Tips off"), self._turn_off, name=_OFF),
            Button(N_("More"), partial(self._open_rules, tip.topic), name=_MORE),
            Button(N_("OK"), partial(setattr, self, "shown", None), name=_OK),
        )
        cells = widgets.columns(FRect(x, box.bottom - _PAD - row, width, row), 7, 6)
        for (first, last), spec in zip(((0, 2), (3, 4), (5, 6)), buttons, strict=True):
            widgets.button(ui, cells[first].union(cells[last]), spec)

    def _consider(self, event: Event | None, view: AnyView) -> None:
        settings = self._app.settings
        if self.shown and self._age < _TIME_TO_READ:
            return
        for tip in self._tips:
            key = f"{self._game}: {tip.title}"
            known = key in settings.tips_seen or (tip.taught and self._game in settings.learned)
            if not known and tip.when(event, view):
                self.shown, self._age, self._reader = tip, 0.0, view.viewer
                self._corner = ""
                self._app.add_to_setting("tips_seen", key)
                return

    def _turn_off(self) -> None:
        self._app.change_setting("tips", False)
        self._app.scenes.say(_("Tips are off. Settings turns them on again."))


def _head_and_row(ui: Frame) -> tuple[float, float]:
    return ui.line_height(theme.STRONG) + 6, ui.grown(48, 0.3)


def _height(ui: Frame, tip: Tip, room: FRect) -> float:
    words = prose.height(ui, tip.text, theme.SMALL, room.w - 2 * _PAD)
    return sum(_head_and_row(ui)) + words + GAP + 2 * _PAD
