"""The background, and the planets, pieces and effects on the board."""

from collections.abc import Iterator

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, blur, mix, ramp, rgb, saturate, smoothstep, vector
from sprites.bake.files import Pictures
from sprites.bake.globe import draw_globe
from sprites.bake.helios import models
from sprites.bake.helios.worlds import BOARD_WORLDS
from sprites.bake.mesh import Model
from sprites.bake.noise import fractal
from sprites.bake.render import Lighting, Pose, Rendering
from sprites.bake.sdf import polar
from sprites.bake.space import draw_fireball, draw_rock, draw_sparks, draw_wormhole, gas

BURST_FRAMES = 12
TINTED = "paint", "trim"
"""The hull is not tinted, so that a ship stands out over a colony of its own colour."""


def background() -> Pictures:
    canvas = Canvas(1920, 1080, samples=1)
    z = (canvas.z - canvas.centre) / 540
    margin = smoothstep(0.35, 1.5, abs(z.real * 0.8 + 1j * z.imag))
    blue = gas(z * 1.5, 3) * (0.34 + 0.42 * margin)
    violet = gas(z * 1.4, 18) * (0.32 + 0.38 * margin)
    colour = mix(
        ramp(blue, "#050713 #0A122C #10285A #1A528C #3C8CB8"),
        ramp(violet, "#060612 #120E2E #2C1658 #582688 #9448AC"),
        smoothstep(-0.5, 0.5, z.real * z.imag * 0.6 + fractal(z, 9, 3) * 0.8),
    )
    canvas.paint(np.ones_like(margin), colour)
    yield "backdrop.jpg", canvas


def planets() -> Pictures:
    for index, world in enumerate(BOARD_WORLDS):
        canvas = Canvas(320, 320)
        draw_globe(canvas, world, canvas.centre, 320 * (0.345 if world.rings else 0.36))
        yield f"planet-{index}.png", canvas


def _scatter(seed: int, extent: float) -> Iterator[tuple[complex, float]]:
    """Yield the positions and radii of rocks that do not touch, largest first."""
    rng = np.random.default_rng(seed)
    placed: list[tuple[complex, float]] = []
    for radius in (50, 39, 33, 27, 22, 18, 15, 12, 10, 8, 7, 6, 5, 5, 4, 4):
        for _ in range(200):
            at = polar(rng.uniform(0, 360), (extent - radius * 1.1) * rng.random() ** 0.5)
            if all(abs(at - other) > radius + size + 4 for other, size in placed):
                placed.append((at, radius))
                yield at, radius
                break


def asteroids() -> Pictures:
    for index in range(4):
        canvas = Canvas(320, 320)
        for rock, (at, radius) in enumerate(_scatter(index, 320 * 0.42)):
            draw_rock(canvas, canvas.centre + at, radius, index * 20 + rock, rgb("#4A5478"))
        yield f"asteroids-{index}.png", canvas


def wormhole() -> Pictures:
    canvas = Canvas(384, 384)
    draw_wormhole(canvas, canvas.centre, 190)
    yield "wormhole.png", canvas


def _tintable(name: str, side: int, model: Model, pose: Pose, lighting: Lighting) -> Pictures:
    """Yield two layers: grey paint for the app to tint, and details that keep their colour."""
    paint, details = Canvas(side, side, 3), Canvas(side, side, 3)
    rendering = Rendering(paint, model, pose)
    light = rendering.shade(models.livery("#FFFFFF"), lighting)
    painted = [index for index, part in enumerate(model) if part.material in TINTED]
    grey = light.mean(-1, keepdims=True)
    rendering.view.paint(rendering.mask, grey)

    view = details.region(pose.at, side)
    mask, part = rendering.mask, rendering.part
    ink = rgb("#090C18")
    view.paint(smoothstep(0.04, 0.3, blur(mask, side / 44)) * (1 - mask) * 0.85, ink)
    view.paint(mask * ~np.isin(part, painted), light)
    # Tinting cannot go brighter than the seat colour, so highlights belong on this layer.
    view.add(mask * saturate(grey[..., 0] - 1.05) ** 2 * 0.6, rgb("#FFFFFF"))
    seams: Field = (part != np.roll(part, 2, 0)) | (part != np.roll(part, 2, 1))
    view.paint(saturate(blur(seams.astype(np.float32), 1) * 1.3) * 0.35, ink)
    yield f"{name}.paint.png", paint
    yield f"{name}.png", details


def pieces() -> Pictures:
    # The light is almost flat, because at this size shadows would obscure the seat's colour.
    overhead = Lighting(vector(0.6, 0.62, 0.66), vector(0.7, 0.7, 0.72), sun=(0.55, 0.55, 0.55))
    yield from _tintable("ship", 320, models.ship(), Pose(160 + 160j, 143, perspective=0), overhead)
    three_tone = Lighting(vector(0, 0, 0), vector(0.2, 0.2, 0.22), (-0.5, -0.68, 0.54))
    isometric = Pose(96 + 96j, 93, pitch=54.74, yaw=45, perspective=0)
    yield from _tintable("cube", 192, models.cube(), isometric, three_tone)


def flame() -> Pictures:
    canvas = Canvas(128, 256)
    along = canvas.z.imag / 250
    left = saturate(1 - along)
    across = (canvas.z.real - 64) / (3 + 34 * left**0.9 * (0.7 + 0.3 * smoothstep(0, 0.15, along)))
    streaks = fractal(across * 3 + 2.5j * along, 2, 3)
    diamonds = bell(across, 0.35) * np.cos(along * 19) ** 2 * left**2
    heat = bell(across, 0.95) * left**0.7 * (1 + 0.35 * streaks) + 0.2 * diamonds
    colour = ramp(heat, "#000000 #142C8C #2878F0 #6CD0FF #F4FEFF")
    canvas.add(smoothstep(0, 0.06, along - 0.05 * across**2) ** 2 * 1.4, colour)
    yield "flame.png", canvas


def burst() -> Pictures:
    for frame in range(BURST_FRAMES):
        canvas = Canvas(256, 256)
        age = frame / BURST_FRAMES
        spread = 1 - (1 - (frame + 0.6) / BURST_FRAMES) ** 2.6
        dist = abs(canvas.z - canvas.centre)
        draw_fireball(canvas, canvas.centre, 14 + 76 * spread, 6, age)
        canvas.glow_line(
            dist - 20 - 100 * spread, 1.6, rgb("#FFC890", saturate(vector(1 - 1.7 * age))[0] ** 3)
        )
        draw_sparks(canvas, canvas.centre, 24 + 98 * spread, 3, rgb("#FFB050", 4 * (1 - age) ** 2))
        canvas.glow(canvas.centre, 34, rgb("#FFD8A0", 9 * max(0, 1 - age * 3) ** 2))
        canvas.dim(smoothstep(128, 112, dist) ** 2)
        yield f"burst-{frame}.png", canvas
