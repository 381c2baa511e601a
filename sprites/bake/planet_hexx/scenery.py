"""Skies and worlds."""

from random import Random

import numpy as np

from sprites.bake.fields import Field, mix, saturate, smoothstep
from sprites.bake.noise import fractal, swirl
from sprites.bake.planet_hexx.comic import EVERYWHERE, Comic, pigment
from sprites.bake.planet_hexx.inks import INK, NAVY, NIGHT, PAPER, PLUM, WHITE
from sprites.bake.planet_hexx.paths import box, lump, oval, star
from sprites.bake.shapes import polar


def sunburst(p: Comic, inner: str, outer: str, rays: int = 14) -> None:
    """The loud background of an event."""
    offset = (p.z - p.centre) / p.centre.real
    edge = np.sin(np.angle(offset) * rays) * abs(p.z - p.centre) / rays
    away = smoothstep(0.2, 1.25, abs(offset)) + 0.26 * saturate(edge + 0.5)
    colour = mix(pigment(inner), pigment(outer), 0.45 * saturate(away))
    colour = mix(colour, pigment(outer), 0.7 * p.dots(EVERYWHERE, away * 0.85))
    p.lay(EVERYWHERE, np.ones_like(p.alpha), colour)


def space(p: Comic, seed: int, mist: str = PLUM, dark: str = NIGHT, stars: int = 36) -> None:
    p.lay(EVERYWHERE, np.ones_like(p.alpha), pigment(dark))
    nebula(p, seed, mist)
    starfield(p, seed, stars)


def nebula(p: Comic, seed: int, colour: str = NAVY, strength: float | Field = 1) -> None:
    place = swirl(p.z[::4, ::4] / p.size.imag * 1.7, seed, 0.7)
    coarse = smoothstep(-0.22, 0.5, fractal(place, seed, 3))
    amount = coarse.repeat(4, 0).repeat(4, 1)[: p.z.shape[0], : p.z.shape[1]] * strength
    p.lay(EVERYWHERE, 0.3 * amount + 0.6 * p.dots(EVERYWHERE, amount * 0.8), pigment(colour))


def starfield(p: Comic, seed: int, count: int, across: float = 100, down: float = 87) -> None:
    scatter, path = Random(seed), ""
    for index in range(count):
        x, y, size = (
            scatter.uniform(-across, across),
            scatter.uniform(-down, down),
            scatter.random(),
        )
        path += oval(x, y, 0.4 + 0.7 * size) if index % 6 else star(x, y, 3 + 3 * size, 0.9, 4)
    p.flat(path, PAPER)


def krackle(
    p: Comic, x: float, y: float, radius: float, colour: str = INK, count: int = 70
) -> None:
    """The clotted dots that comics put round raw energy."""
    scatter, path = Random(count), ""
    for _ in range(count):
        out = scatter.random()
        at = polar(scatter.randrange(11) * 33 + scatter.gauss(0, 7), radius * (1 + 0.4 * out))
        path += oval(x + at.real, y + at.imag, min(radius * 0.085, 4) * (1 - 0.8 * out))
    p.flat(path, colour)


def globe(
    p: Comic, x: float, y: float, radius: float, colours: str, seed: int = 1, *, bands: float = 0
) -> None:
    """A world whose `colours` run from sea to summit, or round it in so many `bands`."""
    p.inked(oval(x, y, radius), INK)
    area, offset = p.around(x, y, radius)
    if not offset.size:
        return
    depth = np.sqrt(saturate(1 - abs(offset) ** 2))
    normal = np.stack([offset.real, offset.imag, depth], -1)
    level = fractal(normal * 1.7, seed, 4)
    codes = colours.split()
    colour = pigment(codes[0]) * np.ones_like(normal)
    if bands:
        latitude = offset.imag * 0.93 + offset.real * 0.25 - depth * 0.2 + level * 0.16
        level = 0.2 * np.sin(latitude * bands * 2) + 0.1 * np.sin(latitude * bands * 3.3 + seed)
    slope = np.hypot(*np.gradient(level)) + 1e-5
    for step, code in enumerate(codes[1:]):
        past = (level - 0.17 * step) / slope
        colour = mix(colour, pigment(code), saturate(past + 0.5))
        colour = mix(colour, pigment(INK), saturate(1.5 - abs(past)) * (0.4 if step else 0.9))
    cover = saturate((1 - abs(offset)) * len(offset) / 2)
    p.lay(area, cover, p.lit(area, colour, normal, 0))
    with p.at(x, y, radius / 50):
        p.line("M-41-14A43 43 0 0 1-22-37M-15-40.5l2-.7", 2.6, WHITE)


def ring(p: Comic, radius: float, colour: str, *, front: bool, width: float = 7) -> None:
    """A ring round the origin goes down before its world, and its front half again after."""
    hoop = oval(0, 0, radius, radius * 0.27)
    with p.within(box(0, radius * front, 3 * radius, 2 * radius, 0)):
        p.tube(hoop, width, colour)
        p.line(hoop, 0.7)


def crater(p: Comic, x: float, y: float, radius: float, colour: str) -> None:
    bowl = oval(x, y, radius, radius * 0.8)
    p.inked(bowl, colour)
    with p.within(bowl):
        p.flat(oval(x - radius * 0.4, y - radius * 0.45, radius), INK, 0.65)


def rock(p: Comic, x: float, y: float, radius: float, colour: str, seed: int = 1) -> None:
    p.solid(lump(x, y, radius * 1.1, seed), colour, 0)
    for turn, out, size in ((40, 0.45, 0.2), (190, 0.4, 0.26), (300, 0.5, 0.13)):
        at = polar(turn + 70 * seed, out * radius)
        with p.at(x + at.real, y + at.imag, size * radius / 30):
            crater(p, 0, 0, 30, colour)
