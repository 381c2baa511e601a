"""The tiles and pieces on the board, and the sea around it."""

from dataclasses import replace

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import GAMMA, bell, mix, ramp, rgb, saturate, smoothstep, tint
from sprites.bake.files import Pictures
from sprites.bake.hexalt import glass, land, models, sea
from sprites.bake.hexalt.lighting import (
    SEAT_PAINTS,
    WHITE,
    LitModel,
    draw_shadow,
    frames,
    on_ground,
    piece_pose,
)
from sprites.bake.noise import fractal, warp
from sprites.bake.sdf import hexagon, leaf, polygon, union
from sprites.hexalt import measures

SEATS = range(len(SEAT_PAINTS))


def _strip(side: int, count: int, samples: int = 2) -> Canvas:
    return Canvas(side * count, side, samples)


def _fix_translucency(canvas: Canvas) -> Canvas:
    """Darken translucent pixels. The app blends in gamma space, where they would look milky."""
    canvas.dim(canvas.alpha ** (GAMMA - 1))
    return canvas


def water() -> Pictures:
    for frame, sunlight in enumerate(sea.caustics(640, 448, measures.WATER_FRAMES)):
        canvas = Canvas(640, 448, samples=1)
        shade = 1 - np.exp(-0.3 * sunlight.clip(0, None))
        canvas.paint(np.ones_like(shade), ramp(shade, sea.WATER))
        yield f"water-{frame}.jpg", canvas


def background() -> Pictures:
    """The open sea with sunken reefs. It is darker at the sides, where text is drawn."""
    canvas = Canvas(1600, 900, samples=1)
    z = (canvas.z - canvas.centre) / 450
    bed = fractal(warp(z.real * 1.6 + 2.2j * z.imag, 3, 0.5), 11, 6, 0.58)
    depth = abs(z.real * 0.62 + 0.55j * z.imag) + 0.2 * bed
    depth += 0.3 * bell(abs(z - (-1.7 - 1j)), 0.55)
    colour = ramp(depth / 1.35, "#14A8C8 #0C98C4 #087CB4 #065A98 #053C74 #04244C")
    canvas.paint(np.ones_like(bed), tint(1 - 0.28 * smoothstep(0.12, 0.3, bed), colour))
    yield "deep.jpg", canvas


def shore() -> Pictures:
    strip = _strip(192, 24, samples=1)
    for index, frame in enumerate(frames(strip)):
        z = on_ground(frame, piece_pose(frame, measures.SURF_WIDTH))
        offshore = np.maximum(hexagon(z, 0.98), abs(z) - 0.97)
        frame.paint(sea.surf(z, offshore, index / 24) * (offshore > -0.1), sea.FOAM)
    yield "surf.png", strip
    canvas = Canvas(256, 256, samples=1)
    z = on_ground(canvas, piece_pose(canvas, measures.SURF_WIDTH * 1.25))
    canvas.paint(0.16 * smoothstep(1.95, 0.8, abs(z) + 0.2 * fractal(z * 2, 1, 3)), sea.SHALLOWS)
    yield "shallows.png", _fix_translucency(canvas)


def splash() -> Pictures:
    strip = _strip(224, 20, samples=1)
    for index, frame in enumerate(frames(strip)):
        sea.draw_splash(frame, piece_pose(frame, measures.SPLASH_WIDTH), (index + 0.7) / 20)
    yield "splash.png", strip


def tiles() -> Pictures:
    for level in (1, 2, 3):
        strip = _strip(288, measures.TILE_KINDS)
        for kind, frame in enumerate(frames(strip)):
            lit = LitModel(frame, [land.prism("tile")], piece_pose(frame), 0.04)
            shown = lit.mask > 0
            lit.light[shown] *= land.terrain(lit.point[shown], level, kind + 3 * level)
            lit.view.paint(lit.mask, lit.light)
        yield f"tile-{level}.png", strip


def marbles() -> Pictures:
    def ball(canvas: Canvas) -> glass.Ball:
        return glass.Ball(canvas, piece_pose(canvas).at, 64)

    for seat in SEATS:
        ball(canvas := Canvas(192, 192)).draw_body(glass.SEAT_GLASS[seat])
        yield f"marble-{seat}.png", canvas
    strip = _strip(192, 16, samples=1)
    for index, frame in enumerate(frames(strip)):
        ball(frame).draw_twist(index * 360 / 16)
    yield "marble-twist.png", _fix_translucency(strip)
    ball(canvas := Canvas(192, 192)).draw_gloss()
    yield "marble-gloss.png", _fix_translucency(canvas)
    ball(canvas := Canvas(192, 192)).draw_crown()
    yield "marble-crown.png", canvas
    glass.draw_uranium(canvas := Canvas(192, 192), canvas.centre, 64)
    yield "uranium.png", canvas
    pose = piece_pose(canvas := Canvas(288, 288))
    glass.draw_dome(canvas, pose.at, pose.size * 0.76, measures.SQUASH * 0.8)
    yield "dome.png", _fix_translucency(canvas)


def boats() -> Pictures:
    """Each seat gets a strip of headings, clockwise from straight up, and a strip of sinking."""
    turning = [(360 * index / measures.HEADINGS, 0.0) for index in range(measures.HEADINGS)]
    sinking = [(measures.WRECK_HEADING, (index + 1) / 8) for index in range(8)]
    for name, poses in (("boat", turning), ("wreck", sinking)):
        strips = [_strip(192, len(poses)) for _ in SEATS]
        for (yaw, sunk), *views in zip(poses, *map(frames, strips), strict=True):
            models.draw_boats(dict(enumerate(views)), piece_pose(views[0], yaw=yaw), sunk)
        for seat in SEATS:
            yield f"{name}-{seat}.png", strips[seat]


def reactors() -> Pictures:
    canvases = {seat: Canvas(288, 288) for seat in SEATS}
    for canvas in canvases.values():
        draw_shadow(canvas, piece_pose(canvas), 0.66)
    models.draw_reactors(canvases, piece_pose(canvases[0]))
    for seat, canvas in canvases.items():
        yield f"reactor-{seat}.png", canvas


def palms() -> Pictures:
    """The palms are small enough to fit in the corner of a tile."""
    strip = _strip(256, measures.PALM_KINDS)
    for kind, frame in enumerate(frames(strip)):
        pose = piece_pose(frame, measures.PALM_WIDTH)
        trunk = replace(pose, size=pose.size * (0.5 + 0.04 * kind), pitch=54)
        draw_shadow(frame, trunk, 0.42, 0.3)
        models.draw_palm(frame, trunk, kind)
    yield "palms.png", strip


def decorations() -> Pictures:
    """Islets, fish and a puff of smoke. The islets are round so as not to look like tiles."""
    for seed in range(2):
        pose = piece_pose(canvas := Canvas(448, 448), measures.ISLET_WIDTH)
        z = on_ground(canvas, pose)
        offshore = abs(z.real * 0.85 + 1.1j * z.imag) - 0.85 + 0.4 * fractal(z * 0.9, seed + 4, 3)
        reef = smoothstep(1.05, -0.1, offshore) ** 2 * smoothstep(2.2, 1.8, abs(z))
        canvas.paint(0.8 * reef, sea.SHALLOWS)
        canvas.paint(sea.surf(z, offshore, 0.5), sea.FOAM)
        sand = ramp(0.2 - 2.6 * offshore + 0.25 * fractal(z * 14, 2, 3), "#C8A870 #F0D8A0 #FCECC4")
        scrub = fractal(z * 7, seed, 4)
        green = ramp(0.5 + 1.2 * scrub, "#286828 #58A038 #98C850")
        canvas.fill(
            offshore * pose.size, mix(sand, green, smoothstep(-0.4, -0.46, offshore + scrub / 5))
        )
        for tree, (at, size) in enumerate(((0.3 - 0.14j, 1.05), (-0.35 + 0.05j, 1.3))):
            trunk = replace(pose, at=pose.at + at * pose.size, size=pose.size * size, pitch=54)
            draw_shadow(canvas, trunk, 0.35, 0.3)
            models.draw_palm(canvas, trunk, 2 * seed + tree)
        yield f"islet-{seed}.png", canvas

    strip = _strip(96, 8)
    for index, frame in enumerate(frames(strip)):
        z = (frame.z - piece_pose(frame).at) / 44
        z = z + 0.13j * np.sin(3 * z.real + index * np.pi / 4) * saturate(0.6 - z.real)
        fish = union(leaf(z, -0.6, 0.9, 0.42), polygon(z, [-0.4, -0.95 - 0.3j, -0.8, -0.95 + 0.3j]))
        frame.paint(smoothstep(0.05, -0.07, fish), rgb("#04385C"))
    yield "fish.png", strip

    canvas = Canvas(128, 128, samples=1)
    z = (canvas.z - canvas.centre) / 64
    billow = fractal(z * 2.5, 6, 4)
    shade = 1.5 - 0.5 * (z.real + z.imag) + 0.7 * billow
    canvas.paint(smoothstep(0.85, 0.3, abs(z) + 0.4 * billow), tint(shade, WHITE))
    yield "puff.png", _fix_translucency(canvas)
