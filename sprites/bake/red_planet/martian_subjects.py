"""The Martian subjects of event cards. Each stands on y = 30, within about 40 of the origin."""

from dataclasses import replace

from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, GLASS, INK, IRON, IVORY, WOOD, Paint, matte
from sprites.bake.painting.paths import oval, spline, symmetric
from sprites.bake.red_planet import props
from sprites.bake.red_planet.human_subjects import SUITS
from sprites.bake.red_planet.props import CELERIUM, ICE
from sprites.bake.sdf import polar

_WATER = replace(GLASS, grain=0.1 + 1.2j, rough=0.25, mirror=0, gloss=0.1)
_ROCK = Paint("#1C0A08 #5C2818 #A85830 #E8A868", rough=0.25, grain=0.12 + 0.4j)


def canal(brush: Brush) -> None:
    brush.solid("14,6! 20,6! 28,20 52,44! -56,44! -8,20", _WATER, 2)
    brush.tube("-22,17 -12,-3 16,-12 44,-3 54,17", 7, _ROCK)
    props.draw_astronaut(brush.at(-8, 13, 0.55), SUITS[1])
    brush.solid("-36,15! -24,25 8,25 22,13! 12,32 -26,32", WOOD, 2)
    brush.tube("-2,4 6,38", 1.2, BRASS)


def pyramids(brush: Brush) -> None:
    brush.solid("-2,7! 2,7! 10,20 34,44! -34,44! -10,20", _WATER, 2)
    for x, y, size in ((22, 11, 0.35), (-38, 24, 0.85), (46, 25, 0.7)):
        pyramid = brush.at(x, y, size)
        pyramid.solid("0,-52! 12,2! -38,0!", matte("#F0B870"), 0.8)
        pyramid.solid("0,-52! 38,-3! 12,2!", matte("#84442C"), 0.8)
        for course in range(1, 9):
            t = course / 9
            line = f"{-38 * t},{52 * t - 52} {12 * t},{54 * t - 52}! {38 * t},{49 * t - 52}"
            pyramid.line(line, 0.6, opacity=0.45)
    brush.glow(0, 2, 9, "#FFE0A0", 3)


def obelisk(brush: Brush) -> None:
    brush.solid(symmetric("0,-37! 8,-27! 12,32! 0,32"), IRON, 2)
    for y, glyph in enumerate(
        ("-3,2 0,-3! 3,2", "-3,-2 3,-2! -3,2! 3,2", "-3,0 3,0", "0,-3 0,3") * 2
    ):
        brush.at(0, y * 6.6 - 21).line(glyph, 1.3, "#90FFE8")
        brush.glow(0, y * 6.6 - 21, 4, "#30E8C0", 0.6)
    props.draw_astronaut(brush.at(-32, 20, 0.55, 6), SUITS[4])


def fossil(brush: Brush) -> None:
    brush.solid("-42,32! -44,-6! -26,-31! 18,-34! 42,-12! 45,32!", _ROCK, 4)
    for rib in range(46):
        extent = 2 * 1.055**rib
        at = polar(rib * 17, extent) - 3 - 3j
        brush.at(at.real, at.imag, extent, rib * 17).solid(
            oval(0, 0, 0.42, 0.22), IVORY, 0.2, ink=0, shadow=0
        )


def meteor(brush: Brush) -> None:
    props.draw_exhaust(brush.at(-12, 8, 1.7, -122), 70)
    brush.solid("-30,8! -24,-5! -10,-8! 1,1! 1,15! -11,24! -25,21!", replace(IRON, rough=0.3), 5)
    brush.line("-24,2 -15,7! -16,15! -8,19", 1.4, "#FFB040")
    brush.glow(-15, 9, 9, "#FF7020", 0.8)


def martian(brush: Brush) -> None:
    skin = matte("#78B858", 0.25)
    for side in brush.both_sides():
        for arm in ("8,8 24,18 38,8 34,-4", "5,10 12,28 26,31 32,24", "1,10 4,24 1,36"):
            side.tube(arm, 6, skin, taper=True)
        side.tube("7,-24 12,-32 18,-34", 1.6, skin)
        side.ball(18, -34, 2.6, matte("#F8D850", 0.5))
    brush.solid(symmetric("0,-29 19,-21 21,-4 10,13 0,16"), skin, 9)
    for side in brush.both_sides():
        side.at(9, -5, 1, -25).solid(oval(0, 0, 7, 5), matte("#201828", 1), 3)
    brush.line("-5,7 0,9.4 5,7", 1.2, INK)


def glacier(brush: Brush) -> None:
    frost = Paint("#103058 #3880B8 #A8DCF4 #FFFFFF", 0.4, 0.7 + 0.06j, 0.18)
    for x, size in ((-38, 0.65), (36, 0.75), (-4, 1.05), (-24, 0.4), (18, 0.45)):
        berg = brush.at(x, 34, size)
        berg.solid("-24,0! -19,-36! -10,-41! -2,-62! 12,-48! 17,-27! 25,0!", frost, 3)
        berg.flat("-2,-62! 12,-48! 17,-27! 25,0! 2,0! 6,-30!", "#184888", 0.45)


def cavorite(brush: Brush) -> None:
    for x, y, size in ((-42, -14, 0.45), (44, 4, 0.55), (0, 2, 1.1)):
        rock = brush.at(x, y, size)
        rock.glow(0, 20, 14, CELERIUM, 0.8)
        rock.solid("-25,-3! 0,-6 25,-3! 15,10! 8,12! 0,26! -9,13! -17,10!", _ROCK, 3)
        props.draw_gem(rock.at(10, -14, 0.6), CELERIUM)
    props.draw_astronaut(brush.at(-12, -19, 0.5, -18), SUITS[1], 22)


def sandworm(brush: Brush) -> None:
    hide = matte("#C89868", 0.15)
    for at in spline("-30,32 -30,0 -6,-16", closed=False)[::2]:
        brush.solid(oval(at.real, at.imag, 15), hide, 7, shadow=0.3)
    maw = brush.at(1, -14)
    maw.solid(oval(0, 0, 15), matte("#701820"), 4)
    for angle in range(0, 360, 30):
        maw.at(0, 0, 1, angle).solid("-2.6,-14! 2.6,-14! 0,-5!", IVORY, 0.8, shadow=0.2)
    maw.ring(0, 0, 15, 3, hide)
    props.draw_smoke(brush, "-52,33 -6,33", 9, 9)
    props.draw_astronaut(brush.at(40, 18, 0.55, 16), SUITS[0], 25)


def red_weed(brush: Brush) -> None:
    for x, size, angle in ((-40, 0.7, -12), (38, 0.75, 16), (-14, 1.1, -10), (10, 1, 12)):
        frond = brush.at(x, 35, size, angle)
        stem = "0,0 -4,-20 4,-42 -2,-58 -10,-52"
        frond.tube(stem, 3, matte("#901028"), taper=True)
        for index, at in enumerate(spline(stem, closed=False)[4:30:3]):
            leaf = frond.at(at.real, at.imag, 1 - index / 16, 55 * (-1) ** index)
            leaf.solid("0,0! 4,-8 0,-19! -4,-8", matte("#E82848", 0.3), 2, shadow=0.2)


def microbes(brush: Brush) -> None:
    props.draw_gem(brush.at(0, 0, 1.9), ICE)
    for x, y, angle in ((-16, 6, 40), (15, 10, -30), (1, -17, 10)):
        germ = brush.at(x, y, 1, angle)
        for bristle in range(0, 360, 36):
            germ.at(0, 0, 1, bristle).line("4,0 11,0", 1, "#184820")
        germ.solid(oval(0, 0, 8, 5.5), matte("#88C838", 0.4), 3, shadow=0.2)
        for side in germ.both_sides():
            side.flat(oval(2.5, -1, 1.1), INK)
