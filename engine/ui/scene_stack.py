"""The scene manager. Only the top scene moves and listens."""

from collections import deque
from collections.abc import Iterable
from typing import ClassVar, NamedTuple

import pygame
from pygame import Event, Surface, Vector2
from pygame.math import clamp

from engine.settings import Settings
from engine.ui import popups, screen_keyboard, theme
from engine.ui.controls import Controls
from engine.ui.fade import MOST_PIXELS, Fade
from engine.ui.frame import Frame, Memory
from engine.ui.heap import sweep
from engine.ui.repaint import DrawCommand, Repainter
from engine.ui.sound import Sound
from sprites import cache

LONGEST_STEP = 0.05
"""Dragging the window stalls the loop; animations must not leap when it is let go."""
IDLE_SECONDS = 7.0
"""When nothing has happened for this long, ambient motion slows to a stop."""
_SLOWING_SECONDS, _WAKING_SECONDS = 2.0, 0.4
_WINDOW_CHANGES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Scene:
    slow_to_load: ClassVar[bool] = False
    """Its first frames load so much art that a fade to it would stutter."""

    overlay: ClassVar[bool] = False
    """It is drawn over a still, softened picture of the scene below."""

    skin = theme.Skin()
    """Overlays take theirs from the scene below."""

    @property
    def busy(self) -> bool:
        """It is changing with no input, and so must go on being drawn."""
        return False

    def update(self, dt: float) -> None:
        """Let time pass. It passes at rest and when minimised too, though nothing is drawn."""

    def draw(self, ui: Frame) -> None:
        raise NotImplementedError

    def draw_still(self, surface: Surface, settings: Settings, now: float = 0) -> None:
        """The scene at rest, with nothing pointed at."""
        ui = Frame(surface, settings, Controls(), Memory(), now)
        ui.skin = self.skin
        self.draw(ui)


class Notice(NamedTuple):
    text: str
    warning: bool
    since: float


class SceneStack:
    def __init__(self, settings: Settings, sound: Sound) -> None:
        self.settings, self.sound = settings, sound
        self.controls = Controls()
        self.stack: list[Scene] = []
        self.notice: Notice | None = None
        self.now = 0.0
        self._woken = self._drift = self._calm = 0.0
        self._memory = Memory()
        self._repainter = Repainter()
        self._events: deque[Event] = deque()
        self._below: tuple[object, Surface] | None = None
        self._fade: Fade | None = None
        self._changed = self._littered = False

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def _ground(self) -> Scene:
        return next(scene for scene in reversed(self.stack) if not scene.overlay)

    @property
    def idle(self) -> bool:
        """The next frame would be the same as the last."""
        return self._calm == 1 and self._quiet

    @property
    def _quiet(self) -> bool:
        return self.now - self._woken > IDLE_SECONDS

    def wake(self) -> None:
        """Something has happened that must be drawn."""
        self._woken = self.now

    def show(self, scene: Scene) -> None:
        """Replace every scene with this one."""
        self._become([scene])
        self._memory = Memory()  # or a new table's scores would count down from the last one's
        self._littered = True

    def push(self, scene: Scene) -> None:
        self._become([*self.stack, scene])

    def pop(self) -> None:
        self._become(self.stack[:-1])

    def cross_fade(self) -> None:
        """Fade from what is on screen, as if the top scene were a new one."""
        self._changed = True

    def say(self, text: str) -> None:
        self.notice = Notice(text, False, self.now)

    def refuse(self, reason: str) -> None:
        self.notice = Notice(reason, True, self.now)
        self.sound.play("refuse")

    def advance(self, dt: float) -> None:
        """Let time pass, however long, with no frame."""
        self.now += dt
        self._update(dt)

    def frame(self, surface: Surface, events: Iterable[Event], dt: float) -> None:
        dt = min(dt, LONGEST_STEP)
        self.now += dt
        self._events += events
        if any(event.type in _WINDOW_CHANGES for event in self._events):
            self._repainter.forget()
        if self._events:
            self.wake()
        self._listen()
        self._update(dt)
        slowing = dt / _SLOWING_SECONDS if self._quiet else -dt / _WAKING_SECONDS
        self._calm = clamp(self._calm + slowing, 0, 1)
        self._drift += dt * (1 - self._calm)
        still = self.settings.reduced_motion or not dt
        cache.set_window_size(surface.size)
        if self._littered:
            self._littered, self._repainter = False, Repainter()
            sweep()
        if self._changed:
            self._changed = False
            slow_to_load = self.top.slow_to_load or surface.width * surface.height > MOST_PIXELS
            cut = still or self.now == dt or slow_to_load
            self._fade = None if cut else Fade(surface.size, self.now)
        if self._fade and self._fade.coming.size != surface.size:
            self._fade = None
        self._memory.tweens.next_frame(None if still else dt)
        canvas = self._fade.coming if self._fade else surface
        self._draw(Frame(canvas, self.settings, self.controls, self._memory, self._drift))
        if self._fade and self._fade.blend(surface, self.now):
            self._fade = None
            self._repainter.copied_to(surface)

    def _update(self, dt: float) -> None:
        self.top.update(dt)
        if self._changed or self.notice or self.top.busy:
            self.wake()

    def _become(self, stack: list[Scene]) -> None:
        if not (stack[-1].overlay and self.stack and self.top.overlay):
            self._below = None
        self.stack, self._changed = stack, True
        self._memory.layers.clear()
        self.controls.clear_focus()
        self.controls.hotspots = []

    def _listen(self) -> None:
        """Stop at the first press: it outdates the spots, so the rest wait for the next frame."""
        while self._events:
            event = self._events.popleft()
            spot = self.controls.handle(event, self.now)
            if spot and spot.press:
                self.notice = None
                spot.press()
                if self.notice is None and not getattr(event, "repeat", False):
                    self.sound.play("click")
                return

    def _draw(self, ui: Frame) -> None:
        ui.skin, ui.calm = self._ground.skin, self._calm
        commands: list[DrawCommand] = []
        ui.commands = commands
        if self.top.overlay:
            ui.put(self._softened(ui))
        self.top.draw(ui)
        if self.controls.editor and self.controls.editor.on_screen:
            screen_keyboard.draw(ui, self.controls.editor)
        self.controls.units = Vector2(ui.rect.size)
        self.controls.offer(ui.hotspots)
        if (spot := self.controls.focused) and spot.tooltip and (tooltip := spot.tooltip()):
            popups.draw_tooltip(ui, tooltip, tooltip.beside or spot.rect)
        if self.notice:
            text, warning, since = self.notice
            shown = ui.tween((text, since), 1, start=0)
            popups.draw_notice(ui, text, warning, ui.notice_top - 16 * (1 - shown))
            if self.now - since > 2.5 + len(text) / 25:
                self.notice = None
        self._repainter.show(ui.surface, commands, ui.touched)
        ui.hotspots = []  # a spot may hold its frame, and such a knot waits for the collector

    def _softened(self, ui: Frame) -> Surface:
        key = ui.surface.size, ui.text_scale
        if self._below is None or self._below[0] != key:
            self._ground.draw_still(ui.surface, self.settings, self._drift)
            small = pygame.transform.smoothscale(ui.surface, (ui.rect.w / 8, ui.rect.h / 8))
            small = pygame.transform.gaussian_blur(small, 4)
            small.fill(theme.mix(theme.INK, theme.WHITE, 0.46), special_flags=pygame.BLEND_RGB_MULT)
            self._below = key, pygame.transform.smoothscale(small, ui.surface.size)
        return self._below[1]
