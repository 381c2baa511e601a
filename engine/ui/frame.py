"""One frame's canvas, which also has the time and collects the hotspots that are drawn on it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import sin
from typing import NamedTuple

from pygame import FRect, Rect, Surface
from pygame.math import lerp

from engine.settings import Settings
from engine.ui.canvas import Canvas
from engine.ui.controls import Controls, Device
from engine.ui.hotspots import Hotspot
from engine.ui.repaint import Group, PixelRect
from engine.ui.slow_frames import SlowFrame, StandIn, hold
from engine.ui.theme import DEFAULT_SKIN, Skin
from engine.ui.tween import Tweens

_IDLE_PULSE = 0.75

_Setting = tuple[Rect, float, float, Device, PixelRect | None]
"""A layer's box, and what else it was drawn for besides its key."""


class _Layer(NamedTuple):
    key: object
    setting: _Setting
    focus: Hashable
    group: Group
    hotspots: dict[Hashable, Hotspot]
    tweens: dict[Hashable, float]
    labels: list[FRect]


@dataclass
class FrameCache:
    """The tweens and cached layers that are kept between frames."""

    tweens: Tweens = field(default_factory=Tweens)
    layers: dict[Hashable, _Layer] = field(default_factory=dict)
    at_rest: dict[Hashable, bool] = field(default_factory=dict)
    """For each layer of the latest frame, whether it was the same as in the frame before."""


class Frame(Canvas):
    def __init__(
        self,
        surface: Surface,
        settings: Settings,
        controls: Controls | None = None,
        cache: FrameCache | None = None,
        now: float = 0,
        skin: Skin = DEFAULT_SKIN,
        idleness: float = 0,
    ) -> None:
        """`idleness` rises to 1 as ambient motion slows to a stop."""
        super().__init__(surface, settings.text_percent / 100, skin=skin)
        self._cache, self._idleness = cache or FrameCache(), idleness
        self.settings, self.controls = settings, controls or Controls()
        self.tween = self._cache.tweens
        self.ambient_time = 0.0 if settings.reduced_motion else now
        """The time for ambient motion, in seconds. It stays at 0 when motion is reduced."""
        self.notice_top = 124.0
        """Where notices appear. A scene can lower this to keep something readable."""
        self.hotspots: list[Hotspot] = []
        self.may_defer = self.may_lag = False
        self.lags = False
        """Whether some of this frame's hotspots are out of date."""
        self._was_at_rest, self._cache.at_rest = self._cache.at_rest, {}
        self._unhurried = False

    def defer(self, stand_in: StandIn = hold) -> None:
        """Say that the rest of this frame will be slow. Call this before changing any state.

        In a window, the frame may then be abandoned and drawn again on another thread.
        """
        if self.may_defer:
            raise SlowFrame(stand_in)

    def add(self, hotspot: Hotspot) -> bool:
        """Register a hotspot, and return whether it has the focus."""
        self.hotspots.append(hotspot)
        return hotspot.name == self.controls.focus

    def pointing_at(self, name: Hashable) -> bool:
        return name == self.controls.focus

    @property
    def by_keys(self) -> bool:
        return self.controls.device is Device.KEYS

    def pulse(self, rate: float = 3.2) -> float:
        """Oscillate slowly between 0 and 1 for a highlight, and settle high when the app idles."""
        return lerp(0.5 + 0.5 * sin(self.ambient_time * rate), _IDLE_PULSE, self._idleness)

    def layer(self, name: Hashable, rect: FRect, key: object, draw: Callable[[], object]) -> None:
        """Call `draw` only when `key` changes, and otherwise reuse its draw commands and hotspots.

        The key must include everything that `draw` reads, except tweens and the focus on the
        layer's own hotspots. A key of None turns the cache off.
        """
        if key is None:
            draw()
            return
        box = self.pixels(rect).clip(self.surface.get_rect())
        setting = box, self.scale, self.text_scale, self.controls.device, self._clip
        kept, focus = self._cache.layers.get(name), self.controls.focus
        same_focus = kept is not None and kept.focus == (focus if focus in kept.hotspots else None)
        current = same_focus and kept is not None and (kept.key, kept.setting) == (key, setting)
        self._cache.at_rest[name] = current
        late = self._unhurried and not current
        if late and name not in self._was_at_rest:
            return  # It was not in the last frame, and so is not in this one.
        if kept and (current or (late and same_focus and self._was_at_rest[name])):
            self.hotspots += kept.hotspots.values()
            self.labels += kept.labels
            self.tween.keep(kept.tweens)
            self.lags |= late and bool(kept.hotspots)
        else:
            kept = self._cache.layers[name] = self._record(kept, key, setting, draw)
        x, y, width, height = kept.setting[0]
        self._add(kept.group, (x, y, width, height))

    def confine(self, name: Hashable, rect: FRect, draw: Callable[[], object]) -> None:
        """Call `draw` in every frame, but paint nothing of it outside `rect`."""
        self.layer(name, rect, object(), draw)

    @contextmanager
    def unhurried(self) -> Iterator[None]:
        """Let the layers drawn meanwhile appear, or begin to change, one frame late in a window.

        A move changes the board and the panels at once, which is too much work for one frame.
        """
        self._unhurried = self.may_lag
        try:
            yield
        finally:
            self._unhurried = False

    def _record(
        self, last: _Layer | None, key: object, setting: _Setting, draw: Callable[[], object]
    ) -> _Layer:
        first_hotspot, first_tween, moving = len(self.hotspots), len(self.tween), self.tween.moving
        first_label, first_touch = len(self.labels), len(self.touched)
        with self.recording() as commands:
            draw()
        if last:
            changed = self.touched[first_touch:] + last.group.replace(commands)
            self.touched[first_touch:] = map(setting[0].union(last.setting[0]).clip, changed)
        hotspots = {hotspot.name: hotspot for hotspot in self.hotspots[first_hotspot:]}
        return _Layer(
            key if self.tween.moving == moving else None,
            setting,
            self.controls.focus if self.controls.focus in hotspots else None,
            last.group if last else Group(commands),
            hotspots,
            self.tween.since(first_tween),
            self.labels[first_label:],
        )
