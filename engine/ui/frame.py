"""One frame: a canvas that also knows the time, and collects the spots drawn on it."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import sin
from typing import NamedTuple

from pygame import FRect, Surface
from pygame.math import lerp

from engine.settings import Settings
from engine.ui.canvas import Canvas
from engine.ui.controls import Controls, Device
from engine.ui.hotspots import Hotspot
from engine.ui.repaint import Group
from engine.ui.tween import Tweens

_RESTING_PULSE = 0.75


class _Layer(NamedTuple):
    key: object
    focus: Hashable
    group: Group
    hotspots: dict[Hashable, Hotspot]
    tweens: dict[Hashable, float]


@dataclass
class Memory:
    """What one frame leaves for the next."""

    tweens: Tweens = field(default_factory=Tweens)
    layers: dict[Hashable, _Layer] = field(default_factory=dict)


class Frame(Canvas):
    def __init__(
        self, surface: Surface, settings: Settings, controls: Controls, memory: Memory, now: float
    ) -> None:
        super().__init__(surface, settings.text_percent / 100)
        self.settings, self.controls, self.tween = settings, controls, memory.tweens
        self.drift = 0.0 if settings.reduced_motion else now
        """The clock of ambient motion. It stands still when motion is reduced."""
        self.calm = 0.0
        """Rises to 1 as ambient motion comes to rest."""
        self.notice_top = 124.0
        """A scene moves this down, to keep a notice off what must stay readable."""
        self.hotspots: list[Hotspot] = []
        self._memory = memory

    def add(self, spot: Hotspot) -> bool:
        """Returns whether the spot is being pointed at."""
        self.hotspots.append(spot)
        return spot.name == self.controls.focus

    def pointing_at(self, name: Hashable) -> bool:
        return name == self.controls.focus

    @property
    def by_keys(self) -> bool:
        return self.controls.device is Device.KEYS

    def pulse(self, rate: float = 3.2) -> float:
        """A slow swell from 0 to 1 and back, for whatever wants to be noticed. It rests high."""
        return lerp(0.5 + 0.5 * sin(self.drift * rate), _RESTING_PULSE, self.calm)

    def layer(self, name: Hashable, rect: FRect, key: object, draw: Callable[[], object]) -> None:
        """Call `draw` only when `key` changes; until then, use its marks and spots again.

        A panel is hundreds of calls, and most frames change few panels. The key must hold
        all that `draw` reads, except glides and the focus on its own spots. None keeps nothing.
        """
        if key is None:
            draw()
            return
        box, focus = self.pixels(rect).clip(self.surface.get_rect()), self.controls.focus
        key = key, box, self.scale, self.text_scale, self.controls.device, self._clip
        kept = self._memory.layers.get(name)
        if kept and kept.key == key and kept.focus == (focus if focus in kept.hotspots else None):
            self.hotspots += kept.hotspots.values()
            self.tween.keep(kept.tweens)
        else:
            kept = self._memory.layers[name] = self._record(kept, key, draw)
        self._add(kept.group, (box.x, box.y, box.w, box.h))

    def _record(self, last: _Layer | None, key: object, draw: Callable[[], object]) -> _Layer:
        first_hotspot, first_tween, restless = (
            len(self.hotspots),
            len(self.tween),
            self.tween.restless,
        )
        with self._recording() as commands:
            draw()
        if last:
            self.touched += last.group.become(commands)
        hotspots = {spot.name: spot for spot in self.hotspots[first_hotspot:]}
        return _Layer(
            key if self.tween.restless == restless else None,
            self.controls.focus if self.controls.focus in hotspots else None,
            last.group if last else Group(commands),
            hotspots,
            self.tween.since(first_tween),
        )
