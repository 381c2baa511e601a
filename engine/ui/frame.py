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
from engine.ui.repaint import Group
from engine.ui.spots import Spot
from engine.ui.tween import Glides

_RESTING_PULSE = 0.75


class _Layer(NamedTuple):
    key: object
    focus: Hashable
    group: Group
    spots: dict[Hashable, Spot]
    glides: dict[Hashable, float]


@dataclass
class Memory:
    """What one frame leaves for the next."""

    glides: Glides = field(default_factory=Glides)
    layers: dict[Hashable, _Layer] = field(default_factory=dict)


class Frame(Canvas):
    def __init__(
        self, surface: Surface, settings: Settings, controls: Controls, memory: Memory, now: float
    ) -> None:
        super().__init__(surface, settings.text_percent / 100)
        self.settings, self.controls, self.glide = settings, controls, memory.glides
        self.drift = 0.0 if settings.reduced_motion else now
        """The clock of ambient motion. It stands still when motion is reduced."""
        self.calm = 0.0
        """Rises to 1 as ambient motion comes to rest."""
        self.notice_top = 124.0
        """A scene moves this down, to keep a notice off what must stay readable."""
        self.spots: list[Spot] = []
        self._memory = memory

    def add(self, spot: Spot) -> bool:
        """Returns whether the spot is being pointed at."""
        self.spots.append(spot)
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
        if kept and kept.key == key and kept.focus == (focus if focus in kept.spots else None):
            self.spots += kept.spots.values()
            self.glide.keep(kept.glides)
        else:
            kept = self._memory.layers[name] = self._record(kept, key, draw)
        self._mark(kept.group, (box.x, box.y, box.w, box.h))

    def _record(self, last: _Layer | None, key: object, draw: Callable[[], object]) -> _Layer:
        first_spot, first_glide, restless = len(self.spots), len(self.glide), self.glide.restless
        with self._noting() as marks:
            draw()
        if last:
            self.touched += last.group.become(marks)
        spots = {spot.name: spot for spot in self.spots[first_spot:]}
        return _Layer(
            key if self.glide.restless == restless else None,
            self.controls.focus if self.controls.focus in spots else None,
            last.group if last else Group(marks),
            spots,
            self.glide.since(first_glide),
        )
