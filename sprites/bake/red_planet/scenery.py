"""Victorian decoration: engraved backgrounds and cogs."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, ramp, smoothstep
from sprites.bake.noise import fractal
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, INK, Paint
from sprites.bake.painting.paths import oval
from sprites.bake.sdf import polar


def draw_sunburst(canvas: Canvas, colours: str, centre: complex) -> None:
    """Draw rays and fine rings on worn paper, like the background of a banknote."""
    z = (canvas.z - centre) / canvas.size.imag
    rays = smoothstep(-0.15, 0.15, np.sin(np.angle(z) * 20))
    engraving = np.sin(abs(z) * 230 + 2 * np.sin(np.angle(z) * 20))
    light = 0.12 + bell(abs(z), 0.56) * (0.72 + 0.1 * rays) + 0.02 * engraving
    canvas.paint(np.ones_like(light), ramp(light + 0.07 * fractal(z * 7, 2, 4, 0.7), colours))


def draw_cog(brush: Brush, radius: float, teeth: int = 12, paint: Paint = BRASS) -> None:
    tooth = (0, 0.82), (0.12, 1), (0.42, 1), (0.54, 0.82)
    rim = [polar((k + at) * 360 / teeth, radius * out) for k in range(teeth) for at, out in tooth]
    brush.solid(rim, paint, radius * 0.07)
    for angle in range(0, 360, 60):
        brush.at(0, 0, radius, angle).flat(oval(0, 0.48, 0.16), INK, 0.85)
    brush.ball(0, 0, radius * 0.2, paint)
