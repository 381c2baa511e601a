"""Draws the skies, planets and rocks that several pictures share."""

from random import Random

import numpy as np

from sprites.bake.fields import Field, mix, saturate, smoothstep
from sprites.bake.noise import fractal, warp
from sprites.bake.planet_hexx.comic import EVERYWHERE, Comic, ink_colour
from sprites.bake.planet_hexx.palette import INK, NAVY, NIGHT, PAPER, PLUM, WHITE
from sprites.bake.planet_hexx.paths import blob, box, oval, star
from sprites.bake.sdf import polar


def sunburst(p: Comic, inner: str, outer: str, rays: int = 14) -> None:
    """Fill the panel with rays that spread from its centre."""
    offset = (p.z - p.centre) / p.centre.real
    edge = np.sin(np.angle(offset) * rays) * abs(p.z - p.centre) / rays
    dist = smoothstep(0.2, 1.25, abs(offset)) + 0.26 * saturate(edge + 0.5)
    colour = mix(ink_colour(inner), ink_colour(outer), 0.45 * saturate(dist))
    colour = mix(colour, ink_colour(outer), 0.7 * p.halftone(EVERYWHERE, dist * 0.85))
    p.composite(EVERYWHERE, np.ones_like(p.alpha), colour)


def space(p: Comic, seed: int, mist: str = PLUM, dark: str = NIGHT, stars: int = 36) -> None:
    p.composite(EVERYWHERE, np.ones_like(p.alpha), ink_colour(dark))
    nebula(p, seed, mist)
    starfield(p, seed, stars)


def nebula(p: Comic, seed: int, colour: str = NAVY, strength: float | Field = 1) -> None:
    place = warp(p.z[::4, ::4] / p.size.imag * 1.7, seed, 0.7)
    coarse = smoothstep(-0.22, 0.5, fractal(place, seed, 3))
    amount = coarse.repeat(4, 0).repeat(4, 1)[: p.z.shape[0], : p.z.shape[1]] * strength
    p.composite(
        EVERYWHERE, 0.3 * amount + 0.6 * p.halftone(EVERYWHERE, amount * 0.8), ink_colour(colour)
    )


def starfield(p: Comic, seed: int, count: int, across: float = 100, down: float = 87) -> None:
    rng, path = Random(seed), ""
    for index in range(count):
        x, y, size = (
            rng.uniform(-across, across),
            rng.uniform(-down, down),
            rng.random(),
        )
        path += oval(x, y, 0.4 + 0.7 * size) if index % 6 else star(x, y, 3 + 3 * size, 0.9, 4)
    p.flat(path, PAPER)


def energy_dots(
    p: Comic, x: float, y: float, radius: float, colour: str = INK, count: int = 70
) -> None:
    """Draw the clusters of dots that comics use to show raw energy."""
    rng, path = Random(count), ""
    for _ in range(count):
        out = rng.random()
        at = polar(rng.randrange(11) * 33 + rng.gauss(0, 7), radius * (1 + 0.4 * out))
        path += oval(x + at.real, y + at.imag, min(radius * 0.085, 4) * (1 - 0.8 * out))
    p.flat(path, colour)


def globe(
    p: Comic, x: float, y: float, radius: float, colours: str, seed: int = 1, *, bands: float = 0
) -> None:
    """Draw a planet. `colours` run from sea to summit, or form stripes if `bands` is given."""
    p.outlined(oval(x, y, radius), INK)
    area, offset = p.pixels_near(x, y, radius)
    if not offset.size:
        return
    depth = np.sqrt(saturate(1 - abs(offset) ** 2))
    normal = np.stack([offset.real, offset.imag, depth], -1)
    level = fractal(normal * 1.7, seed, 4)
    codes = colours.split()
    colour = ink_colour(codes[0]) * np.ones_like(normal)
    if bands:
        latitude = offset.imag * 0.93 + offset.real * 0.25 - depth * 0.2 + level * 0.16
        level = 0.2 * np.sin(latitude * bands * 2) + 0.1 * np.sin(latitude * bands * 3.3 + seed)
    slope = np.hypot(*np.gradient(level)) + 1e-5
    for step, code in enumerate(codes[1:]):
        past = (level - 0.17 * step) / slope
        colour = mix(colour, ink_colour(code), saturate(past + 0.5))
        colour = mix(colour, ink_colour(INK), saturate(1.5 - abs(past)) * (0.4 if step else 0.9))
    mask = saturate((1 - abs(offset)) * len(offset) / 2)
    p.composite(area, mask, p.shaded(area, colour, normal, 0))
    with p.at(x, y, radius / 50):
        p.line("M-41-14A43 43 0 0 1-22-37M-15-40.5l2-.7", 2.6, WHITE)


def ring(p: Comic, radius: float, colour: str, *, front: bool, width: float = 7) -> None:
    """Draw half of a planet's ring. Draw the back before the planet, and the front after it."""
    hoop = oval(0, 0, radius, radius * 0.27)
    with p.clipped(box(0, radius * front, 3 * radius, 2 * radius, 0)):
        p.tube(hoop, width, colour)
        p.line(hoop, 0.7)


def crater(p: Comic, x: float, y: float, radius: float, colour: str) -> None:
    bowl = oval(x, y, radius, radius * 0.8)
    p.outlined(bowl, colour)
    with p.clipped(bowl):
        p.flat(oval(x - radius * 0.4, y - radius * 0.45, radius), INK, 0.65)


def rock(p: Comic, x: float, y: float, radius: float, colour: str, seed: int = 1) -> None:
    p.solid(blob(x, y, radius * 1.1, seed), colour, 0)
    for angle, out, size in ((40, 0.45, 0.2), (190, 0.4, 0.26), (300, 0.5, 0.13)):
        at = polar(angle + 70 * seed, out * radius)
        with p.at(x + at.real, y + at.imag, size * radius / 30):
            crater(p, 0, 0, 30, colour)
