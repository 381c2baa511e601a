"""The features and props that several characters share. A head faces right, with eyes at y = -2."""

from dataclasses import dataclass
from random import Random

import numpy as np

from sprites.bake.painting.paths import oval, spline
from sprites.bake.red_planet.engraving import INK, PAPER, Pen

FAIR, RUDDY, OLIVE, BROWN, DARK = "#F8D8B4", "#F0BC94", "#E4BC88", "#C48A58", "#96603C"
GOLD, RED, BLUSH = "#E4B040", "#C03428", "#DC5040"


@dataclass(frozen=True)
class Eye:
    iris: str
    opening: float = 1
    glance: float = 0
    """How far the iris is from the middle, towards the side that the head faces."""
    slant: float = 0
    """How far the outer corner is raised."""
    lashes: bool = False
    bags: bool = False


def draw_eye(pen: Pen, eye: Eye, half: float, *, far: bool = False) -> None:
    """Draw an eye `half` as wide as it is on each side. A `far` eye is beyond the nose."""
    out, top, corner = (1 if far else -1) * half, -2.3 * eye.opening, -eye.slant
    inner, outer = f"{-out},0.6!", f"{out},{corner}!"
    lid = f"{inner} {-0.45 * out},{top * 0.85} {0.35 * out},{top + corner / 3} {outer}"
    white = f"{lid} {0.4 * out},1.6 {-0.4 * out},1.5"
    pen.shadow(oval(-0.1 * out, -1.6, half * 1.1, 2.3), 0.36)
    pen.wash(white, PAPER)
    upper = np.array(sorted(spline(lid, closed=False), key=lambda at: at.real))
    for radius, colour in ((1.95, INK), (1.55, eye.iris), (0.95, INK)):
        disc = np.array(oval(eye.glance * half / 4, -0.35, radius * (half / 4) ** 0.5, radius))
        under_lid = disc.imag.clip(np.interp(disc.real, upper.real, upper.imag), 1.5)
        pen.wash(list(disc.real + 1j * under_lid), colour)
    pen.wash(oval(eye.glance * half / 4 + 0.6, max(top + 1.2, -1), 0.45), PAPER)
    flick = f" {out * 1.35},{corner - 1.2}" if eye.lashes else f" {out * 1.15},{corner + 0.4}"
    pen.line(lid + flick, 1.3 if eye.lashes else 1)
    pen.line(f"{-0.7 * out},1.3 {0.2 * out},1.8 {out},{corner + 0.3}", 0.4)
    pen.line(f"{-0.8 * out},-1.6 0,{min(top - 1.1, -2.9)} {out},{corner - 1.6}", 0.35)
    if eye.bags:
        pen.lines(f"{-0.6 * out},2.3 {0.2 * out},3.5 {out},2.2; {out},0.8 {1.6 * out},1.8", 0.36)


def draw_eyes(pen: Pen, eye: Eye) -> None:
    draw_eye(pen.at(-0.6, -2), eye, 4.1)
    draw_eye(pen.at(12.4, -2), eye, 3, far=True)


def draw_nose(pen: Pen, ridge: str, skin: str, wing: complex, size: float = 1) -> None:
    """Draw a nose in three-quarter view. `ridge` runs from the brow, round the tip, and back."""
    points = spline(ridge, closed=False)
    pen.shadow([at + (-3.2 + 1.3j) for at in points] + [wing - 1.5], 0.4)
    pen.wash([*points, wing, points[0] - 0.6], skin)
    tip = max(points, key=lambda at: at.real + at.imag / 2)
    pen.wash(oval(tip.real - 2, tip.imag - 0.6, 1.9 * size), BLUSH, 0.3, 0.8)
    pen.line(points, 0.75)
    draw_nostril(pen.at(wing.real, wing.imag, size))


def draw_nostril(pen: Pen) -> None:
    pen.line("0.2,-2.2 -1.4,-0.8 -0.6,0.9", 0.55)
    pen.line("0,0.7 1.3,0.1 2.9,0.8", 0.85)


def draw_ear(pen: Pen, skin: str) -> None:
    pen.shape("2,-3 -1,-5.5 -3.8,-3 -3,2 -0.6,5.6 2,4", skin, 1.2, edge=0.8)
    pen.lines("0.8,-2.6 -1.2,-3.8 -2.3,-1.5 -1,2; 1,-1 -0.4,0.4 0.8,2.2", 0.5)


def draw_cheek(pen: Pen, x: float, y: float, alpha: float = 0.3) -> None:
    pen.wash(oval(x, y, 4.4, 3.2), BLUSH, alpha, 1.4)


def draw_lips(pen: Pen, colour: str, smirk: float) -> None:
    corner = f"-5.4,{-smirk}!"
    pen.wash(f"{corner} -1.6,-1.1 0.2,-1.7! 1.1,-1.1! 2.1,-1.6! 4.2,-0.4! 2.6,2.2 -1.4,2.3", colour)
    pen.line(f"-6,{-smirk - 0.4} -2.6,0.1 0.9,0.3 4.5,-0.5", 0.65)
    pen.line("-0.6,1.2 0.8,1.4 2,1", 0.5, PAPER, 0.5)
    pen.lines(f"-1.6,3.3 0.4,3.7 2.2,3.1; -5.8,{-smirk - 1.3} -6.7,{0.3 - smirk}", 0.4)


def draw_grin(pen: Pen, top: str, bottom: str, teeth: int) -> None:
    """Both lips run from left to right, and have the same number of points."""
    upper, lower = (np.array(spline(lip, closed=False)) for lip in (top, bottom))
    bite = upper + (lower - upper) * 0.62
    pen.wash([*upper, *lower[::-1]], "#5C1414")
    pen.wash([*upper, *bite[::-1]], PAPER)
    for index in np.linspace(0, len(upper) - 1, teeth + 2).astype(int)[1:-1]:
        pen.line(list(np.linspace(upper[index], bite[index], 5)), 0.28)
    pen.line(list(upper), 0.85)
    pen.line(list(lower), 0.55)


def draw_stipple(pen: Pen, middle: complex, spread: complex, count: int, colour: str) -> None:
    rng = Random(count)
    for _ in range(count):
        at = np.exp(1j * rng.uniform(0, 2 * np.pi)) * rng.random() ** 0.5
        x, y = middle.real + at.real * spread.real, middle.imag + at.imag * spread.imag
        pen.wash(oval(x, y, 0.26), colour)


def draw_lens(pen: Pen, wide: float, high: float) -> None:
    pen.wash(oval(0, 0, wide, high), "#D8F0F0", 0.1)
    rim = oval(0, 0, wide, high)
    pen.band([*rim, rim[0] + 0.01j], 0.55, GOLD)


def draw_goggles(pen: Pen) -> None:
    pen.band("-20,4 -10,0.6 6,0 15,1", 3.2, "#6C3C20")
    for x, wide in ((12.5, 4.4), (1, 5.8)):
        pen.shape(oval(x, 0, wide, 5.6), GOLD, 1.6, cast=1)
        pen.shape(oval(x + 0.5, 0, wide - 1.7, 3.9), "#7CC0C4", 2.6, edge=0.7)
        pen.line(f"{x},-2.6 {x + 1.7},-1.8 {x + 2.4},0", 0.9, PAPER)


def draw_bow(pen: Pen, colour: str) -> None:
    for side in (pen.mirrored(), pen.at(0, 0, 0.85)):
        side.shape("0,-1! 9,-5! 10,0 9,5! 0,1!", colour, 1.5)
        side.lines("2,-0.6 6,-2; 2,0.6 6.5,1.6")
    pen.shape(oval(0, 0, 2, 2.3), colour, 1)


def draw_fist(pen: Pen, skin: str) -> None:
    """Draw a hand that grips something upright at the origin, from an arm below and behind it."""
    pen.shape("-10,6! -1,8! -4,26! -17,24!", PAPER, 2)
    pen.shape("-1,-5 -7,-3 -10,3 -9,9! -1,10! 2,4", skin, 2)
    for y in (6, 3, 0, -3):
        pen.shape(f"-3,{y - 1.5} 2,{y - 1.9} 5,{y} 2,{y + 1.6} -3,{y + 1.4}", skin, 0.8, edge=0.7)
    pen.shape("-8,-1 -5,-6 0,-7.4 1,-5 -3,-3.4", skin, 0.8, edge=0.7)


def draw_coat(pen: Pen, cloth: str, shirt: str, tone: float = 0.15) -> None:
    pen.shape("-14,22! -24,29 -39,36 -46,56! 40,56! 33,38 20,31 9,25!", cloth, 8, tone=tone)
    pen.shape("-12,22! 3,30! 11,25! 15,38 12,56! 0,56!", shirt, 2)
    pen.shape("-14,21! -6,36 6,56! -6,56! -19,41! -15,37! -22,34!", cloth, 2, angle=20, cast=1.4)
    pen.shape("11,25! 20,33! 18,37! 22,40! 16,56! 11,56! 14,38", cloth, 1.5, angle=100)
    pen.lines("-31,37 -29,44 -30,52; 27,38 26,44 28,52", 0.6)
