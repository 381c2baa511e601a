"""The player aid: the goal and the game's reference list, which are folded away until wanted."""

from functools import partial

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from scenes.core.game_table import Aside

_PAD = 22


def draw(ui: Frame, room: FRect, goal: str, aside: Aside | None) -> None:
    """Draw the aid at the top of `room`."""
    height = ui.paragraph_height(goal, theme.STRONG, room.w - 2 * _PAD) + 2 * _PAD
    if aside:
        height += (len(aside.rows) + 1) * _step(ui)
    rect = room.move_to(h=height)
    ui.layer("aid", rect.inflate(48, 48), (goal, aside), partial(_paint, ui, rect, goal, aside))


def _step(ui: Frame) -> float:
    return ui.line_height(theme.BODY) + 8


def _paint(ui: Frame, rect: FRect, goal: str, aside: Aside | None) -> None:
    ui.halo(rect, theme.BLACK, 22)
    ui.plate(rect, edge=theme.GOLD)
    ui.add(Hotspot("aid", rect, focusable=False))
    inner, step = rect.inflate(-2 * _PAD, -2 * _PAD), _step(ui)
    y = inner.y + ui.paragraph(goal, theme.STRONG, inner.topleft, inner.w) + step / 2 + 6
    if aside is None:
        return
    ui.text(aside.title, theme.LABEL, (inner.x, y), theme.MUTED, room=inner.w)
    indent = step + 4 if aside.pictures else 0
    for row, (words, value) in enumerate(aside.rows):
        y += step
        taken = ui.text(value, theme.LABEL, (inner.right, y), theme.GOLD, 1)
        if aside.pictures:
            ui.sprite(aside.pictures[row], (inner.x + step / 2, y), step - 4)
        ui.text(words, theme.BODY, (inner.x + indent, y), room=inner.w - 8 - indent - taken)
