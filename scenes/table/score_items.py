"""The panel of the results screen that shows what is behind one player's score."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from pygame import FRect

from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from engine.ui.widgets import GAP
from scenes.core.presentation import ScoreItem
from sprites.shapes import CLEAR

_TALLEST = 132
_PAD = 10


def draw(ui: Frame, area: FRect, seat: int, title: str, items: Sequence[ScoreItem]) -> None:
    """Draw the items in a grid, at the foot of `area`."""
    across = 2 if len(items) <= 6 else 3 if len(items) <= 12 else 4
    rows, head = ceil(len(items) / across), ui.line_height(theme.BUTTON) + 2 * GAP
    step = min(ui.grown(_TALLEST, 0.6), (area.h - head) / rows)
    sheet = area.move_to(h=head + rows * step).move_to(bottom=area.bottom)
    ui.plate(sheet)
    ui.emblem(seat, (sheet.x + 34, sheet.y + head / 2), 22)
    ui.text(title, theme.BUTTON, (sheet.x + 58, sheet.y + head / 2), room=sheet.w - 80)
    first = FRect(sheet.x + GAP, sheet.y + head, sheet.w - 2 * GAP, step - GAP)
    columns = widgets.columns(first, across)
    for index, item in enumerate(items):
        box = columns[index % across].move(0, index // across * step)
        about = partial(tooltip, item.title, item.text)
        ui.add(Hotspot(("item", index), box, tooltip=about, tab_stop=False))
        _draw_item(ui, box, item)


def _draw_item(ui: Frame, box: FRect, item: ScoreItem) -> None:
    """Text that does not fit is left to the tooltip."""
    ui.panel(box, ui.skin.well, CLEAR, 12)
    inner = box.inflate(-2 * _PAD, -2 * _PAD)
    if item.paint:
        side = min(inner.h, inner.w / 4)
        item.paint(ui, FRect(inner.topleft, (side, side)))
        inner = FRect(inner.x + side + _PAD, inner.y, inner.w - side - _PAD, inner.h)
    head = ui.line_height(theme.STRONG)
    fits = ui.paragraph_height(item.text, theme.SMALL, inner.w) <= inner.h - head
    style = theme.SMALL if fits else theme.SMALL._replace(growth=0)
    step = ui.line_height(style)
    y = inner.y + head / 2
    ink = theme.WARNING if item.points < 0 else theme.GOLD if item.points else theme.FAINT
    taken = ui.text(prose.signed(item.points), theme.HEADING, (inner.right, y), ink, 1)
    ui.text(item.title, theme.STRONG, (inner.x, y), room=inner.w - taken - _PAD)
    lines, fitting = ui.wrap(item.text, style, inner.w), int((inner.h - head) // step)
    for row, line in enumerate(lines[:fitting]):
        text = " ".join(lines[row:]) if row == fitting - 1 else line
        at = inner.x, inner.y + head + 2 + (row + 0.5) * step
        ui.text(text, style, at, theme.MUTED, room=inner.w)
