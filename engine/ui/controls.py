"""Turns mouse, touch and keyboard events into focusing and pressing hotspots."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from math import log

import pygame
from pygame import Event, FRect, Vector2

from engine.ui.editing import Editor
from engine.ui.hotspots import Hotspot, nearest_towards, under_fingertip
from engine.ui.keys import ARROWS, ENTER, is_for_scenes

_DRAG_THRESHOLD = 14
_DUPLICATE_SECONDS = 0.4
"""One tap can arrive as both a finger and a mouse event, in either order, within this time."""
_LOST_SECONDS = 2
"""Fingers are forgotten after this long. A missed release would make every later tap a pinch."""
DOUBLE_CLICK = 0.3
"""A press this soon after another may be the second half of a double click."""
NOTCH = 1.2
"""The zoom factor for one notch of the mouse wheel."""


class Device(Enum):
    MOUSE = auto()
    TOUCH = auto()
    KEYS = auto()


@dataclass
class _Hold:
    start: Vector2
    last: Vector2
    name: Hashable
    """The hotspot that was pressed. A release over any other hotspot does nothing."""
    dragging: bool = False


def _lets_go(press: Event, event: Event) -> bool:
    """Any click or tap ends a hold, so that a stuck key cannot block all other input."""
    if event.type == pygame.KEYUP:
        return press.type == pygame.KEYDOWN and event.scancode == press.scancode
    return event.type in (pygame.MOUSEBUTTONUP, pygame.FINGERUP, pygame.WINDOWFOCUSLOST)


class Controls:
    def __init__(self) -> None:
        self.hotspots: list[Hotspot] = []
        self.device = Device.MOUSE
        self.focus: Hashable = None
        self.editor: Editor | None = None
        """The text field that is being edited."""
        self.units = Vector2(1, 1)
        self.window = Vector2(1, 1)
        """The window's size in mouse coordinates, which are not pixels on a HiDPI screen."""
        self.point = Vector2()
        """Where the mouse or a finger last was."""
        self._held_by: Event | None = None
        """The event that pressed a hotspot which is still held down."""
        self._pointer: Vector2 | None = None
        self._hover_paused = False
        self._hold: _Hold | None = None
        self._fingers: dict[int, Vector2] = {}
        self._touched = self._clicked = -_DUPLICATE_SECONDS

    @property
    def focused(self) -> Hotspot | None:
        return next((hotspot for hotspot in self.hotspots if hotspot.name == self.focus), None)

    @property
    def holding(self) -> bool:
        return self._hold is not None and not self._hold.dragging

    @property
    def held(self) -> bool:
        """Whether a hotspot that `holds` is down. Meanwhile others can only be pointed at."""
        return self._held_by is not None

    def clear_focus(self) -> None:
        """Focus nothing until the mouse next moves, so that no tooltip covers what comes next."""
        self.stop_editing()
        self.focus = self._hold = None
        self._hover_paused = True

    def move_pointer_off(self, area: FRect) -> None:
        """Put the mouse pointer under an area, if it is inside and could show what was chosen."""
        if self.device is Device.MOUSE and self._pointer and area.collidepoint(self._pointer):
            self._pointer = self.point = Vector2(area.centerx, area.bottom + 4)
            if pygame.display.get_init():
                pygame.mouse.set_pos(self._pointer * self.window.x / self.units.x)

    def start_editing(self, editor: Editor) -> None:
        self.editor = editor

    def stop_editing(self) -> None:
        if self.editor:
            self.editor.commit()
        self.editor = None

    def set_hotspots(self, hotspots: list[Hotspot], units: Vector2) -> None:
        """Take the hotspots and the size of a new frame, and update the focus to match."""
        self.hotspots, self.units = hotspots, units
        if self.editor and all(hotspot.name != self.editor.name for hotspot in hotspots):
            self.stop_editing()
        if self.device is Device.MOUSE and self._pointer is not None and not self._hover_paused:
            self._focus_at(self._pointer)
        elif self.focused is None:
            self.focus = None

    def handle(self, event: Event, now: float) -> Hotspot | None:
        """Return the hotspot that the event presses, if any."""
        hotspot = self._handle(event, now)
        if self._held_by is not None:
            self._hold = None
            if event.type == pygame.FINGERMOTION:
                self._focus_at(self.point)
            if _lets_go(self._held_by, event):
                self._held_by = None
            return None
        if self._hold and event.type in (pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN):
            under = self._hit_test(self._hold.start)
            hotspot = under if under and under.holds else None
        if hotspot and hotspot.holds:
            self._held_by, self._hold = event, None
        return hotspot

    def _handle(self, event: Event, now: float) -> Hotspot | None:
        match event.type:
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                if now - self._touched > _LOST_SECONDS:
                    self._fingers.clear()
                self._touched = now
                return self._on_finger(event, now)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                if not getattr(event, "touch", False) and now - self._touched >= _DUPLICATE_SECONDS:
                    return self._on_mouse(event, now)
            case pygame.MOUSEWHEEL if self._pointer is not None:
                self._turn_wheel(event.y, self._pointer)
            case pygame.KEYDOWN:
                return self._on_key(event)
            case pygame.TEXTINPUT | pygame.TEXTEDITING if self.editor:
                self.editor.handle(event)
            case pygame.WINDOWLEAVE if self.device is Device.MOUSE:
                self._pointer = self.focus = None
        return None

    def _on_mouse(self, event: Event, now: float) -> Hotspot | None:
        self.device, self._hover_paused = Device.MOUSE, False
        point = self._pointer = Vector2(event.pos).elementwise() * self.units.x / self.window.x
        self.point = point
        if event.type == pygame.MOUSEMOTION:
            self._drag(point)
        elif event.button == pygame.BUTTON_LEFT and event.type == pygame.MOUSEBUTTONDOWN:
            self._hold = self._hold_at(point)
        elif event.button == pygame.BUTTON_LEFT:
            self._clicked = now
            return self._release(point)
        self._focus_at(point)
        return None

    def _on_finger(self, event: Event, now: float) -> Hotspot | None:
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
            where_clicked = self._pointer and point.distance_to(self._pointer) < _DRAG_THRESHOLD
            duplicate = where_clicked and now - self._clicked < _DUPLICATE_SECONDS
            self._hold = None if duplicate else self._hold_at(point)
        else:
            self._drag(point)
        return None

    def _hold_at(self, point: Vector2) -> _Hold:
        hotspot = self._hit_test(point)
        return _Hold(point, point, hotspot.name if hotspot else None)

    def _drag(self, point: Vector2) -> None:
        hold = self._hold
        if hold is None or not (hold.dragging or point.distance_to(hold.start) > _DRAG_THRESHOLD):
            return
        if (hotspot := self._hit_test(hold.start, lambda h: h.drag is not None)) and hotspot.drag:
            hotspot.drag(point - hold.last)
            hold.dragging, hold.last = True, point

    def _release(self, point: Vector2) -> Hotspot | None:
        hold, self._hold = self._hold, None
        if hold is None or hold.dragging:
            return None
        hotspot, old_focus = self._hit_test(hold.start), self.focus
        if not (hotspot and hotspot.keeps_editing):
            self.stop_editing()
        self._focus_at(point)
        if hotspot is None or hotspot.name != hold.name or not hotspot.covers(point):
            return None
        first_tap = self.device is Device.TOUCH and hotspot.previews and old_focus != hotspot.name
        return None if first_tap else hotspot

    def _turn_wheel(self, notches: float, point: Vector2) -> None:
        if (hotspot := self._hit_test(point, lambda h: h.wheel is not None)) and hotspot.wheel:
            hotspot.wheel(notches, point)

    def _focus_at(self, point: Vector2) -> None:
        hotspot = self._hit_test(point, lambda h: not h.see_through)
        if self.device is Device.TOUCH and not (hotspot and (hotspot.press or hotspot.tooltip)):
            hotspot = under_fingertip(self.hotspots, point) or hotspot
        self.focus = hotspot.name if hotspot and hotspot.focusable else None

    def _hit_test(self, point: Vector2, wanted: Callable[[Hotspot], bool] = bool) -> Hotspot | None:
        near = [hotspot for hotspot in self.hotspots if hotspot.rect.collidepoint(point)]
        return next((h for h in reversed(near) if h.covers(point) and wanted(h)), None)

    def _on_key(self, event: Event) -> Hotspot | None:
        if self.editor:
            # macOS sends the Enter that confirms a composition before it sends the text.
            leaving = event.key in (*ENTER, pygame.K_ESCAPE, pygame.K_TAB) and is_for_scenes(event)
            if self.editor.composition or not leaving:
                self.editor.handle(event)
                return None
            self.stop_editing()
            if event.key != pygame.K_TAB:
                return next((h for h in self.hotspots if h.submits and event.key in ENTER), None)
        if not is_for_scenes(event):
            return None
        if event.key == pygame.K_TAB or event.key in ARROWS:
            self._move_focus(event)
            return None
        chosen = self.focused if self.device is Device.KEYS else None
        if chosen and event.key in (*ENTER, pygame.K_SPACE):
            return chosen
        return next((h for h in reversed(self.hotspots) if event.key in h.keys), None)

    def _move_focus(self, event: Event) -> None:
        self.device = Device.KEYS
        hotspots = [hotspot for hotspot in self.hotspots if hotspot.focusable]
        stops = [hotspot for hotspot in hotspots if hotspot.tab_stop]
        here = self.focused
        if here and event.key in ARROWS:
            self.focus = (nearest_towards(hotspots, here, Vector2(ARROWS[event.key])) or here).name
        elif stops:
            names = [hotspot.name for hotspot in stops]
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            index = names.index(self.focus) + step if self.focus in names else min(step, 0)
            self.focus = names[index % len(names)]
