"""The log's panel, with the newest line last."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import Any

import pygame
from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, shortcut
from rules.core import language
from rules.core.events import NOBODY, Event
from rules.core.language import _
from scenes.core.log import GameLog, Level, Line, split_rounds
from scenes.table.controller import TableController
from sprites.shapes import CLEAR

_TWO_SMALL_LINES = 40
_LINE_GAP = 7
_DRAG_PER_LINE = 34


class LinePanel:
    """A list of log lines that can be scrolled."""

    def __init__(self, lines: Sequence[Line] = ()) -> None:
        self.lines = lines
        self.in_sight = range(0)
        self._back = 0.0
        """How many of the newest lines are scrolled out of sight."""

    def show(self, lines: Sequence[Line]) -> None:
        if lines != self.lines:
            self.lines, self._back = lines, 0

    def height(self, ui: Frame, width: float) -> float:
        """The height at which every line would be in sight."""
        text = (ui.paragraph_height(line.text, theme.SMALL, width - 60) for line in self.lines)
        return _head(ui) + sum(text) + _LINE_GAP * len(self.lines) + 10

    def draw(self, ui: Frame, rect: FRect, title: str) -> None:
        paint = partial(self._draw_panel, ui, rect, _head(ui), title)
        ui.layer("log", rect, (self.lines, self._back, title), paint)

    def _draw_panel(self, ui: Frame, rect: FRect, head: float, title: str) -> None:
        lines = self.lines
        ui.panel(rect)
        at = rect.x + 18, rect.y + head / 2 + 2
        ui.text(title, theme.LABEL, at, theme.MUTED, room=rect.w - 36)
        ui.add(Hotspot("log", rect, focusable=False, drag=self._drag, wheel=self._wheel))
        ui.add(shortcut("log up", lambda: self.scroll(3), pygame.K_PAGEUP))
        ui.add(shortcut("log down", lambda: self.scroll(-3), pygame.K_PAGEDOWN))

        body = FRect(rect.x + 44, rect.y + head, rect.w - 60, rect.h - head - 6)
        end = len(lines) - int(self._back)
        start = end - _fitting(ui, lines[:end][::-1], body)
        if start == 0 and self._back >= 1:
            self._back = min(self._back, len(lines) - _fitting(ui, lines, body))
        self.in_sight = range(start, end)
        y = body.y
        with ui.clipped(rect.inflate(0, -8)):
            for index in range(start, end):
                seat, text, level = lines[index]
                mark = rect.x + 26, y + ui.line_height(theme.SMALL) / 2
                colour = theme.TEXT if index >= len(lines) - 2 else theme.MUTED
                if level is Level.MINOR or (level is Level.DETAIL and index > start):
                    ui.disc(mark, 2.5, theme.FAINT)
                elif seat == NOBODY:
                    ui.disc(mark, 3, colour := theme.GOLD)
                else:  # A detail at the top has an emblem too, since its heading is out of sight.
                    ui.emblem(seat, mark, 15)
                    detailed = index + 1 < len(lines) and lines[index + 1].level is Level.DETAIL
                    if level is Level.MAIN and detailed:
                        colour = theme.mix(theme.SEATS[seat], theme.WHITE, 0.25)
                style = ui.shrunk(text, theme.SMALL, body.size)
                y += ui.paragraph(text, style, (body.x, y), body.w, colour) + _LINE_GAP
        if end - start < len(lines):
            thumb = FRect(rect.right - 9, 0, 4, 28)
            thumb.y = body.y + (body.h - 40) * start / (len(lines) - (end - start))
            ui.panel(thumb, theme.FAINT, CLEAR, 2)

    def scroll(self, lines: float) -> None:
        self._back = min(max(self._back + lines, 0), max(len(self.lines) - 1, 0))

    def _drag(self, shift: Vector2) -> None:
        self.scroll(shift.y / _DRAG_PER_LINE)

    def _wheel(self, notches: float, _point: Vector2) -> None:
        self.scroll(notches)


class LogPanel:
    def __init__(self) -> None:
        self._panel = LinePanel()
        self._source: tuple[object, list[Event]] | None = None
        self._rounds: list[tuple[list[Event], list[Line]]] = []
        """Each round's events and lines, so that a new event costs no more late in a game."""

    def draw(self, ui: Frame, rect: FRect, controller: TableController) -> None:
        if rect.h < _head(ui) + max(ui.line_height(theme.SMALL), _TWO_SMALL_LINES) + 12:
            return
        reader = controller.viewer, language.current()
        if (source := (reader, controller.events())) != self._source:
            if self._source and self._source[0] != reader:
                self._rounds = []
            self._source = source
            self._summarise(controller.log, source[1])
        self._panel.draw(ui, rect, _("WHAT HAPPENED"))

    def _summarise(self, log: GameLog[Any], events: list[Event]) -> None:
        rounds, start = [], 0
        for known, lines in self._rounds[:-1]:  # The last may have gone on since.
            if events[start : start + len(known)] != known:
                break
            rounds.append((known, lines))
            start += len(known)
        rounds += [(part, summarised(log, part)) for part in split_rounds(events[start:])]
        self._rounds = rounds
        self._panel.show([line for _events, part in rounds for line in part])


def _head(ui: Frame) -> float:
    return ui.grown(42, 0.5)


def summarised(log: GameLog[Any], events: Sequence[Event]) -> list[Line]:
    """At most one round's lines. A line that repeats is shown once, with a count."""
    runs = ((line, len(list(run))) for line, run in groupby(log.summary(events)))
    return [line._replace(text=f"{line.text} ×{n}") if n > 1 else line for line, n in runs]


def _fitting(ui: Frame, lines: Sequence[Line], body: FRect) -> int:
    """How many of the first lines fit. One always does, even if it is clipped."""
    height = 0.0
    for count, line in enumerate(lines):
        height += ui.paragraph_height(line.text, theme.SMALL, body.w) + _LINE_GAP
        if height > body.h:
            return max(count, 1)
    return len(lines)
