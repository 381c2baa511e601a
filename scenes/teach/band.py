"""The band above the table that shows a lesson's text."""

from collections.abc import Iterable

from pygame import FRect

from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP, Button
from rules.core.language import shown
from sprites.shapes import CLEAR

_WORDS = theme.Style("Inter-Medium", 24, 0.4)
_PAD = 24


def height(ui: Frame, width: float, texts: Iterable[str]) -> float:
    """The height that the longest text needs, so that the board stays still between steps."""
    tallest = max(prose.height(ui, text, _WORDS, _room(ui, width)) for text in texts)
    return max(tallest, widgets.row_height(ui)) + 34


def draw(ui: Frame, rect: FRect, text: str, share: float, button: Button | None, note: str) -> None:
    """`share` is the progress through the lesson. `note` is shown if there is no button."""
    arrived = ui.tween(("band", text), 1, 7, start=0)
    ui.halo(rect, theme.GOLD, 20, 1 - 0.7 * arrived)
    ui.plate(rect, theme.mix(ui.skin.solid, theme.GOLD, 0.06), theme.GOLD)
    ui.add(Hotspot("band", rect, focusable=False))
    room, middle = _room(ui, rect.w), rect.centery - 5
    top = middle - prose.height(ui, text, _WORDS, room) / 2
    prose.draw(ui, text, _WORDS, (rect.x + _PAD + 14 * (1 - arrived), top), room)

    track = FRect(rect.x + _PAD, rect.bottom - 16, rect.w - 2 * _PAD, 5)
    ui.panel(track, ui.skin.well, CLEAR, 2)
    track.w = max(track.w * ui.tween("band share", share, 8), 6)
    ui.panel(track, ui.skin.ink(theme.GOLD), CLEAR, 2)

    box = FRect(0, 0, _button_width(ui), widgets.row_height(ui))
    box.midright = rect.right - _PAD + 6, middle
    if button:
        widgets.button(ui, box, button)
    else:
        ui.text(shown(note).upper(), theme.LABEL, box.center, theme.GOLD, 0.5, box.w)


def _button_width(ui: Frame) -> float:
    return ui.grown(146, 0.3)


def _room(ui: Frame, width: float) -> float:
    return width - 2 * _PAD - _button_width(ui) - GAP
