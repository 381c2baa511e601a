"""The log: what happened, newest last."""

from collections.abc import Callable, Sequence
from itertools import groupby

import pygame
from pygame import FRect, Vector2

from engine.match.journal import Line
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, shortcut
from rules.core.events import NOBODY
from sprites.shapes import CLEAR

UNDER = -9
"""In a retold log, the seat of a line that is listed under the one before, as under a heading."""
ASIDE = -8
"""And of a minor line that belongs to no heading."""
_LINE_GAP = 7
_DRAG_PER_LINE = 34


class LogPanel:
    def __init__(self, retell: Callable[[Sequence[Line]], Sequence[Line]]) -> None:
        self._retell = retell
        self._back = 0.0
        """How many of the newest lines are scrolled out of sight."""
        self._told: Sequence[Line] = ()
        self._lines: list[Line] = []

    def draw(self, ui: Frame, rect: FRect, lines: Sequence[Line]) -> None:
        head = ui.grown(42, 0.5)
        if rect.h < head + ui.line_height(theme.SMALL) + 12:
            return
        if lines != self._told:
            self._told, self._lines, self._back = lines, _folded(self._retell(lines)), 0
        ui.layer("log", rect, (self._lines, self._back), lambda: self._draw_panel(ui, rect, head))

    def _draw_panel(self, ui: Frame, rect: FRect, head: float) -> None:
        lines = self._lines
        ui.panel(rect)
        ui.text("WHAT HAPPENED", theme.LABEL, (rect.x + 18, rect.y + head / 2 + 2), theme.MUTED)
        ui.add(Hotspot("log", rect, focusable=False, drag=self._drag, wheel=self._wheel))
        ui.add(shortcut("log up", lambda: self._scroll(3), pygame.K_PAGEUP))
        ui.add(shortcut("log down", lambda: self._scroll(-3), pygame.K_PAGEDOWN))

        body = FRect(rect.x + 44, rect.y + head, rect.w - 60, rect.h - head - 6)
        end = len(lines) - int(self._back)
        start = end - _fitting(ui, lines[:end][::-1], body)
        if start == 0 and self._back >= 1:
            self._back = min(self._back, len(lines) - _fitting(ui, lines, body))
        y = body.y
        with ui.clipped(rect.inflate(0, -8)):
            for index in range(start, end):
                seat, text = lines[index]
                mark = rect.x + 26, y + ui.line_height(theme.SMALL) / 2
                colour = theme.TEXT if index >= len(lines) - 2 else theme.MUTED
                if seat == NOBODY:
                    ui.disc(mark, 3, colour := theme.GOLD)
                elif seat == UNDER and index == start and (doer := _doer(lines, index)) >= 0:
                    ui.emblem(doer, mark, 15)  # the heading is out of sight
                elif seat in (UNDER, ASIDE):
                    ui.disc(mark, 2.5, theme.FAINT)
                else:
                    ui.emblem(seat, mark, 15)
                    if index + 1 < len(lines) and lines[index + 1].seat == UNDER:
                        colour = theme.mix(theme.SEATS[seat], theme.WHITE, 0.25)
                y += ui.paragraph(text, theme.SMALL, (body.x, y), body.w, colour) + _LINE_GAP
        if end - start < len(lines):
            thumb = FRect(rect.right - 9, 0, 4, 28)
            thumb.y = body.y + (body.h - 40) * start / (len(lines) - (end - start))
            ui.panel(thumb, theme.FAINT, CLEAR, 2)

    def _scroll(self, lines: float) -> None:
        self._back = min(max(self._back + lines, 0), max(len(self._lines) - 1, 0))

    def _drag(self, shift: Vector2) -> None:
        self._scroll(shift.y / _DRAG_PER_LINE)

    def _wheel(self, notches: float, _: Vector2) -> None:
        self._scroll(notches)


def _folded(lines: Sequence[Line]) -> list[Line]:
    """A line said several times running is said once, with a count."""
    runs = ((line, len(list(run))) for line, run in groupby(lines))
    return [line._replace(text=f"{line.text} ×{n}") if n > 1 else line for line, n in runs]


def _doer(lines: Sequence[Line], index: int) -> int:
    earlier = (line.seat for line in reversed(lines[:index]))
    return next((seat for seat in earlier if seat not in (UNDER, ASIDE)), NOBODY)


def _fitting(ui: Frame, lines: Sequence[Line], body: FRect) -> int:
    """How many of the first lines fit. One always does, even if it is clipped."""
    height = 0.0
    for count, line in enumerate(lines):
        height += ui.paragraph_height(line.text, theme.SMALL, body.w) + _LINE_GAP
        if height > body.h:
            return max(count, 1)
    return len(lines)
