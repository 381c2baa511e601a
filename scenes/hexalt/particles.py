"""Spray, dust, sparks and shards. Each method draws one moment `t` of its effect, from 0 to 1."""

from collections.abc import Iterator
from random import Random

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, span
from scenes.hexalt import art
from sprites import pictures, shapes
from sprites.hexalt.measures import SQUASH
from sprites.shapes import Colour

_FLASH, _WAVE, _SPLASH = 52, 72, 330
"""These keep their size at any zoom, since wide ones are slow to make and to paint."""


class Particles:
    """Lengths are in hex radii. Nothing is drawn before a burst begins or after it ends."""

    def __init__(self, ui: Frame, radius: float) -> None:
        self._ui, self._radius = ui, radius

    def splash(self, at: Vector2, t: float) -> None:
        if 0 < t < 1:
            self._ui.stamp(art.moment("splash", t, self._ui.px(_SPLASH)), at)

    def impact(self, at: Vector2, reach: float, colour: Colour, t: float) -> None:
        if 0 < t < 1:
            swell = 0.6 + round(ease_out(span(t, 0, 0.5)) * 4) / 10
            star = art.starburst(self._ui.px(_FLASH * reach * swell), colour)
            self._ui.stamp(star, at, 1 - span(t, 0.45, 1))

    def wave(self, at: Vector2, reach: float, colour: Colour, t: float) -> None:
        """Draw a ring that spreads over the ground."""
        if 0 < t < 1:
            spread = 0.3 + round(ease_out(t) * 14) / 20
            ring = art.ring(self._ui.px(_WAVE * reach * spread), colour, self._ui.px(4))
            self._ui.stamp(ring, at, 1 - t)

    def flash(self, at: Vector2, reach: float, colour: Colour, t: float) -> None:
        if 0 < t < 1:
            self._ui.glow(at, _FLASH * reach, colour, 1 - t)
            self._ui.glow(at, _FLASH * reach / 2, theme.WHITE, 1 - span(t, 0, 0.6))

    def dust(self, at: Vector2, colour: Colour, t: float, reach: float = 1.25) -> None:
        if 0 < t < 1:
            image = art.puff(self._ui.px(self._radius * (0.6 + round(t * 6) / 12)), colour)
            for index in range(10):
                x, y = Vector2(0.7 + (reach - 0.7) * ease_out(t), 0).rotate(36 * index + 10)
                place = at + Vector2(x, y * SQUASH - 0.2 * t) * self._radius
                self._ui.stamp(image, place, 0.8 * (1 - t) ** 1.5)

    def smoke(self, at: Vector2, t: float) -> None:
        for index in range(6):
            if 0 < (age := span(t, index * 0.07, 0.6 + index * 0.07)) < 1:
                width = self._ui.px(self._radius * (0.7 + round(age * 6) / 8))
                place = at + Vector2((index % 3 - 1) * 0.3, -1.7) * age * self._radius
                self._ui.stamp(art.puff(width, (86, 90, 100)), place, 1 - age)

    def sparks(self, at: Vector2, colour: Colour, t: float, reach: float = 1.3) -> None:
        if 0 < t < 1:
            for index in range(12):
                length = self._radius * reach * (0.6 + index % 3 / 5)
                way = Vector2(length, 0).rotate(30 * index + 8)
                ends = [at + way * ease_out(t), at + way * (0.25 + 0.75 * t)]
                self._ui.line(ends, colour, 2 + round(3 * (1 - t)))

    def splinters(self, at: Vector2, colour: Colour, t: float) -> None:
        """Draw broken glass or chips of stone."""
        for index, (place, spin) in enumerate(self._thrown(at, 22, t)):
            paint = theme.mix(colour, theme.WHITE if index % 2 else art.NAVY, index % 4 / 6)
            size = self._ui.px(self._radius * (0.14 + index % 3 / 14))
            chip = shapes.icon("triangle", size, paint)
            self._ui.stamp(pictures.turned(chip, spin, 1), place, 1 - span(t, 0.7, 1))

    def shards(self, at: Vector2, level: int, cell: int, t: float) -> None:
        """Draw a tile that breaks into six pieces."""
        for index in range(6 if t < 1 else 0):
            x, y = Vector2(0.56 + 1.5 * t, 0).rotate(60 * index + 30)
            lift = (1 + index % 3 * 0.35) * 4 * t * (0.9 - t)
            place = at + Vector2(x, y * SQUASH - lift) * self._radius
            image = art.shard(level, cell, self._ui.px(self._radius), index)
            spin = t * (170 + 40 * index) * (-1) ** index
            self._ui.stamp(image, place, 1 - span(t, 0.75, 1), spin, 1 - 0.4 * t)

    def _thrown(self, at: Vector2, count: int, t: float) -> Iterator[tuple[Vector2, int]]:
        scatter = Random(count)
        for _ in range(count if 0 < t < 1 else 0):
            x, y = Vector2(0.2 + scatter.uniform(0.4, 2) * t, 0).rotate(scatter.uniform(0, 360))
            lift = scatter.uniform(0.4, 1.6) * 4 * t * (0.9 - t)
            spin = round(scatter.uniform(-30, 30) * t) * 20 % 120
            yield at + Vector2(x, y * SQUASH - lift) * self._radius, spin
