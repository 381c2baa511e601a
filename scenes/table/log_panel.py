"""The log's panel, with the newest line last. At the table it is folded until it is wanted."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby, islice
from typing import Any

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.canvas import MIN_SIZE
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, shortcut, tooltip
from rules.core import language
from rules.core.events import NOBODY, Event
from rules.core.language import _
from scenes.core.log import GameLog, Level, Line, split_rounds
from scenes.table.controller import TableController
from sprites.shapes import CLEAR

_LINE_GAP = 7
_DRAG_PER_LINE = 34
FOLDED = FINGERTIP + 4
"""The least height of the folded log."""
_FOLDED_ROWS, _MARGINS = 4, 92
_LEAST = theme.Style(theme.SMALL.font, MIN_SIZE, 0)
_KEY = pygame.K_j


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
        ui.layer("log", rect, (self, self.lines, self._back, title), paint)

    def _draw_panel(self, ui: Frame, rect: FRect, head: float, title: str) -> None:
        lines = self.lines
        ui.plate(rect)
        at = rect.x + 18, rect.y + head / 2 + 2
        ui.text(title, theme.LABEL, at, theme.MUTED, room=rect.w - 76)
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
        self.open = False
        self._panel = LinePanel()
        self._newest: list[Line] = []
        """Whole sentences, since a summary's lines make no sense without their headings."""
        self._source: tuple[object, list[Event]] | None = None
        self._rounds: list[tuple[list[Event], list[Line]]] = []
        """Each round's events and lines, so that a new event costs no more late in a game."""
        self._unsummarised: tuple[GameLog[Any], list[Event]] | None = None
        """Summaries are slow to word, so they wait until the log is open."""

    def toggle(self) -> None:
        self.open = not self.open

    def draw_folded(
        self, ui: Frame, room: FRect, controller: TableController, most: float
    ) -> float:
        """Draw the newest lines at the top of `room`, and return their height.

        One long sentence may take up to `most`, if that is more.
        """
        self._read(controller)
        ui.add(shortcut("log key", self.toggle, _KEY, pygame.K_PAGEUP))
        step = ui.line_height(theme.SMALL) + 2
        rows = min(max(int((room.h - 18) / step), 1), _FOLDED_ROWS)
        rect = room.move_to(h=max(rows * step + 18, FOLDED) if rows > 1 else FOLDED)
        if self.open or room.h < FOLDED - 1:
            return 0
        lines = self._newest[-rows:]
        if lines and rows < _FOLDED_ROWS:
            needed = ui.paragraph_height(lines[-1].text, _LEAST, rect.w - _MARGINS) + 12
            rect.h = max(rect.h, min(needed, most))
        paint = partial(self._paint, ui, rect, lines)
        with ui.unhurried():
            ui.layer("log", rect.inflate(20, 20), (self, lines), paint)
        return rect.h

    def draw_open(self, ui: Frame, rect: FRect) -> None:
        ui.halo(rect, theme.BLACK, 22)
        if self._unsummarised:
            self._summarise(*self._unsummarised)
            self._unsummarised = None
        self._panel.draw(ui, rect, _("WHAT HAPPENED"))
        box = FRect(rect.right - FINGERTIP - 4, rect.y, FINGERTIP, FINGERTIP)
        close = widgets.Button("", self.toggle, name="fold log", icon="close", quiet=True)
        widgets.button(ui, box, close)

    def _paint(self, ui: Frame, rect: FRect, lines: Sequence[Line]) -> None:
        about = tooltip(_("WHAT HAPPENED"), _("Open the whole log (J)."))
        pointed = ui.add(Hotspot("log", rect, self.toggle, lambda: about))
        ui.plate(rect, edge=theme.GOLD if pointed else None)
        if pointed:
            widgets.focus_ring(ui, rect)
        ui.icon("book", (rect.right - 28, rect.centery), 22, theme.MUTED)
        body = FRect(rect.x + 44, rect.y + 5, rect.w - _MARGINS, rect.h - 10)
        lines = list(lines) or [Line(NOBODY, _("The start"))]
        lines = lines[-_fitting(ui, lines[::-1], body, 2) :]
        full = theme.Style(theme.SMALL.font, ui.grown(theme.SMALL.size), 0)
        styles = [ui.shrunk(line.text, full, body.size) for line in lines]
        tall = sum(map(partial(_height, ui, body.w), lines, styles)) - 2
        y = max(body.centery - tall / 2, body.y)
        with ui.clipped(body.inflate(80, 0)):
            for line, style in zip(lines, styles, strict=True):
                mark = rect.x + 26, y + ui.line_height(style) / 2
                if line.seat == NOBODY:
                    ui.icon("circle", mark, 8, theme.GOLD)
                else:
                    ui.emblem(line.seat, mark, 15)
                ink = theme.TEXT if line is lines[-1] else theme.MUTED
                y += ui.paragraph(line.text, style, (body.x, y), body.w, ink) + 2

    def _read(self, controller: TableController) -> None:
        reader = controller.viewer, language.current()
        if (source := (reader, controller.events())) != self._source:
            if self._source and self._source[0] != reader:
                self._rounds = []
            self._source = source
            self._unsummarised = controller.log, source[1]
            lines = (Line(event.seat, controller.log.text(event)) for event in reversed(source[1]))
            self._newest = [*islice((line for line in lines if line.text), _FOLDED_ROWS)][::-1]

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
    return ui.grown(FINGERTIP, 0.2)


def summarised(log: GameLog[Any], events: Sequence[Event]) -> list[Line]:
    """At most one round's lines. A line that repeats is shown once, with a count."""
    runs = ((line, len(list(run))) for line, run in groupby(log.summary(events)))
    return [line._replace(text=f"{line.text} ×{n}") if n > 1 else line for line, n in runs]


def _height(ui: Frame, width: float, line: Line, style: theme.Style) -> float:
    return ui.paragraph_height(line.text, style, width) + 2


def _fitting(ui: Frame, lines: Sequence[Line], body: FRect, gap: float = _LINE_GAP) -> int:
    """How many of the first lines fit. One always does, even if it is clipped."""
    height = 0.0
    for count, line in enumerate(lines):
        height += ui.paragraph_height(line.text, theme.SMALL, body.w) + gap
        if height > body.h:
            return max(count, 1)
    return len(lines)
