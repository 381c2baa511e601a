"""One frame: a canvas that also knows the time, and collects the spots drawn on it."""

from collections.abc import Hashable
from math import sin

from pygame import Surface

from engine.settings import Settings
from engine.ui.canvas import Canvas
from engine.ui.controls import Controls, Device
from engine.ui.spots import Spot
from engine.ui.tween import Glides


class Frame(Canvas):
    def __init__(
        self, surface: Surface, settings: Settings, controls: Controls, glide: Glides, now: float
    ) -> None:
        super().__init__(surface, settings.text_percent / 100)
        self.settings, self.controls, self.glide = settings, controls, glide
        self.drift = 0.0 if settings.reduced_motion else now
        """The clock of ambient motion. It stands still when motion is reduced."""
        self.spots: list[Spot] = []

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
        """A slow swell from 0 to 1 and back, for whatever wants to be noticed."""
        return 0.5 + 0.5 * sin(self.drift * rate)
