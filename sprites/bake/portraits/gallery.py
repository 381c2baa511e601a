"""Puts each character in front of a backdrop that shows the mood too."""

from collections.abc import Callable

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, mix, ramp, rgb, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import Paint
from sprites.bake.painting.paths import oval
from sprites.bake.portraits import people, rivals
from sprites.bake.portraits.expressions import EXPRESSIONS, Expression, smooth
from sprites.bake.sdf import honeycomb, polar

Character = Callable[[Brush, Expression], None]

SIDE = 256
BACKDROPS: dict[Character, str] = {
    rivals.altair: "#0C3888 #2C90E8 #B8ECFF",
    rivals.vega: "#081838 #145C88 #50C8D0",
    rivals.rigel: "#101C68 #2850C0 #78B0FF",
    rivals.mira: "#04301C #10884C #90F0A0",
    rivals.deneb: "#241050 #6838B0 #D0A0FF",
    rivals.spica: "#04304C #1090A8 #A0F8E8",
    rivals.polaris: "#0C0C38 #283080 #6890D8",
    rivals.pollux: "#480C38 #B83868 #FFB098",
    people.pilot: "#0C1848 #2858B8 #88C0FF",
    people.captain: "#083848 #18A0A8 #B0F8E8",
    people.engineer: "#102C20 #308858 #B0F0A0",
    people.navigator: "#501408 #D06028 #FFD090",
    people.botanist: "#503008 #E0A030 #FFF0B0",
    people.cadet: "#082850 #1880C8 #90E8FF",
    people.admiral: "#480C20 #C04050 #FFB8A0",
    people.medic: "#281050 #7848C0 #E0B8FF",
}


def _draw_backdrop(canvas: Canvas, colours: str, mood: str) -> None:
    z = (canvas.z - canvas.centre) / canvas.size.real
    glow = bell(abs(z + 0.08 + 0.1j), 0.55)
    light = ramp(glow + 0.09 * bell(honeycomb(z, 0.09), 0.005), colours)
    if mood == "winning":
        rays = smoothstep(-0.2, 0.2, np.sin(14 * np.angle(z)))
        light = ramp(0.7 * glow + 0.3 * rays, "#B04808 #FFB020 #FFF8C0")
    elif mood == "losing":
        light = mix(0.3 * light, rgb("#202C48"), np.full_like(glow, 0.65))
    canvas.paint(np.ones_like(glow), light)


def _draw_rain(brush: Brush) -> None:
    for x in range(-48, 49, 8):
        for y in range(-50 + x * 37 % 23, 40, 26):
            brush.at(x, y, 1, 12).line("0,0 0,11", 0.9, "#A8C8FF", 0.6)


def _draw_symbols(brush: Brush, mood: str) -> None:
    """Draw the comic-strip marks that make a mood readable in a very small picture."""
    if mood == "thinking":
        for bubble in (oval(31, -7, 1.6), oval(34, -12, 2.4), oval(30, -23, 10.5, 7)):
            brush.solid(bubble, Paint("#8890C0 #F0F4FF #FFFFFF", rough=0), 1)
        for x in (25, 30, 35):
            brush.flat(oval(x, -23, 1.6), "#283058")
    elif mood == "dismayed":
        drop = brush.at(29, -9, 1, -14)
        drop.solid("0,-9! 4.8,1 0,6 -4.8,1", smooth("#88E0FF", 1), 3)
    elif mood == "winning":
        for x, y, size in ((-36, -20, 8), (38, 14, 6.5), (-39, 17, 4.5)):
            sparkle = [polar(k * 45, size / 4 if k % 2 else size) for k in range(8)]
            brush.glow(x, y, size / 2, "#FFF0B0", 0.7)
            brush.at(x, y).flat(sparkle, "#FFFFFF")


def portrait(character: Character, mood: str, canvas: Canvas) -> Canvas:
    expression = EXPRESSIONS[mood]
    rim = {"winning": "#E8A830", "losing": "#405888"}.get(mood, BACKDROPS[character].split()[1])
    brush = Brush(canvas, canvas.centre, canvas.size.real / 100, rim=rim)
    _draw_backdrop(canvas, BACKDROPS[character], mood)
    if mood == "losing":
        _draw_rain(brush)
    character(brush.at(0, 2.5 + 1.5 * expression.droop, 1.04, expression.tilt), expression)
    _draw_symbols(brush, mood)
    return canvas


def portraits() -> Pictures:
    for character in BACKDROPS:
        for mood in EXPRESSIONS:
            yield f"{character.__name__}-{mood}.jpg", portrait(character, mood, Canvas(SIDE, SIDE))
