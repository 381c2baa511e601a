"""The pictures of the eight action cards."""

from dataclasses import replace

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, mix, rgb, saturate, smoothstep, tint
from sprites.bake.globe import Ground, World, draw_globe
from sprites.bake.helios import worlds
from sprites.bake.helios.scenery import RIVAL, draw_colony, draw_rocks, draw_ship, draw_trail, sky
from sprites.bake.noise import fractal
from sprites.bake.relief import GOLD, cast_shadow, emboss
from sprites.bake.render import Pose
from sprites.bake.sdf import bezier, honeycomb, mirror, polar, polygon, segment
from sprites.bake.space import draw_fireball, draw_flare, draw_sparks
from sprites.bake.terrain import Land, draw_land


def aggression() -> Canvas:
    accent, impact = "#FF4038", 300 + 140j
    canvas = sky("#0A0208 #28040E #5C0818 #A01424 #E04038", 11, impact)
    z = canvas.z - impact
    rush = smoothstep(0.15, 0.7, fractal(z / abs(z) * 22 + z / 400, 1, 2))
    canvas.add(rush * smoothstep(40, 260, abs(z)), rgb(accent, 0.3))
    draw_ship(canvas, Pose(352 + 142j, 84, 24, 15, roll=-12), RIVAL, accent, 0.8)
    draw_ship(canvas, Pose(196 + 158j, 116, -8, 46, 92), "#E8283C", accent, jet="#FF9050")
    canvas.glow_line(
        abs(z.real * 2.6 + 1j * z.imag) - 84, 1.6, rgb("#FFB090"), smoothstep(10, -30, z.real)
    )
    draw_sparks(canvas, impact, 105, 2, rgb("#FFC070", 3), 60)
    draw_flare(canvas, impact + 8, 26, rgb("#FF9860", 1.4))
    return canvas


def blast() -> Canvas:
    accent, target = "#FF9030", 330 + 122j
    canvas = sky("#08040A #240E08 #58240A #9C4C10 #E08830", 23, target)
    gunner = Pose(164 + 180j, 96, 0, 52, 60, -8)
    draw_ship(canvas, Pose(378 + 108j, 66, 48, 15, roll=-15), RIVAL, accent, 0)
    draw_fireball(canvas, target, 42, 5, 0.2)
    draw_ship(canvas, gunner, "#F27A28", accent, 1.1)
    for side in -0.85, 0.85:
        muzzle = gunner.place(side, 0.16)
        canvas.glow_line(segment(canvas.z, muzzle, target), 2.6, rgb(accent, 4))
        canvas.glow(muzzle, 12, rgb("#FFC880", 4))
    draw_sparks(canvas, target, 110, 4, rgb("#FFB858", 3))
    draw_flare(canvas, target, 17, rgb(accent))
    return canvas


def deploy() -> Canvas:
    accent, hatch, site = "#78C8FF", 256 + 104j, 256 + 238j
    canvas = sky("#040C24 #0A2858 #14508C #3088C8 #80C8F0", 31, 200 + 220j)
    draw_globe(canvas, worlds.OCEAN, 256 + 640j, 450, (-0.3, -0.85, 0.3), 0.035)
    z = canvas.z - hatch
    cone = abs(z.real) / (10 + 0.42 * abs(z.imag))
    ground = abs((canvas.z - site).real + 4j * (canvas.z - site).imag)
    beam = smoothstep(1, 0.9, cone) * (0.3 + cone**4) * smoothstep(0, 20, z.imag)
    canvas.add(beam * smoothstep(160, 120, z.imag), rgb(accent, 0.7))
    for radius in 38, 68:
        canvas.glow_line(ground - radius, 3, rgb("#C0F0FF", 1.6))
    draw_colony(canvas, 256 + 192j, 38, "#56B4E9", accent)
    draw_ship(canvas, Pose(hatch, 104, -6, 64, 112), "#56B4E9", accent)
    return canvas


def invasion() -> Canvas:
    accent, home, target = "#FF5884", 138 + 160j, 362 + 162j
    canvas = sky("#0C0312 #2C0826 #601038 #A02858 #E06080", 47, 320 + 130j)
    draw_globe(canvas, replace(worlds.ROSE_GIANT, rings=""), 112 + 282j, 104)
    draw_globe(canvas, replace(worlds.MOON, air=accent, haze=1), 384 + 296j, 116)
    draw_colony(canvas, home, 44, "#FF4870", accent, 10)
    draw_colony(canvas, target, 40, RIVAL, accent, -10)
    z = (canvas.z - target) / 70
    dome = canvas.coverage((abs(z) - 1) * 70) * smoothstep(0.6, 0.2, z.imag)
    cells = bell(honeycomb(z * (1 + 0.4 * abs(z) ** 4), 0.2), 0.018)
    canvas.add(
        dome * (abs(z) ** 10 + cells * (0.1 + bell(abs(z + 0.7 + 0.7j), 0.7))), rgb("#FFA8C8", 0.8)
    )
    for degrees, lift in (-168, 95), (-138, 30), (-104, -25):
        hit = target + polar(degrees, 68)
        draw_trail(canvas, bezier(home + 14 - 34j, complex(235, lift), hit), 3.4, rgb(accent, 4))
        draw_sparks(canvas, hit, 32, -degrees, rgb("#FFD0B0", 2), 12)
        draw_flare(canvas, hit, 13, rgb(accent, 1.5))
    return canvas


def maneuver() -> Canvas:
    accent = "#38F0D8"
    canvas = sky("#020C14 #04282F #085458 #149488 #70E8D0", 52, 330 + 110j)
    draw_rocks(canvas, [(60 + 200j, 15), (250 + 44j, 13), (452 + 62j, 18), (286 + 250j, 9)], accent)
    pose = Pose(334 + 134j, 98, 62, 18, roll=38)
    for x in -0.15, 0.15:
        root = pose.place(x, -1)
        bend = bezier(190 + 64j, 30 + 110j + x * 60, 104 + 186j + x * 30j)
        sweep = bezier(bend[-1], 156 + 232j + x * 70j, root)
        draw_trail(canvas, bend + sweep[1:], 5, rgb(accent, 2.2))
    draw_rocks(canvas, [(172 + 138j, 40), (446 + 244j, 46), (30 + 40j, 30)], accent)
    draw_ship(canvas, pose, "#1CC8B8", accent, 0.6, accent)
    return canvas


def _half_terraformed(p: Field) -> Ground:
    """Return the surface of a moon that is half terraformed, with a glowing boundary."""
    alive, dead = worlds.JUNGLE.ground(p), worlds.MOON.ground(p)
    assert alive.cloud is not None
    front = p[..., 0] - 0.1 + 0.14 * fractal(p * 4, 3)
    grown = smoothstep(0.02, -0.02, front)
    grid = bell(honeycomb(p[..., 0] + 1j * p[..., 1], 0.09), 0.008) * bell(front - 0.12, 0.2)
    return Ground(
        mix(dead.colour * rgb("#E0C0A0"), alive.colour * 1.3, grown),
        dead.height,
        cloud=alive.cloud * smoothstep(0, -0.3, front) * 0.7,
        glow=tint(2 * bell(front, 0.025) + grid, rgb("#98FF78", 1.2)),
    )


def terraform() -> Canvas:
    accent = "#70F080"
    canvas = sky("#020A0A #06240F #10501E #2C8C38 #98E070", 64, 190 + 110j)
    draw_flare(canvas, 112 + 76j, 22, rgb("#D8FFA0"))
    draw_globe(canvas, World(_half_terraformed, accent, lean=12), 256 + 184j, 96, air_depth=0.1)
    canvas.glow(256 + 96j, 26, rgb(accent, 1.2))
    draw_colony(canvas, 256 + 82j, 32, "#78E898", accent)
    return canvas


def training() -> Canvas:
    accent = "#FFA060"
    canvas = sky("#1C0C28 #502038 #A84440 #F08048 #FFD888", 75, 256 + 230j)
    draw_land(canvas, Land("#301420 #7C3830 #C87048", "#F08850", 0.9, horizon=0.72), 3)
    for at, size in (126 + 142j, 54), (386 + 142j, 54):
        draw_ship(
            canvas,
            Pose(at, size, 0, 15, roll=(at.real - 256) / 7),
            "#FF7058",
            accent,
            2.4,
            "#FFD080",
        )
    for level in 54, 100, 146:
        z = mirror(canvas.z - complex(256, level))
        chevron = polygon(z, [0, 72 + 50j, 72 + 86j, 36j, -9 + 18j])
        cast_shadow(canvas, chevron, 4)
        emboss(canvas, chevron, GOLD, 7)
    draw_flare(canvas, 256 + 55j, 11, rgb("#FFE0A0"))
    return canvas


def research() -> Canvas:
    accent = "#48DCFF"
    canvas = sky("#04041C #0C1048 #1C2484 #2850C0 #48B0F0", 86)
    z = canvas.z - canvas.centre
    below = (z.imag - 10).clip(1, None)
    floor = honeycomb((z.real + 420j) / below, 0.42)
    canvas.glow_line(
        floor * below, 1.6, rgb(accent, 0.35), smoothstep(30, 130, below) * bell(z.real, 230)
    )
    canvas.glow(canvas.centre, 62, rgb(accent, 0.9))
    draw_globe(canvas, replace(worlds.CRYSTAL, air=accent, haze=3), canvas.centre, 34)
    for degrees, phase in (0, 20), (56, 150), (124, 200):
        local = z * polar(-degrees)
        circle = local.real / 112 + 1j * local.imag / 38
        distance = (abs(circle) - 1) * abs(circle) / abs(circle.real / 112 + 1j * circle.imag / 38)
        wake = np.angle(circle * polar(180 - phase)) / np.pi / 2 + 0.5
        hidden = (local.imag < 0) & (abs(z) < 34)
        canvas.glow_line(distance, 2, rgb(accent, 2.6), saturate(0.16 + wake**3) * ~hidden)
        spot = polar(phase)
        electron = complex(spot.real * 112, spot.imag * 38) * polar(degrees)
        canvas.glow(canvas.centre + electron, 10, rgb("#A8F0FF", 7))
    draw_flare(canvas, canvas.centre, 20, rgb(accent))
    return canvas


CARDS = aggression, blast, deploy, invasion, maneuver, terraform, training, research
