"""Where the buttons of a decision go, at the foot of the column."""

from collections.abc import Sequence

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from scenes.core.layout import SPACING, choice_height

_ROWS = 2
_SQUEEZE = 0.75
"""How far a label may shrink so that two buttons can share a row."""


def place(ui: Frame, room: FRect, buttons: Sequence[Button]) -> list[FRect]:
    """Give each button a row. Beyond two rows, neighbours share one if their labels allow it."""
    half = (room.w - GAP) / 2 - 2 * GAP
    short = [ui.measure(spec.label, theme.BUTTON) * _SQUEEZE <= half for spec in buttons]
    counts: list[int] = []
    while (done := sum(counts)) < len(buttons):
        crowded = len(counts) + len(buttons) - done > _ROWS
        counts.append(2 if crowded and short[done : done + 2] == [True, True] else 1)
    height, boxes = choice_height(ui), []
    for row, count in enumerate(counts):
        y = room.bottom + SPACING - (len(counts) - row) * (height + SPACING)
        boxes += widgets.columns(FRect(room.x, y, room.w, height), count, SPACING)
    return boxes
