"""Draws space scenery and effects: nebulae, stars, rocks, flares, exhaust and explosions."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import (
    Field,
    bell,
    height_normals,
    ramp,
    rgb,
    saturate,
    smoothstep,
    tint,
    unit,
    vector,
)
from sprites.bake.noise import craters, fractal, warp
from sprites.bake.render import UPPER_LEFT
from sprites.bake.sdf import polar, segment

FIRE = "#000000 #4A0C04 #C8300A #FF7A18 #FFC850 #FFF8E0"


def gas(z: Field, seed: int) -> Field:
    """Return the density of a nebula, from 0 to about 1, with bright threads and dark dust."""
    warped = warp(z, seed, 0.3)
    billows = 0.5 + 0.65 * fractal(warped, seed + 2, 8, 0.62)
    threads = 0.14 * fractal(warped * 2, seed + 3, 6, 0.62, ridged=True)
    dust = smoothstep(0.0, 0.5, fractal(warped * 1.7, seed + 4, 7, 0.62))
    return saturate(billows + threads) * (1 - 0.4 * dust)


def draw_stars(canvas: Canvas, seed: int, count: int) -> None:
    rng = np.random.default_rng(seed)
    for _ in range(count):
        at = complex(rng.random() * canvas.size.real, rng.random() * canvas.size.imag)
        rank = rng.random() ** 5
        colour = rgb("#FFE2C0" if rng.random() < 0.3 else "#CCDEFF", 0.35 + 2 * rank)
        canvas.glow(at, 0.8 + 1.3 * rank, colour)


def draw_flare(canvas: Canvas, at: complex, radius: float, colour: Field) -> None:
    """Draw a bright light with a lens flare of rays and a horizontal streak."""
    view = canvas.region(at, radius * 9)
    z = (view.z - at) / radius
    rays = saturate(0.25 + fractal(z / (abs(z) + 1e-6) * 5, 7, 3, 0.8)) ** 2
    view.add(rays * np.exp(-abs(z) * 1.3) * smoothstep(9, 3, abs(z)), colour)
    view.add(bell(z.imag, 0.05) * smoothstep(9, 0, abs(z)) ** 4, colour)
    view.glow(at, radius, colour * 1.6)
    view.glow(at, radius * 0.35, rgb("#FFFFFF", 5))


def draw_rock(canvas: Canvas, at: complex, radius: float, seed: int, ambient: Field) -> None:
    rng = np.random.default_rng(seed)
    view = canvas.region(at, radius * 1.3)
    z = (view.z - at) / radius
    z = z * (1 + 0.1 * fractal(z * 1.8, seed, 4))
    stretched = z + (z * polar(rng.uniform(0, 360))).real * 0.12
    dome = 1 - abs(stretched) ** 2 / 1.2
    height = np.sqrt(abs(dome)) * np.sign(dome)
    for facet in range(11):  # Cut flat facets into the sphere.
        lean = rng.uniform(0.5, 1.35)
        outward = (z * polar(facet * 137.5 + seed * 40)).real
        plane = (rng.uniform(0.8, 0.95) - outward * np.sin(lean)) / np.cos(lean)
        height = -np.logaddexp(-height * 22, -plane * 22) / 22
    points = unit(np.stack([z.real, z.imag, height.clip(0, None)], -1))
    pits, grit = craters(points, seed, 26, 0.36), fractal(points * 3, seed, 5, 0.58)
    normal = height_normals(height + pits * 0.3 + grit * 0.06, 1 / radius / canvas.samples)
    stone = ramp(0.5 + grit * 0.5 + pits + rng.uniform(-0.15, 0.15), "#514A4C #8C7F76 #C0AE98")
    light = stone * (
        saturate(normal @ unit(vector(*UPPER_LEFT)))[..., None] ** 1.3 * 1.35 + ambient
    )
    light += tint(saturate(normal @ vector(0.7, 0.6, -0.2)) ** 3, ambient * 1.2)
    view.paint(smoothstep(0, 0.12, height), light)


def draw_jet(canvas: Canvas, root: complex, tip: complex, width: float, colour: Field) -> None:
    """Draw exhaust or a trail, which is white at the root and tapers to nothing at the tip."""
    length = abs(tip - root)
    view = canvas.region((root + tip) / 2, length / 2 + 4 * width)
    z = (view.z - root) / (tip - root)
    left = saturate(1 - z.real)
    across = z.imag * length / (width * (0.15 + 0.85 * left**0.8))
    body = smoothstep(-width / length / 2, width / length / 3, z.real) * left**1.7
    view.add(body * (bell(across, 0.8) + 0.1 * bell(across, 2)), colour)
    view.add(body * left**4 * bell(across, 0.45), rgb("#FFFFFF", 1.6))


def draw_sparks(
    canvas: Canvas, at: complex, extent: float, seed: int, colour: Field, count: int = 40
) -> None:
    rng = np.random.default_rng(seed)
    for _ in range(count):
        flight = polar(rng.uniform(0, 360), extent * rng.uniform(0.45, 1))
        tail = flight * rng.uniform(0.05, 0.22)
        view = canvas.region(at + flight, abs(tail) + 6)
        distance = segment(view.z, at + flight - tail, at + flight)
        fade = saturate(1 - abs(view.z - at - flight) / abs(tail) * 0.8)
        view.glow_line(distance, rng.uniform(0.6, 1.2), colour, fade)


def draw_fireball(canvas: Canvas, at: complex, radius: float, seed: int, age: float) -> None:
    """Draw a fireball that cools from white to smoke and breaks up as `age` goes from 0 to 1."""
    view = canvas.region(at, radius * 1.5)
    z = (view.z - at) / radius
    points = np.stack([z.real, z.imag, np.full_like(z.real, age * 0.5)], -1)
    billows = -fractal(warp(points * 2.3, seed, 0.3), seed, 5, 0.5, ridged=True)
    body = 1 - abs(z) + 0.3 * billows - age**2 * 0.9 * bell(abs(z), 0.7)
    mask = smoothstep(0, 0.14 + 0.5 * age, body) * smoothstep(1.05, 0.55, vector(age))
    heat = body * 0.8 + billows * 0.3 + 0.52 - 0.72 * age
    smoke = tint(saturate(0.5 + billows), rgb("#4A4048"))
    view.paint(mask, tint(1 + 2 * saturate(heat) ** 4, ramp(heat, FIRE)) + smoke * age)


def draw_wormhole(canvas: Canvas, at: complex, radius: float, squash: float = 1) -> None:
    view = canvas.region(at, radius)
    z = (view.z - at) / radius
    z = z.real / squash + 1j * z.imag
    dist = abs(z)
    twist = np.angle(z) + 2.6 * np.log(dist + 0.02)
    strands = fractal(np.stack([np.cos(twist) * 6, np.sin(twist) * 6, dist * 4], -1), 4, 4, 0.65)
    arms = 0.5 + 0.5 * np.cos(3 * twist + strands)
    heat = (0.26 + 0.58 * arms + 0.3 * strands) * smoothstep(1.2, 0.25, dist)
    heat += 0.36 * bell(dist - 0.22, 0.13)
    violet = ramp(heat, "#0C0224 #34128C #7040E0 #B484FF #F4E4FF")
    view.add(smoothstep(1, 0.66, dist) ** 2 * 1.15, violet)
    view.paint(smoothstep(0.225, 0.185, dist), rgb("#020008"))
    view.glow_line(dist - 0.225, 0.011, rgb("#E4D4FF", 1.6))
