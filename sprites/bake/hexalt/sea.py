"""Draws water: caustics, surf around a shore, and splashes."""

from collections.abc import Iterator

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, mix, rgb, saturate, smoothstep
from sprites.bake.hexalt.lighting import WHITE, on_ground
from sprites.bake.noise import fractal
from sprites.bake.render import Pose
from sprites.bake.sdf import polar

FOAM = rgb("#F4FFFF", 1.1)
WATER = "#08A0CC #18BCDC #48DCE4 #B8FCF4"
SHALLOWS = rgb("#7CF0DC")


def caustics(width: int, height: int, count: int) -> Iterator[Field]:
    """Yield frames of sunlight on the sea bed. They average about 1, tile and loop."""
    rng, rows, columns = np.random.default_rng(5), 2 * height, 2 * width
    ky, kx = np.meshgrid(*(np.fft.fftfreq(n, 1 / n) for n in (rows, columns)), indexing="ij")
    band = bell(np.hypot(kx, ky) - 6, 2.6) + 0.035 * bell(np.hypot(kx, ky) - 14, 4)
    waves = band * np.exp(2j * np.pi * rng.random(kx.shape))
    slope_x, slope_y = (np.fft.ifft2(waves * k) for k in (kx, ky))
    extent = 0.017 / slope_x.real.std()
    y, x = np.indices(kx.shape) / 2
    soften = bell(np.hypot(*np.meshgrid(np.fft.rfftfreq(width), np.fft.fftfreq(height))), 0.19)
    for frame in range(count):
        turn = polar(360 * frame / count, extent)
        across = np.floor(x + (slope_x * turn).real * width).astype(int) % width
        down = np.floor(y + (slope_y * turn).real * height).astype(int) % height
        rays = np.bincount((down * width + across).ravel(), minlength=width * height) / 4
        yield np.fft.irfft2(np.fft.rfft2(rays.reshape(height, width)) * soften).astype(np.float32)


def surf(z: Field, offshore: Field, phase: float) -> Field:
    """Return the foam at a distance `offshore`, as a wave rolls in from phase 0 to 1."""
    lace = fractal(z * 6 + polar(360 * phase, 0.35), 3, 3)
    extent = offshore + 0.07 * fractal(z * 2.4, 8, 2)
    collar = smoothstep(0.06, 0, extent - 0.06 - 0.025 * np.cos(2 * np.pi * phase) + 0.1 * lace)
    crest = 0.42 - 0.36 * phase
    wave = bell(extent - crest, 0.022) + 0.3 * bell(extent - crest - 0.05, 0.05)
    return saturate(0.9 * collar + wave * np.sin(np.pi * phase) * saturate(0.4 + 1.3 * lace))


def draw_splash(canvas: Canvas, pose: Pose, age: float) -> None:
    """Draw ripples, a ring of spray and then a central jet, as `age` goes from 0 to 1."""
    view = canvas.region(pose.at, pose.size * 2)
    ground, left = on_ground(view, pose), 1 - age
    lace = fractal(ground * 5, 4, 3)
    for delay in (0, 0.2, 0.4):
        if age > delay:
            ring = abs(ground) - 0.35 - 1.35 * (age - delay) ** 0.7 + 0.06 * lace
            view.paint(saturate(bell(ring, 0.04) * left * (1 + lace)), FOAM)
    view.paint(saturate(smoothstep(0.9, 0.2, abs(ground)) * left * (0.8 + 1.8 * lace)), FOAM)

    rng, squash = np.random.default_rng(2), np.cos(np.radians(pose.pitch))
    for drop in range(260):
        jet = drop % 4 == 0
        way = polar(rng.uniform(0, 360))
        speed, size = rng.random(), rng.uniform(0.4, 1)
        t = (age - 0.22) / 0.75 if jet else age / (0.45 + 0.45 * speed)
        if not 0 < t < 1:
            continue
        out = way * (0.2 * t * size if jet else 0.33 + t * (0.2 + 0.9 * speed * size))
        up = 4 * t * (1 - t) * (1.7 * speed if jet else 0.12 + 1.05 * speed**2)
        at = pose.at + pose.size * complex(out.real, out.imag * squash - up)
        _draw_drop(view, at, pose.size * size * (0.105 - 0.06 * speed) * (1 - 0.6 * t))


def _draw_drop(canvas: Canvas, centre: complex, radius: float) -> None:
    view = canvas.region(centre, radius * 1.6 + 1)
    z = (view.z - centre) / radius
    colour = mix(WHITE * 1.3, rgb("#68D0EC"), smoothstep(-0.4, 1.2, z.real * 0.6 + z.imag * 0.6))
    view.paint(smoothstep(1.05, 0.75, abs(z.real + 0.72j * z.imag)) * 0.9, colour)
