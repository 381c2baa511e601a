"""The evening sky and sea of the ending, and its fireworks."""

from math import sin
from random import Random

from pygame import FRect, Surface, Vector2
from pygame.math import lerp
from pygame.transform import smoothscale

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, span
from sprites import shapes
from sprites.cache import cached
from sprites.materials import circle, group, picture, shape
from sprites.shapes import Colour

_HORIZON = 0.21
"""The sky's share of the view's height."""
_SKY = (44, 34, 104), (116, 52, 132), (226, 88, 112), (255, 150, 84), (255, 214, 120)
_SEA = (232, 128, 104), (70, 84, 138), (14, 84, 128), (10, 76, 122), (8, 60, 108), (8, 34, 76)
_SUNLIGHT: Colour = (255, 226, 150)
_SUN_X, _SUN = 0.76, 74
_BURST = 160


def draw(ui: Frame, view: FRect, risen: float, sunk: float) -> None:
    """`risen` is how far the horizon has come into view, and `sunk` how far the sun has set."""
    sky = view.move_to(h=view.h * _HORIZON).move(0, (risen - 1) * view.h * _HORIZON)
    sun = Vector2(view.x + view.w * _SUN_X, sky.bottom - lerp(1.7, 0.2, sunk) * _SUN)
    box = ui.pixels(sky)
    ui.put(_sky(box.size), box.x, box.y)
    ui.glow(sun, 4.5 * _SUN, (255, 170, 70))
    ui.glow(sun, 2 * _SUN, _SUNLIGHT)
    ui.disc(sun, _SUN, (255, 246, 206))
    for gull in range(3):
        at = sun + Vector2(-250 + 64 * gull + 70 * sunk, 0)
        ui.sprite("hexalt/vista/gull.png", (at.x, sky.y + 60 + 26 * sin(gull * 2.2)), 46 - 7 * gull)
    ui.put(_sea(ui.pixels(view).size), box.x, box.bottom)


def draw_firework(ui: Frame, start: Vector2, at: Vector2, colour: Colour, t: float) -> None:
    """Draw a rocket that climbs from `start` and bursts at `at`, as `t` goes from 0 to 1."""
    climbed, burst = span(t, 0, 0.3), span(t, 0.3, 1)
    for back in range(8 * (0 < climbed < 1)):
        trail = start.lerp(at, ease_out(max(climbed - back * 0.02, 0)))
        ui.glow(trail, 16 - back, _SUNLIGHT, 1 - back / 8)
    if not burst:
        return
    at, reach = at + Vector2(0, 36 * burst**2), _BURST * (0.2 + round(ease_out(burst) * 16) / 20)
    ui.glow(at, _BURST * 1.3, colour, 1 - burst)
    ui.stamp(_burst(ui.px(reach), colour), at, 1 - span(burst, 0.6, 1))
    ui.glow(at, 70, theme.WHITE, 1 - span(burst, 0, 0.4))


@cached
def _burst(radius: int, colour: Colour) -> Surface:
    """Rings of sparks, each with a tail that tapers towards the middle."""
    rng, body = Random(2), ""
    for count, reach, ink in ((30, 92, colour), (20, 66, theme.GOLD), (12, 38, colour)):
        spark = shape(f"M{reach * 0.4} 0L{reach} -2.3V2.3Z", ink)
        spark += circle(reach, 0, 2.6, theme.mix(ink, theme.WHITE, 0.75))
        for index in range(count):
            turn = 360 * (index + rng.uniform(-0.3, 0.3)) / count
            body += group(spark, turn=turn, zoom=rng.uniform(0.82, 1.03))
    return picture(body, 200, 200, radius / 100)


def _gradient(size: tuple[int, int], colours: tuple[Colour, ...]) -> Surface:
    strip = Surface((1, len(colours)), depth=32)
    for y, colour in enumerate(colours):
        strip.set_at((0, y), colour)
    return smoothscale(strip, size)


@cached
def _sky(size: tuple[int, int]) -> Surface:
    sky, rng, (width, height) = _gradient(size, _SKY), Random(3), size
    for _cloud in range(22):
        low = rng.uniform(0.25, 0.9)
        tint = theme.mix((150, 70, 140), (255, 214, 170), round(low, 1))
        extent = round(width * rng.uniform(0.12, 0.3)), round(height * rng.uniform(0.06, 0.14)) + 1
        cloud = smoothscale(shapes.glow(64, tint), extent)
        sky.blit(cloud, cloud.get_rect(center=(rng.uniform(0, width), height * low)))
    return sky


@cached
def _sea(size: tuple[int, int]) -> Surface:
    """Open water, with ripples that grow towards the viewer and glitter under the sun."""
    sea, rng, (width, height) = _gradient(size, _SEA), Random(1), size
    for index in range(420):
        glitter, near = index % 3 == 0, rng.random() ** 2
        x = rng.gauss(_SUN_X, 0.02 + 0.03 * near) if glitter else rng.random()
        length = width * (0.02 + 0.05 * near) * rng.uniform(0.5, 1.4)
        water = theme.mix((255, 170, 140), (40, 120, 170), round(near**0.4, 1))
        tint = _SUNLIGHT if glitter else water
        ripple = smoothscale(shapes.glow(16, tint), (round(length) + 1, round(height / 150) + 2))
        y = near * height * (0.2 if glitter else 1)
        sea.blit(ripple, ripple.get_rect(center=(x * width, y)))
    return sea
