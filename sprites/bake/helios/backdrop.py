"""The backdrop's pictures: five ships race from the wormhole to a new world at sunrise."""

from dataclasses import replace

import numpy as np

from sprites.bake import backdrop
from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, mix, ramp, rgb, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.globe import draw_globe, hex_grid
from sprites.bake.helios import worlds
from sprites.bake.helios.scenery import draw_rocks, draw_ship, post_process
from sprites.bake.render import Pose
from sprites.bake.sdf import polar
from sprites.bake.space import draw_flare, draw_jet, draw_stars, draw_wormhole, gas
from sprites.helios import backdrop as places

PLANET, RADIUS = 1640 + 800j, 660
SUN = PLANET + polar(-108, RADIUS + 10)
WORMHOLE = complex(*places.WORMHOLE)
ROCKS = (730 + 770j, 24), (790 + 822j, 11), (700 + 706j, 8), (1200 + 130j, 9), (1236 + 152j, 5)
FLEET = (
    ("#F0E442", Pose(0, 44, -23, 56, 106, 6)),
    ("#D982BD", Pose(0, 54, -4, 52, 108, 8)),
    ("#2BC796", Pose(0, 90, -8, 56, 110, 4)),
    ("#56B4E9", Pose(0, 124, 48, 52, 118, 2)),
    ("#F26D28", Pose(0, 310, 9, 55, 122, 2, 0.22)),
)


def _draw_sky(canvas: Canvas) -> None:
    z = canvas.z
    sunlit = bell(abs(z - SUN), 620)
    density = gas(z / 450, 36) * (0.85 + 0.15 * sunlit) + 0.12 * sunlit
    cool = ramp(density, "#03040E #0A0C2C #241860 #5C2C94 #B060C0")
    warm = ramp(density, "#03040E #081434 #12306C #28589C #6098C8")
    canvas.paint(np.ones_like(density), mix(cool, warm, smoothstep(800, 1400, z.real)))
    canvas.dim(1 - 0.78 * backdrop.text_area(canvas))
    stars = backdrop.new_canvas()
    draw_stars(stars, 5, 1500)
    # Leave out the stars behind the menu's text, where they would look like punctuation.
    canvas.add(1 - smoothstep(760, 660, z.real) * smoothstep(330, 400, z.imag), stars.light)
    draw_wormhole(canvas, WORMHOLE, 190, squash=0.62)


def _draw_grid(canvas: Canvas) -> None:
    """Draw a hex grid over the planet's night side."""
    view = canvas.region(PLANET, RADIUS * 1.1)
    z = (view.z - PLANET) / (RADIUS * 1.03)
    lines, fade = hex_grid(z, RADIUS, 14, 0.05)
    shown = bell(abs(z - (0.3 - 0.2j)), 0.33) + 0.6 * bell(abs(z - (-0.6 + 0.25j)), 0.22)
    view.glow_line(lines, 0.8, rgb("#60D8FF", 0.5), shown * fade)


def background() -> Pictures:
    canvas = backdrop.new_canvas()
    _draw_sky(canvas)
    draw_globe(canvas, worlds.ROSE_GIANT, 1830 + 150j, 28, (-0.9, 0.1, 0.3))
    draw_globe(canvas, worlds.HAVEN, PLANET, RADIUS, (-0.5, -0.8, 0.04), 0.035)
    _draw_grid(canvas)
    draw_rocks(canvas, ROCKS, "#5878C8")
    draw_flare(canvas, SUN, 72, rgb("#FFB860", 1.7))
    canvas.glow(SUN, 280, rgb("#FF9848", 0.3))
    for sprite, (paint, pose) in zip(places.FLEET, FLEET, strict=True):
        # The trail starts under the hull, so that its end stays hidden as the ship sways.
        tail = replace(pose, at=complex(*sprite.at)).place(0, -0.6)
        draw_jet(canvas, tail, tail + (WORMHOLE - tail) * 0.95, pose.size * 0.09, rgb(paint, 1.3))
    yield "backdrop.jpg", post_process(canvas)


def foreground() -> Pictures:
    for sprite, (paint, pose) in zip(places.FLEET, FLEET, strict=True):
        canvas = Canvas(round(pose.size * 3.8), round(pose.size * 3))
        draw_ship(canvas, replace(pose, at=canvas.centre), paint, "#68A8FF", 0.8, paint)
        yield f"{sprite.frames}.png", canvas
    yield "glint.png", backdrop.glint()


def title() -> Pictures:
    canvas = Canvas(*backdrop.TITLE_SIZE)
    chrome = "#FFFFFF #D8ECFF #88B4F0 #3858B0 #C8E0FF #FFE8C8"
    name = backdrop.text_mask(canvas, "HELIOS", 150, 290, 10, 0.2)
    backdrop.extrude(canvas, name, backdrop.gradient(canvas, 50, 255, chrome), "#1C2468", 10, 2.5)
    under = backdrop.text_mask(canvas, "EXPANSE", 342, 118, 62, 0.2)
    backdrop.extrude(
        canvas, under, backdrop.gradient(canvas, 300, 385, "#FFE8A0 #FF9030"), "#501C08", 5, 1.5
    )
    z = canvas.z - (550 + 282j)
    canvas.glow_line(z.imag, 1.6, rgb("#FFB860", 2), smoothstep(540, 100, abs(z.real)))
    draw_flare(canvas, 700 + 282j, 13, rgb("#FFB860", 1.7))
    yield "title.png", canvas
