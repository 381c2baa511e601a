"""Drawing functions that the illustrations share: sky, ships, colonies, rocks and lens effects."""

from collections.abc import Sequence

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, ramp, rgb, smoothstep, vector
from sprites.bake.helios import models
from sprites.bake.render import Lighting, Pose, Rendering
from sprites.bake.sdf import segment
from sprites.bake.space import draw_jet, draw_rock, draw_stars, gas

SUNLIGHT = (1.25, 1.1, 0.92)
RIVAL = "#68748C"


def sky(colours: str, seed: int, focus: complex = 256 + 144j) -> Canvas:
    """Return a card-sized canvas with a nebula that is brightest around `focus`."""
    canvas = Canvas(512, 288)
    near = bell(abs(canvas.z - focus), 270)
    density = gas(canvas.z / 190, seed) * (0.42 + 0.5 * near) + 0.2 * near
    canvas.paint(np.ones_like(density), ramp(density, colours))
    draw_stars(canvas, seed, 110)
    return canvas


def lit_by(colour: str) -> Lighting:
    """Return warm sunlight, with the given colour in the shadows and along the edges."""
    return Lighting(rgb(colour, 1.5), rgb(colour, 0.13) + vector(0.015, 0.02, 0.04), sun=SUNLIGHT)


def draw_ship(
    canvas: Canvas, pose: Pose, paint: str, accent: str, trail: float = 1.6, jet: str = "#58B8FF"
) -> None:
    """Draw a ship, rim-lit in the `accent` colour. Its exhaust is `trail` half-lengths long."""

    def exhaust() -> None:
        for x in models.ENGINES if trail else ():
            root, tip = pose.place(x, models.TAIL), pose.place(x, models.TAIL - trail)
            draw_jet(canvas, root, tip, pose.size * 0.085, rgb(jet, 1.6))
            canvas.glow(root, pose.size * 0.13, rgb(jet, 0.9))

    approaching = pose.matrix[2, 1] > 0
    if approaching:
        exhaust()
    livery = models.close_up_livery(paint, jet, RIVAL if paint == RIVAL else models.PALE_HULL)
    Rendering(canvas, models.close_up_ship(), pose).draw(livery, lit_by(accent))
    if not approaching:
        exhaust()


def draw_colony(
    canvas: Canvas, at: complex, size: float, paint: str, accent: str, lean: float = 0
) -> None:
    pose = Pose(at, size, lean, pitch=69, yaw=40, perspective=0.08)
    Rendering(canvas, models.cube(), pose).draw(models.livery(paint, "#FFF0C0"), lit_by(accent))


def draw_rocks(canvas: Canvas, rocks: Sequence[tuple[complex, float]], accent: str) -> None:
    for seed, (at, radius) in enumerate(rocks):
        draw_rock(canvas, at, radius, seed, rgb(accent, 0.16))


def draw_trail(canvas: Canvas, points: Sequence[complex], width: float, colour: Field) -> None:
    """Draw a ribbon of light that grows wider and brighter towards its last point."""
    ribbon = np.zeros_like(canvas.alpha)
    for index in range(1, len(points)):
        start, end = points[index - 1 : index + 1]
        along = ((canvas.z - start) / (end - start)).real.clip(0, 1)
        age = (index - 1 + along) / len(points)
        dist = segment(canvas.z, start, end) / (0.3 + 0.7 * age)
        ribbon = np.maximum(ribbon, (bell(dist, width) + 0.1 * bell(dist, 3.5 * width)) * age)
    canvas.add(ribbon, colour)


def post_process(canvas: Canvas) -> Canvas:
    """Add bloom and a vignette."""
    canvas.bloom(canvas.size.imag / 45, 0.35)
    z = canvas.z - canvas.centre
    dist = abs(z.real / canvas.centre.real + 1j * z.imag / canvas.centre.imag)
    canvas.dim(1 - 0.6 * smoothstep(0.65, 1.45, dist))
    return canvas
