"""The panel with the steps to a launch. It names the next one, and folds the rest to marks."""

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
_MARK = 28


def draw_checklist(
    ui: Frame, room: FRect, state: GameState, seat: int, title: str, *, whole: bool
) -> float:
    """Draw the panel and return its height. With `whole`, it names every step if there is room."""
    steps = queries.checklist(state, seat)
    coming = next((step for step in steps if not step.done), steps[-1])
    head, row = ui.grown(38, 0.2), ui.line_height(theme.BODY) + 2
    named = steps if whole and head + row * len(steps) + 10 <= room.h else [coming]
    width, height = room.w - 48 - _PAD, head + row * len(named) + 10
    note = ui.paragraph_height(coming.advice, theme.SMALL, width)
    note *= height + note <= room.h
    rect = room.move_to(h=height + note)

    def draw() -> None:
        ui.plate(rect)
        ui.add(Hotspot("checklist", rect, focusable=False))
        marks, y = [] if named is steps else steps, rect.y + head / 2 + 4
        left = rect.right - _PAD - _MARK * len(marks)
        ui.text(title, theme.LABEL, (rect.x + _PAD, y), theme.MUTED, room=left - rect.x - _PAD)
        for index, step in enumerate(marks):
            box = FRect(left + index * _MARK, y - _MARK / 2, _MARK, _MARK)
            _draw_mark(ui, box, Vector2(box.center), step, next_up=step is coming)
        y = rect.y + head
        for step in named:
            box = FRect(rect.x, y, rect.w, row)
            if marks:
                ui.icon("flag", (box.x + 29, box.centery), 18, theme.GOLD)
            else:
                _draw_mark(ui, box, Vector2(box.x + 29, box.centery), step, next_up=step is coming)
            style, ink = (theme.STRONG, theme.GOLD) if step is coming else (theme.BODY, theme.MUTED)
            ui.text(step.label, style, (box.x + 48, box.centery), ink, room=width)
            y += row
            if step is coming and note:
                y += ui.paragraph(step.advice, theme.SMALL, (rect.x + 48, y), width, theme.MUTED)

    ui.layer("checklist", rect, (steps, title, len(named)), draw)
    return rect.h


def _draw_mark(ui: Frame, box: FRect, at: Vector2, step: Milestone, *, next_up: bool) -> None:
    if step.done:
        ui.disc(at, 11, theme.GOOD, theme.INK, 1)
        ui.icon("tick", at, 13, theme.INK)
    else:
        ui.disc(at, 10, theme.GOLD if next_up else CLEAR, ui.skin.edge, 2)
    about = partial(tooltip, step.label, step.advice)
    ui.add(Hotspot(("milestone", step.label), box, tooltip=about, tab_stop=False))
