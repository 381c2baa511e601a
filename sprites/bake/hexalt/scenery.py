"""Draws an island in perspective, for the backdrop and the lessons. Lengths are in hex radii."""

import math
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import (
    Field,
    bell,
    blur,
    mix,
    ramp,
    rgb,
    saturate,
    smoothstep,
    tint,
    vector,
)
from sprites.bake.hexalt import glass, land, models, sea
from sprites.bake.hexalt.lighting import LitModel, draw_shadow
from sprites.bake.noise import fractal
from sprites.bake.render import Pose
from sprites.bake.sdf import hexagon, honeycomb, polar, union

Hex = tuple[int, int]
_RADII_PER_UNIT = (
    6.0  # Hex radii per model unit. This keeps the island within the renderer's bounds.
)
_LEVEL = 0.46
_FLAME = "#E83C10 #FF8414 #FFC83C #FFF0A0 #FFFFFF"


def hex_centre(cell: Hex) -> complex:
    """Return a hex's centre on the ground, with y pointing away from the camera."""
    q, r = cell
    return complex(1.5 * q, -math.sqrt(3) * (r + q / 2))


class Diorama:
    def __init__(self, canvas: Canvas, heights: Mapping[Hex, int], camera: Pose) -> None:
        """`camera.size` is the length in pixels of a hex radius at the centre of the island."""
        self.canvas, self._heights = canvas, heights
        self._camera = replace(camera, size=camera.size * _RADII_PER_UNIT)

    def pose(self, at: complex, level: float, yaw: float = 0) -> Pose:
        """Return the pose of a piece that stands at a ground position, `level` tiles high."""
        camera, point = self._camera, vector(at.real, at.imag, level * _LEVEL) / _RADII_PER_UNIT
        depth = float((point @ camera.matrix.T)[2])
        size = camera.size / _RADII_PER_UNIT / (1 - camera.perspective * depth)
        return Pose(
            complex(camera.project(point)), size, 0, camera.pitch, camera.yaw + yaw, perspective=0
        )

    def on(self, cell: Hex) -> Pose:
        return self.pose(hex_centre(cell), self._heights.get(cell, 0))

    def draw_sea(self, horizon: Field | None = None) -> None:
        """`horizon` is each sample's distance below the skyline, if there is one."""
        canvas, camera = self.canvas, self._camera
        screen, pitch = (canvas.z - camera.at) / camera.size, math.radians(camera.pitch)
        squeeze = math.cos(pitch) + camera.perspective * math.sin(pitch) * screen.imag
        if horizon is not None:  # Curve the sea, so that it meets the sky lower than a plane would.
            squeeze = squeeze * (1 - np.exp(-(horizon.clip(0, None) + 2) / 70))
        forward = -screen.imag / squeeze.clip(0.004, None)
        across = screen.real * (1 + camera.perspective * math.sin(pitch) * forward)
        z = (across + 1j * forward) * _RADII_PER_UNIT * polar(camera.yaw)
        offshore = abs(z) - _RADII_PER_UNIT
        near = abs(z) < 2 * _RADII_PER_UNIT
        offshore[near] = union(*(hexagon(z[near] - hex_centre(c), 1) for c in self._heights))
        offshore[~near] = _RADII_PER_UNIT

        swell = fractal(z * 0.5, 2, 4)
        deep = 1 - np.exp(-offshore.clip(0, None) / 2.6) + 0.16 * swell
        colour = ramp(deep, "#78F0D8 #28D0D4 #10B0D4 #0890CC #0668B4")
        sunlight = next(sea.caustics(768, 768, 1))
        lookup = (z + 0.15 * swell) * 90
        caustics = sunlight[lookup.imag.astype(int) % 768, lookup.real.astype(int) % 768]
        clear = bell(abs(z), 11)
        colour = tint(1 + (blur(caustics, 1) - 1) * 0.17 * clear, colour)
        colour += tint(saturate((caustics - 2) / 7) * clear * 0.5, sea.FOAM)
        grid = bell(honeycomb(z, 1), 0.022) * bell(offshore, 3)
        colour = mix(colour, sea.FOAM, 0.3 * grid)
        foam = np.maximum(sea.surf(z, offshore, 0.5), sea.surf(z, offshore / 2, 0.3) * 0.4)
        canvas.paint(
            np.ones_like(swell) if horizon is None else canvas.coverage(-horizon),
            mix(colour, sea.FOAM, foam),
        )
        if horizon is not None:
            canvas.paint(
                canvas.coverage(-horizon) * np.exp(-horizon.clip(0) / 45) * 0.5, rgb("#90D8F0")
            )

    def draw_land(self) -> None:
        tiles = [
            (c, level) for c, height in self._heights.items() for level in range(1, height + 1)
        ]
        tops = [
            vector(hex_centre(c).real, hex_centre(c).imag, level * _LEVEL) for c, level in tiles
        ]
        scale = np.eye(3, dtype=np.float32) / _RADII_PER_UNIT
        model = [land.prism("tile", height=_LEVEL).moved(*top).turned(scale) for top in tops]
        lit = LitModel(self.canvas, model, self._camera, 0.04)
        for part, ((_, level), top) in enumerate(zip(tiles, tops, strict=True)):
            if (shown := lit.part == part).any():
                lit.light[shown] *= land.terrain(
                    lit.point[shown] * _RADII_PER_UNIT - top, level, part
                )
        lit.view.paint(lit.mask, lit.light * 1.2)

    def draw_marble(self, pose: Pose, seat: int, lift: float = 0, size: float = 0.56) -> complex:
        """Draw a marble and its shadow, and return the marble's centre."""
        draw_shadow(self.canvas, pose, size * 0.9, 0.7 / (1 + 2 * lift))
        centre = pose.at - 1j * pose.size * (size * 0.86 + lift)
        glass.draw_marble(self.canvas, centre, pose.size * size, seat)
        return centre

    def draw_boat(self, at: complex, seat: int, yaw: float, sunk: float = 0) -> Pose:
        """Draw a boat, and return the pose for a marble aboard it."""
        pose = self.pose(at, 0, yaw)
        sea.draw_splash(self.canvas, replace(pose, size=pose.size * 0.95), 0.92)
        draw_shadow(self.canvas, pose, 0.8, 0.4)
        models.draw_boats({seat: self.canvas}, replace(pose, size=pose.size * 1.25), sunk)
        return self.pose(at, 0.6)

    def draw_reactor(self, cell: Hex, seat: int) -> complex:
        """Draw a reactor, and return the centre of its core."""
        pose = self.on(cell)
        models.draw_reactors({seat: self.canvas}, replace(pose, size=pose.size * 1.08))
        core = pose.at - 0.22j * pose.size
        self.canvas.glow(core, pose.size * 0.5, rgb(glass.RADIANCE, 0.6))
        return core

    def draw_palm(self, at: complex, level: int, seed: int, size: float = 2.0) -> None:
        pose = self.pose(at, level)
        draw_shadow(self.canvas, pose, 0.4, 0.35)
        models.draw_palm(self.canvas, replace(pose, size=pose.size * size), seed)

    def draw_comet(self, path: list[complex], radius: float, seat: int) -> None:
        """Draw an exalted marble at the end of a fiery trail."""
        self.draw_trail(path, radius)
        glass.draw_marble(self.canvas, path[-1], radius, seat, exalted=True)

    def draw_trail(self, path: list[complex], radius: float) -> None:
        view = self.canvas.region((path[0] + path[-1]) / 2, abs(path[-1] - path[0]) * 0.75)
        along = np.zeros_like(view.alpha)
        aside = np.full_like(along, np.inf)
        for step, (at, following) in enumerate(pairwise(path), 1):
            t = step / len(path)
            offset = (view.z - at) / (following - at) * abs(following - at)
            dist = abs(offset) / (radius * (0.12 + 0.95 * t**1.6))
            nearer = dist < abs(aside)
            along[nearer], aside[nearer] = t, np.copysign(dist, offset.imag)[nearer]
        streaks = fractal(along * 7 + 3.2j * aside.clip(-3, 3), 4, 4)
        heat = (1 - abs(aside) + streaks * abs(aside).clip(0.25, 1)) * (0.6 + 0.5 * along)
        view.paint(smoothstep(-0.1, 0.25, heat), ramp(heat, _FLAME) * 1.35)
        self.canvas.glow(path[-1], radius * 1.3, rgb("#FFB840", 1.1))

    def draw_impact(self, at: complex, size: float) -> None:
        view = self.canvas.region(at, size * 2)
        z = (view.z - at) / size
        rays = (0.5 + 0.5 * np.cos(np.angle(z) * 9)) ** 6 * (1 + 0.5 * np.cos(np.angle(z) * 4))
        view.add(saturate(1 - abs(z) / (0.35 + rays)) ** 1.5, rgb("#FFE8A0", 4))
