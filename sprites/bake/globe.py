"""Draws planets: a textured, lit sphere with clouds, an atmosphere and rings."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import (
    Field,
    bell,
    mix,
    ramp,
    rgb,
    rotation,
    saturate,
    smoothstep,
    tint,
    unit,
    vector,
)
from sprites.bake.noise import fractal
from sprites.bake.render import UPPER_LEFT
from sprites.bake.sdf import honeycomb, polar

RING_SPAN = 1.09, 1.39  # In radii of the planet.


@dataclass(frozen=True)
class Ground:
    """A planet's surface at each sample. Height is in planet radii."""

    colour: Field
    height: Field | None = None
    water: Field | None = None
    cloud: Field | None = None
    glow: Field | None = None
    lamps: Field | None = None  # Like glow, but seen only at night.


@dataclass(frozen=True)
class World:
    ground: Callable[[Field], Ground]  # Takes points on the unit sphere; y is the axis.
    air: str
    haze: float = 1.0
    lean: float = -18
    rings: str = ""


def _daylight(ground: Ground, normal: Field, sun: Field, samples_per_radius: float) -> Field:
    facing = normal @ sun
    relief = facing
    if ground.height is not None:
        down, right = np.gradient(ground.height * samples_per_radius)
        tilt = (right * sun[0] + down * sun[1]) * normal[..., 2]
        relief = facing - tilt.clip(-0.6, 0.6) * smoothstep(-0.15, 0.2, facing)
    light = tint(saturate(relief * 0.92 + 0.08) ** 1.15 * 1.3, ground.colour)
    light += ground.colour * vector(0.022, 0.028, 0.06)
    if ground.water is not None:
        glint = saturate(normal @ unit(sun + vector(0, 0, 1))) ** 70
        light += tint(glint * ground.water * 0.5, rgb("#FFF2D8"))
    if ground.glow is not None:
        light += ground.glow
    if ground.lamps is not None:
        light += tint(smoothstep(0.22, -0.05, facing), ground.lamps)
    if ground.cloud is not None:
        drop = round(samples_per_radius**0.5 / 4)
        light = tint(1 - 0.55 * np.roll(ground.cloud, (drop, drop), (0, 1)), light)
        vapour = tint(saturate(facing + 0.08) * 1.15, rgb("#FFFAF4")) + vector(0.008, 0.012, 0.03)
        light = mix(light, vapour, ground.cloud)
    return light


def _draw_rings(view: Canvas, z: Field, world: World, sun: Field, axes: Field) -> None:
    pole = axes[:, 1]
    depth = -(z.real * pole[0] + z.imag * pole[1]) / pole[2]
    point = np.stack([z.real, z.imag, depth], -1)
    dist = np.sqrt(abs(z) ** 2 + depth**2)
    across = (dist - RING_SPAN[0]) / (RING_SPAN[1] - RING_SPAN[0])
    grooves = fractal(across * 9 + 0j, 3, 3)
    mask = smoothstep(0, 0.06, across) * smoothstep(1, 0.94, across) * saturate(0.95 + grooves / 2)
    mask *= (1 - 0.85 * bell(across - 0.64, 0.05)) * ((depth > 0) | (abs(z) > 1))
    sunward = point @ sun
    shadow = smoothstep(1.08, 0.9, dist**2 - sunward**2) * (sunward < 0)
    colour = ramp(0.55 + grooves, world.rings)
    view.paint(mask, tint((1 - 0.9 * shadow) * (0.9 + 0.25 * sunward), colour))


def draw_globe(
    canvas: Canvas,
    world: World,
    centre: complex,
    radius: float,
    towards_sun: tuple[float, float, float] = UPPER_LEFT,
    air_depth: float = 0.07,
) -> None:
    view = canvas.region(centre, radius * 1.4)
    z = (view.z - centre) / radius
    dist = abs(z)
    sun = unit(vector(*towards_sun))
    normal = unit(np.stack([z.real, z.imag, np.sqrt(saturate(1 - dist**2))], -1))
    axes = rotation(world.lean, -22)
    light = _daylight(world.ground(normal @ axes), normal, sun, radius * canvas.samples)

    day = (smoothstep(-0.45, 0.75, normal @ sun) + 0.045) * world.haze
    air = rgb(world.air)
    light += tint((1 - normal[..., 2]) ** 2.6 * day * 1.25, air)
    altitude = (dist - 1).clip(0, None) / air_depth
    view.add(np.exp(-altitude * 2.2) * smoothstep(4.5, 0, altitude) * day * 0.7, air)
    view.fill((dist - 1) * radius, light)
    if world.rings:
        _draw_rings(view, z, world, sun, axes)


def hex_grid(z: Field, radius: float, angle: float, cell: float) -> tuple[Field, Field]:
    """Wrap hexes on the unit sphere. Return the distance to a line, and a fade at the rim."""
    depth = np.sqrt((1 - abs(z) ** 2).clip(0, None))
    lines = honeycomb(z / (1 + depth) * polar(angle), cell) * radius * (0.4 + depth)
    return lines, smoothstep(0, 0.3, depth)
