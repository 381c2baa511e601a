"""A vertically scrolling area and its scroll bar."""

from collections.abc import Hashable
from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from sprites import shapes
from sprites.shapes import CLEAR

BAR = 52
_NOTCH = 110


class Scroll:
    def __init__(self, name: Hashable, *, keys: bool = True) -> None:
        self._name, self._keys = name, keys
        self._top = self._max_top = 0.0

    def attach(self, ui: Frame, rect: FRect, height: float) -> float:
        """Handle scrolling in `rect`, draw the bar beside it, and return the scroll offset."""
        self._max_top = max(height - rect.h, 0)
        self.move(0)
        drag = partial(self._drag, -1)
        ui.add(Hotspot(self._name, rect, focusable=False, drag=drag, wheel=self._wheel))
        top = ui.tween((self, "top"), self._top, 22)
        if self._max_top:
            self._draw_bar(ui, FRect(rect.right + 8, rect.y, BAR - 4, rect.h), top)
        return top

    def move(self, units: float) -> None:
        self._top = min(max(self._top + units, 0), self._max_top)

    def reveal(self, top: float, bottom: float, room: float) -> None:
        self.move(min(top - self._top, 0) or max(bottom - self._top - room, 0))

    def _draw_bar(self, ui: Frame, bar: FRect, top: float) -> None:
        for way, key in ((-1, pygame.K_PAGEUP), (1, pygame.K_PAGEDOWN)):
            box = FRect(bar.x, bar.y if way < 0 else bar.bottom - bar.w, bar.w, bar.w)
            page = partial(self.move, way * bar.h * 0.8)
            pointed = ui.add(Hotspot((self._name, way), box, page, keys=(key,) * self._keys))
            more = self._top > 0 if way < 0 else self._top < self._max_top
            ui.panel(box, ui.skin.raised, theme.WHITE if pointed else None, 12)
            arrow = shapes.icon("triangle", ui.px(18), theme.GOLD if more else ui.skin.edge)
            ui.stamp(arrow, box.center, angle=90 + 90 * way)
            if pointed:
                widgets.focus_ring(ui, box)
        track = bar.inflate(0, -2 * bar.w - 20)
        thumb = FRect(track.centerx - 4, 0, 8, max(track.h * bar.h / (bar.h + self._max_top), 40))
        travel = track.h - thumb.h
        thumb.y = track.y + travel * min(top / self._max_top, 1)
        ui.panel(track.inflate(8 - track.w, 0), ui.skin.well, CLEAR, 4)
        ui.panel(thumb, theme.FAINT, CLEAR, 4)
        drag = partial(self._drag, self._max_top / max(travel, 1))
        ui.add(Hotspot((self._name, "bar"), track, focusable=False, drag=drag, wheel=self._wheel))

    def _drag(self, ratio: float, shift: Vector2) -> None:
        self.move(shift.y * ratio)

    def _wheel(self, notches: float, _: Vector2) -> None:
        self.move(-notches * _NOTCH)
