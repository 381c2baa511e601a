"""Draws a landscape in perspective: a valley between mountains that fades into haze."""

from dataclasses import dataclass

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import mix, ramp, rgb, saturate, smoothstep, tint, unit, vector
from sprites.bake.noise import fractal

SLICES = 520
NEAR, FAR = 1.6, 22.0


@dataclass(frozen=True)
class Land:
    colours: str  # From the lowest ground to the peaks.
    haze: str
    peaks: float = 1.0
    sea: float = -9.0  # Ground below this level mirrors the sky.
    horizon: float = 0.62


def draw_land(canvas: Canvas, land: Land, seed: int) -> None:
    rows, columns = canvas.alpha.shape
    depth = np.geomspace(NEAR, FAR, SLICES, dtype=np.float32)[:, None]
    bearing = np.linspace(-1, 1, columns, dtype=np.float32)
    ground = bearing * depth + 1j * depth
    crags = fractal(ground * 0.36, seed, 8, 0.47, ridged=True)
    height = (crags + 0.45) * land.peaks * (0.35 + 1.5 * bearing**2 * smoothstep(2, 9, depth))
    wet = (height < land.sea).astype(np.float32)
    height = height.clip(land.sea, None)

    east = np.gradient(height, axis=1) / np.gradient(ground.real, axis=1)
    north = np.gradient(height, axis=0) / np.gradient(depth, axis=0) - east * bearing
    sun = saturate(unit(np.dstack([-east, -north, np.ones_like(east)])) @ vector(-0.8, 0.3, 0.42))
    haze = rgb(land.haze)
    colour = ramp(0.45 + crags * 0.7, land.colours) * (
        1.5 * sun[..., None] ** 1.5 + haze * 0.25 + 0.02
    )

    # Each sample shows the nearest slice of ground that rises as high on the screen as it is.
    horizon = land.horizon * rows
    skyline = np.minimum.accumulate(horizon + (1.15 - height) / depth * rows * 0.9)
    row, column = np.indices((rows, columns))
    seen = np.stack([np.searchsorted(-line, -row[:, 0]) for line in skyline.T], 1)
    hit = seen.clip(0, SLICES - 1), column
    ripples = fractal(ground.real * 3 + 14j * depth, seed, 3)[hit] * (row - horizon) * 0.35
    mirrored = canvas.light[(2 * horizon - row + ripples).clip(0, rows - 1).astype(int), column]
    picture = mix(colour[hit], mirrored * 0.6 + tint(wet[hit] * 0.05, haze), wet[hit])
    canvas.paint(
        (seen < SLICES) * np.float32(1), mix(picture, haze, (depth[hit[0], 0] / FAR) ** 1.7 * 0.85)
    )
