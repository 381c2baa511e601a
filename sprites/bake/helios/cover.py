"""The box art: five ships race from the wormhole to a new world at sunrise."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, mix, ramp, rgb, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.globe import draw_globe
from sprites.bake.helios import worlds
from sprites.bake.helios.stage import draw_rocks, draw_ship, finish
from sprites.bake.render import Pose
from sprites.bake.shapes import honeycomb, polar
from sprites.bake.space import draw_flare, draw_jet, draw_stars, draw_wormhole, gas

PLANET, RADIUS = 1290 + 640j, 560
SUN = PLANET + polar(-118, RADIUS + 10)
WORMHOLE = 220 + 190j
ROCKS = (742 + 62j, 15), (786 + 96j, 8), (700 + 44j, 6), (820 + 70j, 5), (604 + 60j, 4)
FLEET = (
    ("#F0E442", Pose(500 + 140j, 40, -12, 56, 106, 6)),
    ("#D982BD", Pose(410 + 345j, 56, 22, 48, 116, 8)),
    ("#2BC796", Pose(715 + 245j, 80, -6, 56, 110, 4)),
    ("#56B4E9", Pose(625 + 462j, 112, 16, 52, 118, 2)),
    ("#F26D28", Pose(1120 + 565j, 285, 4, 55, 122, 2, 0.22)),
)


def _draw_sky(canvas: Canvas) -> None:
    z = canvas.z
    sunlit = bell(abs(z - SUN), 520)
    density = gas(z / 380, 36) * (0.85 + 0.15 * sunlit) + 0.12 * sunlit
    cool = ramp(density, "#03040E #0A0C2C #241860 #5C2C94 #B060C0")
    warm = ramp(density, "#03040E #081434 #12306C #28589C #6098C8")
    canvas.paint(np.ones_like(density), mix(cool, warm, smoothstep(350, 950, z.real)))
    draw_stars(canvas, 5, 1100)
    draw_wormhole(canvas, WORMHOLE, 175, squash=0.62)


def _draw_grid(canvas: Canvas) -> None:
    """The board's hexes, as a survey net thrown over the planet's night side."""
    view = canvas.near(PLANET, RADIUS * 1.1)
    z = (view.z - PLANET) / (RADIUS * 1.03)
    depth = np.sqrt((1 - abs(z) ** 2).clip(0, None))
    lines = honeycomb(z / (1 + depth) * polar(14), 0.05) * RADIUS * (0.4 + depth)
    shown = bell(abs(z - (0.3 - 0.2j)), 0.33) + 0.6 * bell(abs(z - (-0.6 + 0.25j)), 0.22)
    view.neon(lines, 0.8, rgb("#60D8FF", 0.5), shown * smoothstep(0, 0.3, depth))


def cover() -> Pictures:
    canvas = Canvas(1600, 900)
    _draw_sky(canvas)
    draw_globe(canvas, worlds.ROSE_GIANT, 1500 + 50j, 26, (-0.9, 0.1, 0.3))
    draw_globe(canvas, worlds.HAVEN, PLANET, RADIUS, (-0.5, -0.8, -0.02), 0.035)
    _draw_grid(canvas)
    draw_rocks(canvas, ROCKS, "#5878C8")
    draw_flare(canvas, SUN, 72, rgb("#FFB860", 1.7))
    canvas.glow(SUN, 260, rgb("#FF9848", 0.3))
    for paint, pose in FLEET:
        tail = pose.place(0, -1)
        draw_jet(canvas, tail, tail + (WORMHOLE - tail) * 0.95, pose.size * 0.09, rgb(paint, 1.3))
        draw_ship(canvas, pose, paint, "#68A8FF", 1.2, paint)
    # The title goes in the lower left.
    canvas.dim(1 - 0.85 * bell(abs(canvas.z - (130 + 860j)), 480))
    yield "cover.jpg", finish(canvas)
