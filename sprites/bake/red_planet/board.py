"""The background, and the planets, rockets, pieces and effects on the board."""

from itertools import pairwise

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import blur, mix, ramp, rgb, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.globe import draw_globe
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, COPPER, INK, IRON, VERDIGRIS, Paint
from sprites.bake.painting.paths import oval, symmetric
from sprites.bake.red_planet import props
from sprites.bake.red_planet.scenery import draw_cog, draw_sunburst
from sprites.bake.red_planet.worlds import MARS, PHOBOS
from sprites.bake.space import draw_fireball, draw_sparks, gas

BLAST_FRAMES = 10
GLOBE_RADIUS = 0.45  # The globe's radius, as a fraction of its picture's width.


def draw_nebula(canvas: Canvas, seed: int) -> None:
    z = canvas.z / canvas.size.imag
    density = gas(z * 2.4, seed) * 0.62
    verdigris = ramp(density, "#04080A #081418 #0E282C #1C4848 #48806C")
    rust = ramp(density, "#08060A #180E12 #341816 #642C1A #A05828")
    canvas.paint(np.ones_like(density), mix(verdigris, rust, smoothstep(0.5, 1.4, z.real)))


def background() -> Pictures:
    canvas = Canvas(1920, 1080, samples=1)
    draw_nebula(canvas, 11)
    brush, tarnished = Brush(canvas, 0, 10, rim="#301808"), Paint("#0C0604 #20140A #3C2812 #5C4420")
    for x, y, radius, teeth in ((4, 104, 30, 20), (41, 116, 17, 12), (190, 6, 27, 18)):
        draw_cog(brush.at(x, y), radius, teeth, tarnished)
    for orbit in (520, 545, 700, 900):
        canvas.glow_line(abs(canvas.z - (1090 + 490j)) - orbit, 0.9, rgb("#C89040", 0.035))
    yield "backdrop.jpg", canvas


def globes() -> Pictures:
    for name, world, side in (("mars", MARS, 1000), ("phobos", PHOBOS, 300)):
        canvas = Canvas(side, side, 1)
        draw_globe(canvas, world, canvas.centre, side * GLOBE_RADIUS, (-0.45, -0.42, 0.8), 0.024)
        yield f"{name}.png", canvas


def _new_brush(width: float, height: float, scale: float) -> Brush:
    canvas = Canvas(round(width * scale), round(height * scale))
    return Brush(canvas, canvas.centre, scale)


def launchpad() -> Pictures:
    for seats in range(2, 6):
        brush = _new_brush(48 + seats * props.SEAT_PITCH, 48, 5)
        props.draw_rocket(brush.at(0, 0, 1, 90), seats, VERDIGRIS, trim=True)
        yield f"rocket-{seats}.png", brush.canvas

    for tilt in (0, 6, 12, 20):
        brush = _new_brush(128, 56, 5).at(-64, 28)
        _draw_ramp(brush, tilt)
        yield f"ramp-{tilt}.png", brush.canvas

    brush = _new_brush(64, 120, 3)
    props.draw_exhaust(brush, 75)
    z = brush.canvas.z - brush.canvas.centre
    brush.canvas.dim(smoothstep(180, 120, abs(z)) * smoothstep(96, 30, abs(z.real)) ** 2)
    yield "flame.png", brush.canvas

    brush = _new_brush(2.4, 2.4, 50)
    props.draw_puff(brush, 5)
    yield "puff.png", brush.canvas


def _draw_ramp(brush: Brush, tilt: float) -> None:
    """Draw a rail on a truss. It rises to the right from the rocket's tail, at the origin."""
    rise = np.tan(np.radians(tilt))
    posts = [(x, -2.5 - x * rise) for x in range(20, 120, 16)]
    for (x, y), (next_x, _) in pairwise(posts) if tilt else ():
        brush.tube(f"{x},{y:.1f} {next_x},0", 1, IRON)
    for x, y in posts:
        brush.tube(f"{x},{y:.1f} {x},1", 1.9, IRON)
    brush.tube(f"3,{-2.5 - 3 * rise:.1f} 121,{-2.5 - 121 * rise:.1f}", 3, COPPER)
    for x, y in posts:
        brush.ball(x, y, 0.9, BRASS)
    brush.ball(122, -3 - 122 * rise, 2.3, Paint("#A04808 #FFB040 #FFF0C0"))


def pieces() -> Pictures:
    for name, stride in (("astronaut", 0), ("astronaut-left", 22), ("astronaut-right", -22)):
        suit, kit = _new_brush(44, 56, 3), _new_brush(44, 56, 3)
        props.draw_suit(suit, Paint("#383838 #A0A0A0 #F8F8F8 #FFFFFF"), stride)
        props.draw_kit(kit, stride)
        figure = np.maximum(suit.canvas.alpha, kit.canvas.alpha)
        kit.canvas.paint(smoothstep(0.02, 0.2, blur(figure, 3)) * (1 - figure), rgb(INK))
        yield f"{name}.paint.png", suit.canvas
        yield f"{name}.png", kit.canvas

    gems = {"ice": props.ICE, "celerium": props.CELERIUM, "sylvanite": props.SYLVANITE}
    for name, colour in gems.items():
        brush = _new_brush(42, 42, 3)
        props.draw_gem(brush, colour)
        yield f"{name}.png", brush.canvas

    brush = _new_brush(42, 42, 3)
    brush.solid(oval(0, 0, 18), IRON, 3)
    brush.ring(0, 0, 18, 3, BRASS)
    brush.tube("-6,-5 -3,-10 4,-10 6,-4 0,1 0,5", 4, BRASS)
    brush.ball(0, 10.5, 2.5, BRASS)
    yield "unknown.png", brush.canvas

    brush = _new_brush(64, 86, 3.5)
    props.draw_memorial(brush)
    yield "memorial.png", brush.canvas

    canvas = Canvas(240, 360)
    draw_sunburst(canvas, "#140606 #4C1410 #94301C", canvas.centre)
    brush = Brush(canvas, canvas.centre, 4)
    for y in (-30, 30):
        draw_cog(brush.at(0, y), 9, 9, COPPER)
    draw_cog(brush, 24, 16)
    brush.solid(oval(0, 0, 16), Paint("#080404 #180C08 #2C1810"), 2)
    brush.ring(0, 0, 16, 1.6, BRASS)
    yield "back.jpg", canvas


def plaque() -> Pictures:
    """The plaque on which rounds and productions are announced."""
    brush = _new_brush(190, 64, 6)
    for side in brush.both_sides():
        draw_cog(side.at(62, -13), 14, 10, COPPER)
        draw_cog(side.at(71, 4), 20, 14)
    edge = "0,-24! 60,-24! 62,-18 68,-16! 68,16! 62,18 60,24! 0,24"
    brush.solid(symmetric(edge), BRASS, 2)
    face = "0,-20! 57,-20! 59.5,-15 64,-13! 64,13! 59.5,15 57,20! 0,20"
    brush.solid(symmetric(face), Paint("#0C0404 #240A08 #3C120C #5C2014", 0.1), 1.5)
    for x in range(-54, 55, 9):
        for y in (-22, 22):
            brush.ball(x, y, 1, IRON)
    yield "plaque.png", brush.canvas


def blast() -> Pictures:
    for frame in range(BLAST_FRAMES):
        canvas, age = Canvas(288, 288, 1), frame / BLAST_FRAMES
        spread = 1 - (1 - (frame + 0.7) / BLAST_FRAMES) ** 2.6
        draw_fireball(canvas, canvas.centre, 24 + 84 * spread, 9, age)
        draw_sparks(canvas, canvas.centre, 30 + 108 * spread, 5, rgb("#FFB050", 4 * (1 - age)))
        canvas.glow(canvas.centre, 36, rgb("#FFD8A0", 9 * max(0, 1 - age * 3) ** 2))
        canvas.dim(smoothstep(144, 126, abs(canvas.z - canvas.centre)) ** 2)
        yield f"blast-{frame}.png", canvas
