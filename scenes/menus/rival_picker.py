"""The dialog that introduces the eight rivals, and seats one of them."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from engine.rivals.cast import Mood, rivals
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import PAD, Dialog, Sheet, rows
from scenes.common.portrait_picker import draw_tile
from scenes.common.portraits import draw_portrait

_ACROSS, _RADIUS, _INSET = 4, 84, 16
_ABOUT = theme.SMALL._replace(growth=0.7)


class RivalPicker(Dialog):
    def __init__(
        self, app: App, current: str, seated: Collection[str], on_pick: Callable[[str], object]
    ) -> None:
        """`seated` has the keys of the rivals at the table. Choosing one of them swaps seats."""
        super().__init__(app)
        self._current, self._seated, self._on_pick = current, seated, on_pick

    def draw(self, ui: Frame) -> None:
        keys, width = list(rivals()), min(ui.grown(1500, 0.5), ui.rect.w - 40)
        room = (width - 2 * PAD + GAP) / _ACROSS - GAP - 2 * _INSET
        about = max(ui.paragraph_height(_(r.about), _ABOUT, room) for r in rivals().values())
        tall = 2 * _RADIUS + about + 2 * _INSET + GAP
        sheet = Sheet(ui, _("Choose a rival"), width, 2 * (tall + GAP) + rows(ui, 1), "people")
        for start in range(0, len(keys), _ACROSS):
            tiles = widgets.columns(sheet.row(tall), _ACROSS)
            for tile, key in zip(tiles, keys[start:], strict=False):
                self._draw_rival(ui, tile, key)
        row = sheet.row()
        back = widgets.columns(row, _ACROSS)[0]
        widgets.button(ui, back, self.back(_("Back")))
        note = _("Any rival can play at any level.")
        ui.text(note, theme.SMALL, row.midright, theme.MUTED, 1, row.w - back.w - GAP)

    def _draw_rival(self, ui: Frame, rect: FRect, key: str) -> None:
        rival, chosen = rivals()[key], key == self._current
        pointed = draw_tile(ui, rect, ("rival", key), partial(self._pick, key), chosen=chosen)
        inner = rect.inflate(-2 * _INSET, -2 * _INSET)
        y, ring = inner.y + _RADIUS, theme.GOLD if chosen else ui.skin.edge
        mood = Mood.PLEASED if pointed else Mood.CALM
        draw_portrait(ui, key, (inner.x + _RADIUS, y), _RADIUS, mood, ring)
        x, step = inner.x + 2 * _RADIUS + GAP, ui.line_height(theme.HEADING) * 0.85
        room = inner.right - x
        ui.text(rival.name, theme.HEADING, (x, y - step * 0.6), room=room)
        ui.text(_(rival.title), theme.LABEL, (x, y + step * 0.4), theme.GOLD, room=room)
        if key in self._seated:
            ui.text(_("At the table"), _ABOUT, (x, y + step * 1.3), theme.GOOD, room=room)
        ui.paragraph(_(rival.about), _ABOUT, (inner.x, y + _RADIUS + GAP), inner.w, theme.MUTED)

    def _pick(self, key: str) -> None:
        self.close()
        self._on_pick(key)
