"""The backdrop's pictures: an exalted marble falls towards a crowded island."""

import numpy as np

from sprites.bake import backdrop
from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, ramp, rgb, saturate, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.hexalt import glass, sea
from sprites.bake.hexalt.lighting import draw_shadow
from sprites.bake.hexalt.scenery import Diorama, Hex, hex_centre
from sprites.bake.noise import fractal
from sprites.bake.render import Pose
from sprites.bake.sdf import bezier, hexagon, mirror, path
from sprites.hexalt.backdrop import COMET

SUN = 900 + 130j
RING = (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)
_SHORE = (2, 0), (1, 1), (0, 2), (-1, 2), (-2, 2), (-2, 1), (-2, 0), (-1, -1), (0, -2), (1, -2)
ISLAND: dict[Hex, int] = {
    **dict.fromkeys((*_SHORE, (2, -2), (2, -1), (3, -1), (3, -2), (-3, 1)), 1),
    **dict.fromkeys((*RING, (-2, 0)), 2),
    (0, 0): 3,
}


def _draw_sky(canvas: Canvas, horizon: Field) -> None:
    up = (-horizon).clip(0, None)
    canvas.paint(np.ones_like(up), ramp(up / 380, "#E0F8F8 #90DCF8 #50B4F4 #2888E4"))
    z = (canvas.z.real + 1.7j * canvas.z.imag) / 150
    banks = 0.42 + 0.5 * fractal(canvas.z.real / 330 + 0j, 12, 2)
    body, lit = (fractal(z + shift, 7, 6) for shift in (0, -0.1 - 0.16j))
    cloud = smoothstep(0, 0.07, banks + 0.5 * body - up / 210) * smoothstep(-5, 60, up)
    canvas.paint(cloud, ramp(0.4 + up / 260 + 1.7 * (body - lit), "#A0C8EC #E4F0FC #FFFFFF") * 1.3)
    canvas.glow(SUN, 110, rgb("#FFF0C0", 2.2))


def background() -> Pictures:
    canvas = backdrop.new_canvas(2)
    horizon = canvas.z.imag - 330 - ((canvas.z.real - 1200) / 170) ** 2
    _draw_sky(canvas, horizon)
    scene = Diorama(canvas, ISLAND, Pose(1340 + 660j, 104, 0, 61, 12, perspective=0.3))
    scene.draw_sea(horizon)
    glitter = fractal((canvas.z.real / 9 + 1j * canvas.z.imag / 1.6), 3, 2)
    lane = bell(canvas.z.real - SUN.real, 50 + horizon.clip(0) * 0.7) * bell(horizon, 150)
    canvas.add(saturate(glitter + 0.75 * lane - 0.7) * lane * (horizon > 0), rgb("#FFF4D0", 5))
    scene.draw_boat(2.3 + 6.9j, 2, 60, sunk=1)
    scene.draw_land()
    scene.draw_palm(hex_centre((3, -2)) + 0.1, 1, 1, 2.7)
    core = scene.draw_reactor((-2, 0), 1)
    draw_shadow(canvas, scene.on((0, 0)), 0.5, 0.55)
    domed = scene.on((2, -1))
    scene.draw_marble(domed, 2, size=0.48)
    glass.draw_dome(canvas, domed.at, domed.size * 0.92, 0.48)
    pusher = scene.draw_marble(scene.pose(hex_centre((1, 1)) + 0.2 - 0.2j, 1), 0, size=0.6)
    sea.draw_splash(canvas, scene.pose(hex_centre((2, 1)) + 0.5 - 0.5j, 0), 0.42)
    pushed = scene.draw_marble(scene.pose(hex_centre((2, 1)) + 0.05 - 0.1j, 0), 3, 0.38, 0.6)
    scene.draw_impact((pusher + pushed) / 2, 75)
    scene.draw_trail(bezier(core, 1110 + 50j, complex(*COMET), 160), 88)
    canvas.bloom(18, 0.22)
    text_area = backdrop.text_area(canvas)
    canvas.paint(text_area**0.45 * smoothstep(0, 0.25, text_area) * 0.975, rgb("#032044"))
    yield "backdrop.jpg", canvas


def foreground() -> Pictures:
    for name, radius, seat, exalted in (("marble", 60, 0, False), ("comet", 92, 1, True)):
        canvas = Canvas(radius * 3 + 8, radius * 3 + 8)
        glass.draw_marble(canvas, canvas.centre, radius, seat, exalted=exalted)
        yield f"{name}.png", canvas
    canvas = Canvas(110, 110)
    glass.draw_uranium(canvas, canvas.centre, 18)
    yield "uranium.png", canvas
    scene = Diorama(Canvas(340, 260), {}, Pose(170 + 150j, 84, 0, 61, 12, perspective=0.3))
    scene.draw_marble(scene.draw_boat(0, 3, 70), 3, size=0.5)
    yield "boat.png", scene.canvas
    canvas = Canvas(96, 40)
    z = mirror(canvas.z - (48 + 30j))
    wing = path(z, bezier(0, 16 - 28j, 44 - 12j)) - 3.6 * smoothstep(60, 10, z.real)
    canvas.fill(wing, ramp(z.real / 44, "#FFFFFF #F0F4FC #384860"))
    yield "gull.png", canvas
    yield "glint.png", backdrop.glint()


def title() -> Pictures:
    canvas = Canvas(*backdrop.TITLE_SIZE)
    for step, height in enumerate((330, 352, 330, 352, 330, 352, 330, 352, 330)):
        z = canvas.z - complex(142 + 102 * step, height)
        tile = canvas.coverage(hexagon(z.real + 2.2j * z.imag, 60))
        grass = 3 <= step <= 5
        backdrop.extrude(canvas, tile, rgb("#68C038" if grass else "#E8CC90"), "#7C5424", 12, 2)
    name = backdrop.dilate(canvas, backdrop.text_mask(canvas, "HEXALT", 205, 272, 8), 5)
    backdrop.extrude(canvas, backdrop.dilate(canvas, name, 9), rgb("#FFFFFF"), "#0A5C8C", 14, 2)
    sunny = backdrop.gradient(canvas, 100, 310, "#FFF090 #FFC428 #FF7C14 #E84810")
    backdrop.extrude(canvas, name, sunny, "#8C2C04", 2, 6)
    yield "title.png", canvas
