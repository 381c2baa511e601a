"""The scene manager. Only the top scene is updated and receives input."""

import gc
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import ClassVar, NamedTuple

import pygame
from pygame import Event, Surface, Vector2
from pygame.math import clamp

from engine.settings import Settings
from engine.ui import popups, screen_keyboard, slow_frames, theme
from engine.ui.controls import Controls
from engine.ui.fade import MAX_FADE_PIXELS, Fade
from engine.ui.frame import Frame, FrameCache
from engine.ui.heap import collect_garbage, trim_heap
from engine.ui.repaint import Repainter
from engine.ui.slow_frames import SlowFrame, StandIn
from engine.ui.sound import Sound
from rules.core import language
from sprites import cache

_MAX_STEP = 0.05
"""The limit on a frame's time step, so that animations do not jump after the loop stalls."""
IDLE_SECONDS = 7.0
"""When nothing has happened for this long, ambient motion slows to a stop."""
_SLOWING_SECONDS, _WAKING_SECONDS = 2.0, 0.4
_WINDOW_CHANGES = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class Scene:
    slow_to_load: ClassVar[bool] = False
    """Showing it takes long enough without a thorough garbage collection, so there is none."""

    overlay: ClassVar[bool] = False
    """It is drawn over a still, blurred picture of the scene below."""

    skin = theme.Skin()
    """An overlay uses the skin of the scene below it."""

    panels: theme.Skin | None = None
    """The skin of a game's own frame, if it has one. Its tooltips and notices use it."""

    framed: ClassVar[bool] = False
    """It is an overlay that can be drawn on light paper too, so it uses the `panels` below it."""

    @property
    def busy(self) -> bool:
        """Whether it is changing without input, and so must keep being drawn."""
        return False

    def update(self, dt: float) -> None:
        """Advance by `dt` seconds. This is also called while the app is idle or minimised."""

    def update_covered(self) -> None:
        """This is called in place of `update` while another scene is above this one."""

    def release(self) -> None:
        """Free whatever the scene holds open. This is called when it leaves the stack."""

    def draw(self, ui: Frame) -> None:
        raise NotImplementedError

    def draw_still(self, surface: Surface, settings: Settings, now: float = 0) -> None:
        """Draw the scene once, with no tweens running and nothing focused."""
        self.draw(Frame(surface, settings, now=now, skin=self.skin))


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
        self.present: Callable[[], None] | None = None
        """Shows the window and waits for the next frame. With it, slow frames have stand-ins."""
        self.now = self.last_remote_input = 0.0
        self._last_activity = self._ambient_time = self._idleness = 0.0
        self._cache = FrameCache()
        self._repainter = Repainter()
        self._events: deque[Event] = deque()
        self._background: tuple[object, Surface] | None = None
        self._fade: Fade | None = None
        self._changed = self._needs_gc = self._lagged = False
        self._language = language.current()
        self._size = 0, 0

    @property
    def top(self) -> Scene:
        return self.stack[-1]

    @property
    def _base_scene(self) -> Scene:
        return next(scene for scene in reversed(self.stack) if not scene.overlay)

    @property
    def idle(self) -> bool:
        """Whether the next frame would be the same as the last, and so need not be drawn."""
        return self._idleness == 1 and self._inactive

    @property
    def _inactive(self) -> bool:
        return self.now - self._last_activity > IDLE_SECONDS

    def wake(self) -> None:
        """Restart the idle timer, because something has happened that must be drawn."""
        self._last_activity = self.now

    def note_remote_input(self) -> None:
        """Someone has done something that makes no input event, such as tapping a phone."""
        self.last_remote_input = self._last_activity = self.now

    def show(self, scene: Scene) -> None:
        """Replace every scene with this one."""
        self._set_stack([scene])
        self._cache = FrameCache()  # Otherwise a new table's scores would tween from the old ones.
        self._needs_gc = True

    def prepare_to_load(self) -> None:
        """Call this before making a scene that is slow to load, to shorten its garbage collection.

        What exists now is left to the next thorough collection, unless it includes another such
        scene, whose images must be freed sooner.
        """
        if self.present and not any(scene.slow_to_load for scene in self.stack):
            gc.freeze()

    def push(self, scene: Scene) -> None:
        self._set_stack([*self.stack, scene])

    def pop(self) -> None:
        self._set_stack(self.stack[:-1])

    def cross_fade(self) -> None:
        """Fade from what is on screen, as if the top scene were a new one."""
        self._changed = True

    def forget(self) -> None:
        """Drop all that could carry a trace of the last frame into the next, such as a tween."""
        self._cache, self._fade, self._changed, self.notice = FrameCache(), None, False, None
        self._repainter.invalidate()
        self.controls.clear_focus()

    def say(self, text: str) -> None:
        self.notice = Notice(text, False, self.now)

    def refuse(self, reason: str) -> None:
        self.notice = Notice(reason, True, self.now)
        self.sound.play("refuse")

    def advance(self, dt: float) -> None:
        """Advance by any length of time without drawing a frame."""
        self.now += dt
        self._update(dt)

    def frame(self, surface: Surface, events: Iterable[Event], dt: float) -> None:
        dt = min(dt, _MAX_STEP)
        self.now += dt
        self._events += events
        if any(event.type in _WINDOW_CHANGES for event in self._events):
            self._repainter.invalidate()
        if self._events:
            self.wake()
        if not self._lagged:  # Otherwise a press could reach a hotspot that is out of date.
            self._handle_events()
        self._update(dt)
        if self._language is not language.current():
            self._forget_text()
        slowing = dt / _SLOWING_SECONDS if self._inactive else -dt / _WAKING_SECONDS
        self._idleness = clamp(self._idleness + slowing, 0, 1)
        self._ambient_time += dt * (1 - self._idleness)
        still = self.settings.reduced_motion or not dt
        if self._size != surface.size:
            self._resize(surface.size)
        self._cache.tweens.next_frame(None if still else dt)
        if self._fade and self._fade.size != surface.size:
            self._fade = None
        if self._changed:
            self._changed = False
            large = surface.width * surface.height > MAX_FADE_PIXELS
            self._draw_new_scene(surface, fades=not (still or large or self.now == dt))
        else:
            self._draw_same_scene(surface)
        if self._fade and self._fade.blend(surface, self.now):
            self._fade = None
            self._repainter.copied_to(surface)

    def _resize(self, size: tuple[int, int]) -> None:
        self._size = size
        cache.set_window_size(size)
        if self.present:  # Otherwise the pictures for both sizes would be in memory at once.
            self._cache.layers.clear()
            self._repainter = Repainter()
            cache.keep_only_originals()
            trim_heap()

    def _may_defer(self, surface: Surface) -> bool:
        """A stand-in is made from the last frame, which a resized window has lost."""
        return self.present is not None and bool(self._fade or self._repainter.is_on(surface))

    def _draw_new_scene(self, surface: Surface, *, fades: bool) -> None:
        defers = self._may_defer(surface)
        if self._needs_gc:
            self._needs_gc, self._repainter = False, Repainter()
            if self.present:  # Without a window, nothing runs for long enough to need it.
                cache.make_room()
                collect_garbage(thorough=not self.top.slow_to_load)
        self._fade = Fade(surface.size, self.now) if fades else None
        if defers:
            self._draw_slowly(surface, slow_frames.dim if fades else slow_frames.hold)
        else:
            trim_heap()
            self._draw(self._fade.target if self._fade else surface)

    def _draw_same_scene(self, surface: Surface) -> None:
        try:
            self._draw(self._fade.target if self._fade else surface, self._may_defer(surface))
        except SlowFrame as slow:
            stand_in = slow.stand_in
        else:
            return
        cache.make_room()
        self._draw_slowly(surface, stand_in)

    def _draw_slowly(self, surface: Surface, stand_in: StandIn) -> None:
        assert self.present is not None
        size = surface.size

        def draw() -> Surface:
            trim_heap()
            target = self._fade.target if self._fade else Surface(size, depth=32)
            self._draw(target)
            return target

        self._repainter.invalidate()
        target = slow_frames.draw_behind(draw, stand_in, surface, self.present)
        if not self._fade and target.size == surface.size:
            surface.blit(target, (0, 0))
            self._repainter.copied_to(surface)

    def _update(self, dt: float) -> None:
        self.top.update(dt)
        for scene in self.stack[:-1]:
            scene.update_covered()
        if self._changed or self.notice or self.top.busy:
            self.wake()

    def _forget_text(self) -> None:
        """Drop all that was drawn in the last language."""
        self._language, self._background, self.notice = language.current(), None, None
        self._cache.layers.clear()
        cache.clear()

    def _set_stack(self, stack: list[Scene]) -> None:
        if not (stack[-1].overlay and self.stack and self.top.overlay):
            self._background = None
        for scene in self.stack:
            if scene not in stack:
                scene.release()
        self.stack, self._changed = stack, True
        self._cache.layers.clear()
        self.controls.clear_focus()
        self.controls.set_hotspots([], self.controls.units)

    def _handle_events(self) -> None:
        """Handle events up to the first press. The rest wait for the next frame's hotspots."""
        while self._events:
            event = self._events.popleft()
            hotspot = self.controls.handle(event, self.now)
            if hotspot and hotspot.press:
                self.notice = None
                hotspot.press()
                if self.notice is None and not getattr(event, "repeat", False):
                    self.sound.play("click")
                return

    def _draw(self, surface: Surface, may_defer: bool = False) -> None:
        controls, base, now = self.controls, self._base_scene, self._ambient_time
        framed = self.top.framed or not self.top.overlay
        panels = base.panels if base.panels and framed else base.skin
        skin = panels if self.top.overlay else base.skin
        ui = Frame(surface, self.settings, controls, self._cache, now, skin, self._idleness)
        ui.may_defer, ui.may_lag = may_defer, may_defer and not self._lagged
        with ui.recording() as commands:
            if self.top.overlay:
                ui.put(self._blurred_background(ui))
            self.top.draw(ui)
            if controls.editor and controls.editor.on_screen:
                screen_keyboard.draw(ui, controls.editor)
            controls.set_hotspots(ui.hotspots, Vector2(ui.rect.size))
            with ui.styled(panels):
                self._draw_popups(ui)
        self._repainter.show(surface, commands, ui.touched)
        self._lagged = ui.lags
        ui.hotspots = []  # A hotspot may refer to its frame, so break that reference cycle.

    def _draw_popups(self, ui: Frame) -> None:
        focused = self.controls.focused
        if focused and focused.tooltip and (tooltip := focused.tooltip()):
            beside = tooltip.beside or focused.rect
            paint = partial(popups.draw_tooltip, ui, tooltip, beside)
            with ui.unhurried():
                ui.layer("tooltip", ui.rect, (tooltip, tuple(beside), ui.middle, ui.skin), paint)
        if self.notice:
            text, warning, since = self.notice
            shown = ui.tween((text, since), 1, start=0)
            popups.draw_notice(ui, text, warning, ui.notice_top - 16 * (1 - shown))
            if self.now - since > 2.5 + len(text) / 25:
                self.notice = None

    def _blurred_background(self, ui: Frame) -> Surface:
        key = ui.surface.size, ui.text_scale
        if self._background is None or self._background[0] != key:
            self._base_scene.draw_still(ui.surface, self.settings, self._ambient_time)
            small = pygame.transform.smoothscale(ui.surface, (ui.rect.w / 8, ui.rect.h / 8))
            small = pygame.transform.gaussian_blur(small, 4)
            small.fill(theme.mix(theme.INK, theme.WHITE, 0.46), special_flags=pygame.BLEND_RGB_MULT)
            self._background = key, pygame.transform.smoothscale(small, ui.surface.size)
        return self._background[1]
