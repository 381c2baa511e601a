"""The man-made subjects of event cards. Each stands on y = 30, within about 40 of the origin."""

import numpy as np

from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import (
    BRASS,
    COPPER,
    GLASS,
    INK,
    IRON,
    IVORY,
    VERDIGRIS,
    WOOD,
    matte,
)
from sprites.bake.painting.paths import box, oval, ribbon, symmetric
from sprites.bake.red_planet import props
from sprites.bake.red_planet.props import CELERIUM, ENAMEL, ICE, SYLVANITE
from sprites.bake.red_planet.scenery import draw_cog
from sprites.bake.sdf import polar

SUITS = "#56B4E9", "#F26D28", "#2BC796", "#D982BD", "#F0E442", "#CDD2E1"


def flag(brush: Brush) -> None:
    brush.solid("7,-33! 20,-36 32,-30 45,-33! 43,-12! 31,-9 19,-14 7,-12!", ENAMEL, 4)
    draw_cog(brush.at(25, -22), 7, 9)
    brush.tube("6,32 6,-36", 2, BRASS)
    props.draw_astronaut(brush.at(-12, 8), SUITS[0])


def crown(brush: Brush) -> None:
    brush.solid(oval(0, 26, 38, 8), matte("#482878", 0.1), 5)
    brush.solid(oval(0, -4, 25, 21), matte("#B02030"), 8)
    brush.solid(symmetric("0,-26! 8,-3! 16,-20! 21,0! 33,-15! 25,21! 0,24"), BRASS, 3)
    brush.tube("-25,19 0,22 25,19", 6, IVORY)
    for x, y in ((0, -27), (-16, -21), (16, -21), (-33, -16), (33, -16)):
        brush.ball(x, y, 3, IVORY)
    for x, colour in ((-15, ICE), (0, SYLVANITE), (15, CELERIUM)):
        props.draw_gem(brush.at(x, 8, 0.32), colour)


def observatory(brush: Brush) -> None:
    tube = brush.at(2, -4, 1, 52)
    for half, top in ((4, -24), (5.5, -38), (7, -46)):
        tube.solid(box(-half, top, half, top + (26 if half < 6 else 9)), BRASS, half * 0.7)
    brush.solid("-26,10! -20,-9 0,-18! 2,-4! 16,-10! 24,0 26,10!", VERDIGRIS, 7)
    brush.solid(box(-27, 9, 27, 32), props.STONE, 2)
    _draw_windows(brush, (-17, 0, 17), 21)


def _draw_windows(brush: Brush, places: tuple[float, ...], y: float) -> None:
    for x in places:
        brush.at(x, y).solid("-3,5! -3,-2 0,-5 3,-2 3,5!", matte("#FFD070"), 0.5)
        brush.glow(x, y, 4, "#FFB040", 0.6)


def memorial(brush: Brush) -> None:
    props.draw_memorial(brush.at(0, 0, 0.9))
    for x in (-40, -32, 33, 42):
        brush.solid(box(x - 1.6, 20 + x % 5, x + 1.6, 35), IVORY, 1.2)
        brush.glow(x, 17 + x % 5, 3, "#FFB040", 4)


def ice_wagon(brush: Brush) -> None:
    for x, y, angle in ((0, -20, 8), (-17, -8, -14), (17, -8, 20)):
        props.draw_gem(brush.at(x, y, 0.8, angle), ICE)
    brush.solid("-34,-3! 34,-3! 27,22! -27,22!", COPPER, 2)
    brush.tube("-35,-2 35,-2", 4, IRON)
    _draw_wheels(brush, (-17, 17), 8)


def _draw_wheels(brush: Brush, places: tuple[float, ...], radius: float) -> None:
    brush.tube("-75,32 75,32", 2.6, IRON)
    for x in places:
        draw_cog(brush.at(x, 31 - radius), radius, 16)


def mine(brush: Brush) -> None:
    for line in ("-28,32 -12,-20", "4,32 -12,-20", "-23,14 -1,14", "-23,14 -6,-2! -18,-2"):
        brush.tube(line, 3, WOOD)
    brush.line("-2,-28 30,14", 1.2)
    draw_cog(brush.at(-12, -21), 14, 20)
    brush.glow(28, 16, 18, CELERIUM, 0.8)
    for x, y, size in ((29, 14, 1), (-42, 25, 0.5), (48, 26, 0.4)):
        props.draw_gem(brush.at(x, y, size), CELERIUM)


def strongbox(brush: Brush) -> None:
    brush.solid("-30,2! -33,-22 -24,-31 24,-31 33,-22 30,2!", matte("#4C2418"), 3)
    brush.glow(0, -8, 18, SYLVANITE, 1.4)
    for x, y, angle in ((-17, -3, -25), (17, -3, 22), (0, -10, 0)):
        props.draw_gem(brush.at(x, y, 0.75, angle), SYLVANITE)
    brush.solid(box(-32, 1, 32, 32), WOOD, 2)
    for line in ("-23,1 -23,32", "23,1 23,32", "-33,2 33,2"):
        brush.tube(line, 4.4, BRASS)
    draw_cog(brush.at(0, 14), 7, 8)


def scales(brush: Brush) -> None:
    brush.solid(symmetric("0,-30 2,-28! 3,22 15,29 16,33! 0,33"), BRASS, 2)
    for x, y, colour in ((-30, -22, SYLVANITE), (30, -30, ICE)):
        pan = brush.at(x, y)
        pan.tube("-14,34 0,0! 14,34", 0.9, BRASS)
        props.draw_gem(pan.at(0, 26, 0.55), colour)
        pan.solid("-16,34! 16,34! 8,40 -8,40", BRASS, 2)
    brush.tube("-32,-22 0,-28 32,-30", 3, BRASS)
    props.draw_gem(brush.at(0, -28, 0.4), CELERIUM)


def chart(brush: Brush) -> None:
    sheet = brush.at(0, 0, 1, -5)
    sheet.solid(box(-44, -28, 44, 28), matte("#E4CC98"), 1.5)
    for x in (-20, 20):
        sheet.flat(oval(x, 0, 19.6), INK)
        sheet.flat(oval(x, 0, 19), "#CC7040")
        for side in sheet.at(x, 0).both_sides():
            side.line("0,-19 9,-8 9,8 0,19", 0.5, opacity=0.6)
        for y in (-8, 0, 8):
            sheet.line(f"{x - 18},{y} {x + 18},{y}", 0.5, opacity=0.6)
    for side in sheet.both_sides():
        side.tube("45,-32 45,32", 6, IVORY)
    for suit, (x, y) in zip(SUITS, ((-27, -4), (-13, 10), (12, -6), (26, 9)), strict=False):
        sheet.tube(f"{x},{y} {x + 2},{y - 9}", 1, IRON)
        sheet.ball(x + 2, y - 10, 3.4, matte(suit, 0.6))


def domes(brush: Brush) -> None:
    brush.tube("26,20 26,-16", 5, COPPER)
    props.draw_smoke(brush, "26,-19 34,-28 52,-32", 3, 9)
    for x, size in ((-36, 0.62), (38, 0.55), (0, 1.1)):
        dome = brush.at(x, 32, size)
        dome.solid("-26,-12! -19,-33 0,-43 19,-33 26,-12!", GLASS, 9)
        for side in dome.both_sides():
            side.tube("0,-43 19,-33 26,-12", 1.4, BRASS)
            side.tube("0,-43 8,-31 10,-12", 1.2, BRASS)
        dome.ball(0, -45, 2.6, BRASS)
        dome.solid(box(-28, -14, 28, 0), COPPER, 2)
        _draw_windows(dome, (-18, -6, 6, 18), -7)


def railway(brush: Brush) -> None:
    props.draw_smoke(brush, "22,-23 6,-31 -44,-32", 4, 12)
    brush.solid("19,0! 19,-12! 15,-21! 30,-21! 26,-12! 26,0!", IRON, 2)
    brush.ball(2, -5, 6, BRASS)
    brush.solid("-16,-5! 31,-5! 35,6 31,17! -16,17!", VERDIGRIS, 7)
    for x in (-6, 10, 27):
        brush.tube(f"{x},-5 {x},17", 1.8, BRASS)
    brush.solid(box(-38, -15, -15, 20), ENAMEL, 2)
    brush.tube("-42,-16 -11,-16", 3.4, IRON)
    brush.solid("30,17! 46,30! 30,30!", ENAMEL, 1.5)
    _draw_windows(brush, (-31, -22), -4)
    _draw_wheels(brush, (-25, -3, 19), 10)
    brush.tube("-25,24 19,24", 2, IRON)
    brush.glow(36, 2, 6, "#FFE0A0", 3)


def stowaway(brush: Brush) -> None:
    props.draw_astronaut(brush.at(0, 1, 1.15, 6), SUITS[3])
    brush.at(0, -31, 1, -9).solid(box(-31, -3, 31, 3), WOOD, 1.5)
    for y in (0, 11, 22):
        brush.solid(box(-30, y, 30, y + 11), WOOD, 1)
    for line in ("-26,30 26,3", "-27,0 -27,33", "27,0 27,33"):
        brush.solid(ribbon(line, 6), WOOD, 1)


def telegram(brush: Brush) -> None:
    letter = brush.at(0, 0, 1, -8)
    letter.solid(box(-39, -24, 39, 24), IVORY, 1.5)
    letter.line("-39,24 0,-4! 39,24", 0.6, opacity=0.5)
    letter.solid("-39,-24! 39,-24! 0,7!", IVORY, 1.2, shadow=0.3)
    letter.solid([5j + polar(k * 10, 9 + np.sin(k * 1.4) * 0.7) for k in range(36)], ENAMEL, 2)
    draw_cog(letter.at(0, 5), 5.5, 8)


def airship(brush: Brush) -> None:
    for side in brush.at(-36, -12, 1, 90).both_sides():
        side.solid("0,-10! 16,4! 15,13! 0,6!", ENAMEL, 1.5)
    for x in (-14, 0, 14):
        brush.line(f"{x * 1.6},0 {x},20", 0.8)
    brush.solid("-46,-12! -20,-29 22,-29 45,-12 22,5 -20,5", matte("#E0C898", 0.15), 10)
    for y in (-22, -12, -2):
        brush.tube(f"-45,-12 -20,{y} 22,{y} 45,-12", 0.9, BRASS)
    brush.solid("-20,15! 24,15! 14,28 -16,28!", COPPER, 3)
    _draw_windows(brush.at(0, 21, 0.7), (-14, 0, 14), 0)


def sealed_orders(brush: Brush) -> None:
    scroll = brush.at(0, 0, 1, -18)
    scroll.tube("-42,0 42,0", 19, IVORY)
    scroll.solid("0,0! 12,27! 5,24! 2,29! -4,8! -10,27! -14,22!", ENAMEL, 1)
    scroll.tube("0,-10 0,10", 7, ENAMEL)
    draw_cog(scroll.at(0, 3), 8, 14)


def magnifier(brush: Brush) -> None:
    brush.tube("8,8 32,31", 7, WOOD)
    brush.ball(-8, -8, 23, GLASS)
    props.draw_gem(brush.at(-8, -7, 0.75), SYLVANITE)
    brush.ring(-8, -8, 23, 4, BRASS)


def clockwork(brush: Brush) -> None:
    draw_cog(brush.at(25, -12), 18, 10, COPPER)
    draw_cog(brush.at(-41, -14), 13, 8, VERDIGRIS)
    draw_cog(brush.at(-11, 7), 26, 14)


def heart(brush: Brush) -> None:
    draw_cog(brush, 36, 18)
    brush.solid(symmetric("0,-11! 11,-22 25,-14 22,5 0,28!"), matte("#D84424", 0.5), 9)
    brush.line("-3,-8 3,0! -3,6! 2,16", 1.8, "#FFD070")
    brush.glow(0, 3, 8, "#FF9030", 1)


def drill(brush: Brush) -> None:
    for side in brush.both_sides():
        side.tube("5,-32 28,33", 3, WOOD)
    brush.tube("-16,-2 16,-2", 2.6, WOOD)
    brush.solid(symmetric("0,-22 3,-22! 3,2! 9,3! 0,35!"), IRON, 3)
    for y, half in ((6, 9), (13, 7), (20, 5)):
        brush.tube(f"{-half},{y + 2} {half},{y - 2}", 2, BRASS)
    draw_cog(brush.at(0, -25), 11, 12)
    for x, colour in ((-42, ICE), (42, SYLVANITE)):
        props.draw_gem(brush.at(x, 25, 0.45), colour)


def memoirs(brush: Brush) -> None:
    for side in brush.both_sides():
        side.solid("0,-20! 46,-22! 47,29! 0,31!", ENAMEL, 1.5)
        side.solid("0,-20! 20,-28 42,-25! 43,25! 20,22 0,28!", IVORY, 3)
    for y in range(-17, 18, 5):
        brush.line(f"6,{y + 2} 20,{y - 2} 37,{y}", 1, opacity=0.55)
    props.draw_astronaut(brush.at(-22, -1, 0.75), SUITS[5])


def dynamite(brush: Brush) -> None:
    bundle = brush.at(-6, 6, 1, -20)
    bundle.tube("28,0 40,-2 46,-12", 1.6, IVORY)
    for y in (-11, 11, 0):
        bundle.tube(f"-30,{y} 30,{y}", 13, ENAMEL)
    for x in (-17, 17):
        bundle.tube(f"{x},-18 {x},18", 4, BRASS)
    bundle.glow(46, -13, 8, "#FFB040", 5)


def mask(brush: Brush) -> None:
    for angle in (-120, -90, -60):
        brush.at(0, -2, 1, angle).solid("0,0! 16,-7 36,0! 16,7", matte("#C83868"), 2)
    brush.tube("34,6 44,40", 2, BRASS)
    brush.solid(symmetric("0,-4 18,-12 43,-16! 36,10 17,19 0,9"), BRASS, 4)
    for side in brush.both_sides():
        side.solid("8,5! 17,-3 31,-4! 22,8", matte("#140C18"), 1, shadow=0)
    props.draw_gem(brush.at(0, -3, 0.3), SYLVANITE)


def ice_hoard(brush: Brush) -> None:
    for x, y in ((-30, 20), (0, 20), (30, 20), (-15, -3), (15, -3)):
        props.draw_gem(brush.at(x, y, 0.9), ICE)
    crown(brush.at(0, -25, 0.42))
