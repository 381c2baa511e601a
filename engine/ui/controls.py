"""Mouse, touch and keyboard, each turned into pointing at spots and pressing them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from math import log

import pygame
from pygame import Event, Vector2

from engine.ui.editing import Editor
from engine.ui.hotspots import Hotspot, nearest_towards, under_fingertip
from engine.ui.keys import ARROWS, ENTER, is_for_scenes

DRAG_FROM = 14
ECHO_SECONDS = 0.4
"""One tap can arrive as a finger and as a mouse, in either order, within this long."""
_LOST_SECONDS = 2
"""A finger whose lifting was never reported would turn every later tap into a pinch."""
NOTCH = 1.2
"""The zoom that one notch of the wheel stands for."""


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYS = auto()


@dataclass
class _Hold:
    start: Vector2
    last: Vector2
    name: Hashable
    """The spot that was pressed. Whatever has taken its place by the release is not."""
    dragging: bool = False


class Controls:
    def __init__(self) -> None:
        self.hotspots: list[Hotspot] = []
        self.device = Device.MOUSE
        self.focus: Hashable = None
        self.editor: Editor | None = None
        """The text field that is being edited."""
        self.units = Vector2(1, 1)
        self.window = Vector2(1, 1)
        """The window's size as mouse events count it, which on HiDPI is not in pixels."""
        self.point = Vector2()
        """Where the mouse or a finger last was."""
        self._pointer: Vector2 | None = None
        self._resting = False
        self._hold: _Hold | None = None
        self._fingers: dict[int, Vector2] = {}
        self._touched = self._clicked = -ECHO_SECONDS

    @property
    def focused(self) -> Hotspot | None:
        return next((spot for spot in self.hotspots if spot.name == self.focus), None)

    @property
    def holding(self) -> bool:
        return self._hold is not None and not self._hold.dragging

    def clear_focus(self) -> None:
        """Point at nothing until the mouse next moves, so that no tip covers what follows."""
        self.stop_editing()
        self.focus = self._hold = None
        self._resting = True

    def stop_editing(self) -> None:
        if self.editor:
            self.editor.commit()
        self.editor = None

    def offer(self, hotspots: list[Hotspot]) -> None:
        """Take the spots of the frame just drawn. What is under a resting mouse may change."""
        self.hotspots = hotspots
        if self.editor and all(spot.name != self.editor.name for spot in hotspots):
            self.stop_editing()
        if self.device is Device.MOUSE and self._pointer is not None and not self._resting:
            self._point_at(self._pointer)
        elif self.focused is None:
            self.focus = None

    def handle(self, event: Event, now: float) -> Hotspot | None:
        """Returns the spot that the event presses, if any."""
        match event.type:
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                if now - self._touched > _LOST_SECONDS:
                    self._fingers.clear()
                self._touched = now
                return self._finger(event, now)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                echo = getattr(event, "touch", False) or now - self._touched < ECHO_SECONDS
                return None if echo else self._mouse(event, now)
            case pygame.MOUSEWHEEL if self._pointer is not None:
                self._turn_wheel(event.y, self._pointer)
            case pygame.KEYDOWN:
                return self._key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self.editor:
                self.editor.handle(event)
            case pygame.WINDOWLEAVE if self.device is Device.MOUSE:
                self._pointer = self.focus = None
        return None

    def _mouse(self, event: Event, now: float) -> Hotspot | None:
        self.device, self._resting = Device.MOUSE, False
        point = self._pointer = Vector2(event.pos).elementwise() * self.units.x / self.window.x
        self.point = point
        if event.type == pygame.MOUSEMOTION:
            self._move(point)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self._hold = self._hold_at(point)
        elif event.button == pygame.BUTTON_LEFT:
            self._clicked = now
            return self._release(point)
        self._point_at(point)
        return None

    def _finger(self, event: Event, now: float) -> Hotspot | None:
        self.device = Device.TOUCH
        point = self.point = Vector2(event.x, event.y).elementwise() * self.units
        last = self._fingers.pop(event.finger_id, point)
        if event.type == pygame.FINGERUP:
            return self._release(point)
        other = next(iter(self._fingers.values()), None)
        self._fingers[event.finger_id] = point
        if other is not None:
            self._hold = None
            spread = max(point.distance_to(other), 1) / max(last.distance_to(other), 1)
            self._turn_wheel(log(spread, NOTCH), (point + other) / 2)
        elif event.type == pygame.FINGERDOWN:
            where_clicked = self._pointer and point.distance_to(self._pointer) < DRAG_FROM
            echo = where_clicked and now - self._clicked < ECHO_SECONDS
            self._hold = None if echo else self._hold_at(point)
        else:
            self._move(point)
        return None

    def _hold_at(self, point: Vector2) -> _Hold:
        spot = self._top(point)
        return _Hold(point, point, spot.name if spot else None)

    def _move(self, point: Vector2) -> None:
        hold = self._hold
        if hold is None or not (hold.dragging or point.distance_to(hold.start) > DRAG_FROM):
            return
        if (spot := self._top(hold.start, lambda spot: spot.drag is not None)) and spot.drag:
            spot.drag(point - hold.last)
            hold.dragging, hold.last = True, point

    def _release(self, point: Vector2) -> Hotspot | None:
        hold, self._hold = self._hold, None
        if hold is None or hold.dragging:
            return None
        spot, was_focused = self._top(hold.start), self.focus
        if not (spot and spot.types):
            self.stop_editing()
        self._point_at(point)
        if spot is None or spot.name != hold.name or not spot.covers(point):
            return None
        first_tap = self.device is Device.TOUCH and spot.previews and was_focused != spot.name
        return None if first_tap else spot

    def _turn_wheel(self, notches: float, point: Vector2) -> None:
        if (spot := self._top(point, lambda spot: spot.wheel is not None)) and spot.wheel:
            spot.wheel(notches, point)

    def _point_at(self, point: Vector2) -> None:
        spot = self._top(point, lambda spot: not spot.see_through)
        if self.device is Device.TOUCH and not (spot and (spot.press or spot.tooltip)):
            spot = under_fingertip(self.hotspots, point) or spot
        self.focus = spot.name if spot and spot.focusable else None

    def _top(self, point: Vector2, wanted: Callable[[Hotspot], bool] = bool) -> Hotspot | None:
        near = [spot for spot in self.hotspots if spot.rect.collidepoint(point)]
        return next((spot for spot in reversed(near) if spot.covers(point) and wanted(spot)), None)

    def _key(self, event: Event) -> Hotspot | None:
        if self.editor:
            # macOS sends the Enter that confirms a composition before it sends the text.
            leaving = event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_TAB) and is_for_scenes(event)
            if self.editor.composition or not leaving:
                self.editor.handle(event)
                return None
            self.stop_editing()
            if event.key != pygame.K_TAB:
                return None
        if not is_for_scenes(event):
            return None
        if event.key == pygame.K_TAB or event.key in ARROWS:
            self._step(event)
            return None
        chosen = self.focused if self.device is Device.KEYS else None
        if chosen and event.key in (*ENTER, pygame.K_SPACE):
            return chosen
        return next((spot for spot in reversed(self.hotspots) if event.key in spot.keys), None)

    def _step(self, event: Event) -> None:
        self.device = Device.KEYS
        hotspots = [spot for spot in self.hotspots if spot.focusable]
        stops = [spot for spot in hotspots if spot.tab_stop]
        here = self.focused
        if here and event.key in ARROWS:
            self.focus = (nearest_towards(hotspots, here, Vector2(ARROWS[event.key])) or here).name
        elif stops:
            names = [spot.name for spot in stops]
            way = -1 if event.mod & pygame.KMOD_SHIFT else 1
            index = names.index(self.focus) + way if self.focus in names else min(way, 0)
            self.focus = names[index % len(names)]
