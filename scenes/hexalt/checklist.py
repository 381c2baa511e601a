"""The panel that lists the steps to a launch, and ticks off those that are done."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from rules.hexalt import queries
from rules.hexalt.queries import Milestone
from rules.hexalt.state import GameState
from sprites.shapes import CLEAR

_PAD = 18


def draw_checklist(ui: Frame, room: FRect, state: GameState, seat: int, title: str) -> float:
    """Draw the panel and return its height. The next step is explained if there is room."""
    steps = queries.checklist(state, seat)
    coming = next((step for step in steps if not step.done), None)
    head, row = ui.grown(42, 0.5), ui.line_height(theme.BODY) + 8
    width = room.w - 48 - _PAD
    note = ui.paragraph_height(coming.advice, theme.SMALL, width) + 6 if coming else 0
    if head + row * len(steps) + note > room.h * 0.42:
        note = 0
    rect = FRect(room.topleft, (room.w, head + row * len(steps) + note + 10))

    def draw() -> None:
        ui.panel(rect)
        ui.add(Hotspot("checklist", rect, focusable=False))
        at = rect.x + _PAD, rect.y + head / 2 + 2
        ui.text(title, theme.LABEL, at, theme.MUTED, room=rect.w - 2 * _PAD)
        y = rect.y + head
        for step in steps:
            box = FRect(rect.x, y, rect.w, row)
            _draw_step(ui, box, step, width, next_up=step is coming)
            y += row
            if step is coming and note:
                ui.paragraph(step.advice, theme.SMALL, (rect.x + 48, y - 2), width, theme.MUTED)
                y += note

    ui.layer("checklist", rect, (steps, title), draw)
    return rect.h


def _draw_step(ui: Frame, box: FRect, step: Milestone, width: float, *, next_up: bool) -> None:
    about = partial(tooltip, step.label, step.advice)
    mark = Vector2(box.x + 27, box.centery)
    if step.done:
        ui.disc(mark, 11, theme.GOOD)
        ui.icon("tick", mark, 13, theme.INK)
    else:
        ui.disc(mark, 10, CLEAR, theme.GOLD if next_up else ui.skin.edge, 2)
    style, ink = (theme.STRONG, theme.GOLD) if next_up else (theme.BODY, theme.MUTED)
    ui.text(step.label, style, (box.x + 48, box.centery), ink, room=width)
    ui.add(Hotspot(("milestone", step.label), box, tooltip=about, tab_stop=False))
