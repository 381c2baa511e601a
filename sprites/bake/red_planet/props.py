"""Objects that appear both on the board and in the illustrations."""

import numpy as np

from sprites.bake.fields import ramp, rgb, smoothstep
from sprites.bake.noise import fractal
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, COPPER, GLASS, INK, IRON, LEATHER, Paint, matte
from sprites.bake.painting.paths import box, oval, spline, symmetric
from sprites.bake.space import draw_jet

SEAT_PITCH = 20
ENAMEL = matte("#B02C20", 0.35)
STONE = Paint("#14121C #4C4854 #98908C #E0D8C8", rough=0.12, grain=0.3 + 0.3j)
SMOKE = "#2C1410 #7C4838 #D8A078 #FFECD0"
ICE, CELERIUM, SYLVANITE = "#8CDCFF", "#58E878", "#D068FF"


def draw_rocket(brush: Brush, seats: int, hull: Paint = COPPER, *, trim: bool = False) -> None:
    """Draw a rocket centred on its portholes. It is 60 units wide, or 48 with `trim` fins."""
    half = seats * SEAT_PITCH / 2
    nose, tail = brush.at(0, -half), brush.at(0, half)
    tail.solid(symmetric("0,2 6,2! 7,9 11,17! 0,18"), IRON, 3)
    edge, root = "14,-22 23,-12 28,4 26,20", "21,7 10,2!"
    if trim:
        edge, root = "16,-22 20.5,-10 22.6,6 21,22", "16,10 10,2!"
    for side in tail.both_sides():
        side.solid(f"12,-24! {edge.partition(' ')[2]}! {root}", ENAMEL, 2)
        side.tube(edge, 1.3, BRASS)
        side.solid(oval(21 if trim else 26, 22 if trim else 21, 2.6, 1.4), BRASS, 1)
    nose.tube("0,-16 0,-22", 1.4, BRASS)
    nose.ball(0, -22, 1.5, BRASS)
    body = f"0,{-half - 6} 14,{-half - 2}! 18,{-half * 0.4} 17.5,{half * 0.5} 12.5,{half + 5}! "
    brush.solid(symmetric(f"{body}0,{half + 7}"), hull, 8)
    for seat in range(1, seats):
        _draw_seam(brush.at(0, seat * SEAT_PITCH - half), 17.2)
    nose.solid(symmetric("0,-19! 8,-12 14.4,-2! 0,-1"), ENAMEL, 5)
    for band, extent in ((nose.at(0, -2), 14.6), (tail.at(0, 3), 13.6)):
        band.tube(f"{-extent},0 0,1 {extent},0", 3.2, BRASS)
        for x in np.linspace(2 - extent, extent - 2, 7):
            band.ball(x, 1 - (x / extent) ** 2, 0.7, IRON)
    for seat in range(seats):
        draw_porthole(brush.at(0, (seat + 0.5) * SEAT_PITCH - half))


def _draw_seam(brush: Brush, extent: float) -> None:
    brush.line(f"{-extent},-0.5 0,0.8 {extent},-0.5", 0.6, opacity=0.8)
    for side in brush.both_sides():
        for x in (8, 12, 15.4):
            for y in (-1.6, 2):
                side.ball(x, y - x / 20, 0.65, BRASS)


def draw_porthole(brush: Brush) -> None:
    brush.solid(oval(0, 0, 8.6), Paint("#04080C #081820 #102C38 #285868", 0.2, rough=0), 4)
    brush.line("-6,-1 -4.4,-4.4 -1,-6", 0.9, "#B8E8F8", 0.45)
    brush.ring(0, 0, 8.9, 1.8, BRASS)


def draw_exhaust(brush: Brush, length: float) -> None:
    root, tip = brush.place(0), brush.place(1j * length)
    draw_jet(brush.canvas, root, tip, 10 * abs(brush.step), rgb("#FF8828", 3))


def draw_puff(brush: Brush, seed: int, colours: str = SMOKE) -> None:
    """Draw a puff of smoke with a radius of one."""
    view = brush.canvas.region(brush.origin, abs(brush.step) * 1.2)
    z = (view.z - brush.origin) / abs(brush.step)
    billows, lit = (-fractal(at * 1.8, seed, 4, ridged=True) for at in (z, z - 0.06 - 0.08j))
    colour = ramp(0.62 + 0.5 * (billows - lit) - 0.22 * (z.real + z.imag), colours)
    view.paint(smoothstep(0.95, 0.6, abs(z) - 0.22 * billows) * 0.9, colour)


def draw_smoke(brush: Brush, line: str, first: float, last: float, colours: str = SMOKE) -> None:
    """Draw puffs of smoke along a line, growing from radius `first` to `last`."""
    points, rng = spline(line, closed=False), np.random.default_rng(1)
    for seed, size in reversed([*enumerate(np.linspace(first, last, len(points)))]):
        x, y = rng.normal((points[seed].real, points[seed].imag), size * 0.3)
        draw_puff(brush.at(x, y, size), seed, colours)


def draw_suit(brush: Brush, suit: Paint, stride: float = 0) -> None:
    """Draw the suit of an astronaut, who extends from y = -26 to 26."""
    for side, swing in zip(brush.both_sides(), (stride, -stride), strict=True):
        side.at(5, 11, 1, swing).solid("-4.4,0! 4.6,0! 4.6,11! -4,11!", suit, 3)
        side.at(9, -1, 1, -28 - swing).solid("-3,-2 3,-3 4,9! -3.4,9!", suit, 2.6)
    brush.solid(symmetric("0,-5 9,-4 11,6 9.6,15 0,16"), suit, 5)
    brush.ball(0, -14, 11, suit)


def draw_kit(brush: Brush, stride: float = 0) -> None:
    """Draw the boots, gloves and brass fittings that go over the suit."""
    for side, swing in zip(brush.both_sides(), (stride, -stride), strict=True):
        side.at(5, 11, 1, swing).solid("-4.4,9! 4.6,9! 7.4,12 7,14.6! -4.4,14.6!", LEATHER, 2)
        side.at(9, -1, 1, -28 - swing).ball(0.3, 10.4, 3.3, LEATHER)
        side.solid(oval(11, -14, 2.2, 4), BRASS, 1.5)
    brush.tube("-9,-5.4 0,-3 9,-5.4", 2.8, BRASS)
    brush.solid(box(-2.4, -26.4, 2.4, -23), BRASS, 1.5)
    brush.ball(0.6, -13.4, 6.6, GLASS)
    brush.ring(0.6, -13.4, 6.8, 1.9, BRASS)


def draw_astronaut(brush: Brush, colour: str, stride: float = 0) -> None:
    draw_suit(brush, matte(colour), stride)
    draw_kit(brush, stride)


def draw_gem(brush: Brush, colour: str) -> None:
    """Draw a resource, within a radius of 20. Each has its own shape as well as its own colour."""
    facets = {
        ICE: (
            ("0,-17! 16,-9! 0,-1! -16,-9!", 1.0),
            ("-16,-9! 0,-1! 0,18! -16,9!", 0.6),
            ("16,-9! 0,-1! 0,18! 16,9!", 0.2),
        ),
        CELERIUM: (
            ("-17,-9! -8,-5! -2,17! -9,17! -17,0!", 0.5),
            ("17,-6! 17,3! 9,17! 2,17! 9,-2!", 0.2),
            ("0,-20! -7,-10! -5,18! 0,19!", 1.0),
            ("0,-20! 7,-10! 5,18! 0,19!", 0.4),
        ),
        SYLVANITE: (
            ("-19,-4! -7,-4! 0,19!", 0.55),
            ("19,-4! 7,-4! 0,19!", 0.05),
            ("-7,-4! 7,-4! 0,19!", 0.35),
            ("-19,-4! -10,-15! -4,-15! -7,-4!", 0.85),
            ("19,-4! 10,-15! 4,-15! 7,-4!", 0.4),
            ("-7,-4! -4,-15! 4,-15! 7,-4!", 1.0),
        ),
    }
    _, shade, plain, _ = matte(colour).colours.split()
    for outline, light in facets[colour]:
        brush.solid(outline, Paint(f"{shade} {shade} {plain} {plain} #FFFFFF", 0.5), 0.9, shadow=0)
        brush.flat(outline, *(("#FFFFFF", light - 0.6) if light > 0.6 else (INK, 0.7 - light)))
    brush.glow(-5, -10, 3, "#FFFFFF", 1.2)


def draw_memorial(brush: Brush) -> None:
    """Draw an empty helmet in a wreath, on a plinth. It extends from y = -40 to 40."""
    brush.solid(symmetric("0,-6 13,-6! 16,28! 0,28"), STONE, 2)
    for half, top in ((18, -10), (21, 26), (28, 33)):
        brush.solid(box(-half, top, half, top + 7), STONE, 1.4)
    brush.solid(box(-9, 3, 9, 20), BRASS, 1)
    for y in (7.5, 11.5, 15.5):
        brush.line(f"-6,{y} 6,{y}", 1, opacity=0.7)
    for side in brush.at(0, -24).both_sides():
        for angle in range(50, -70, -17):
            leaf = side.at(0, 0, 1, angle).at(17, 0, 1, 20)
            leaf.solid("0,4! 2.6,-1 0,-7! -2.6,-1", matte("#78A050", 0.2), 1.2, shadow=0.2)
    brush.solid(oval(0, -11, 11, 3), COPPER, 1.5)
    brush.ball(0, -23, 12, BRASS)
    brush.at(0, -23, 0.78).ball(0, 0, 9, IRON)
    brush.ring(0, -23, 7.4, 1.8, COPPER)
