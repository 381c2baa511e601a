"""The terrain tiles. Level 1 is sand, level 2 is turf and level 3 is paved."""

from collections.abc import Callable

import numpy as np

from sprites.bake.fields import Field, bell, mix, ramp, rgb, smoothstep, tint
from sprites.bake.hexalt.lighting import LEVEL
from sprites.bake.mesh import Part, skin
from sprites.bake.noise import fractal
from sprites.bake.sdf import disc, hexagon, leaf, polar, star, union

_TOWARDS_SUN = -0.008 + 0.006j


def prism(material: str, radius: float = 0.985, height: float = LEVEL) -> Part:
    """Return a hex tile with rounded corners, whose top is at z = 0."""
    rim = [
        polar(corner, 0.9) + polar(corner + turn, 0.097)
        for corner in range(0, 360, 60)
        for turn in (-30, -26, 0, 26, 30)
    ]
    profile = (1, -height), (1, -0.075), (0.992, -0.04), (0.965, -0.008), (0.93, 0), (0.9, 0)
    rings = [[(p.real * s * radius, p.imag * s * radius, z) for p in rim] for s, z in profile]
    return skin(np.array(rings), material, smooth=True)


def _relief(height: Callable[[Field], Field], z: Field) -> Field:
    """Return the brightness of a bumpy surface, relative to a flat one."""
    slope: Field = (height(z) - height(z + _TOWARDS_SUN)) / abs(_TOWARDS_SUN)
    return (1 + slope).clip(0.55, 1.4)


def _add_detail(colour: Field, z: Field, shape: Callable[[Field], Field], paint: str) -> Field:
    """Draw a small object and its shadow on a surface."""
    colour = tint(1 - 0.4 * smoothstep(0.02, -0.01, shape(z - (0.014 - 0.014j))), colour)
    body = shape(z)
    return mix(
        colour, tint(0.8 + (-body * 14).clip(0, 0.4), rgb(paint)), smoothstep(0.005, 0, body)
    )


def _rim_points(seed: int, count: int) -> list[complex]:
    """Return random points near the rim, where a marble does not hide them."""
    rng = np.random.default_rng(seed)
    return [polar(rng.uniform(-40, 220), rng.uniform(0.42, 0.72)) for _ in range(count)]


def _dots(places: list[complex], radius: float) -> Callable[[Field], Field]:
    return lambda z: union(*(disc(z - at, radius * (1 - i % 3 / 5)) for i, at in enumerate(places)))


def _sand(z: Field, seed: int) -> Field:
    def ripples(at: Field) -> Field:
        phase = (at * polar(25)).imag * 30 + 9 * fractal(at * 1.7, seed, 2)
        height: Field = 0.0065 * np.sin(phase) + 0.0022 * fractal(at * 42, seed, 2)
        return height

    colour = ramp(0.55 + 0.6 * fractal(z * 2, seed + 9, 3), "#DDB474 #EDCF94 #F6E2B2")
    colour = _add_detail(
        tint(_relief(ripples, z), colour), z, _dots(_rim_points(seed, 3), 0.028), "#C0A484"
    )
    at = _rim_points(seed + 50, 1)[0]
    if seed % 3 == 0:
        return _add_detail(
            colour, z, lambda p: star((p - at) * polar(20), 5, 0.1, 0.035), "#F08462"
        )
    if seed % 3 == 1:
        return _add_detail(colour, z, lambda p: leaf(p, at, at + 0.13 + 0.05j, 0.08), "#FFF4EC")
    return colour


def _turf(z: Field, seed: int) -> Field:
    def blades(at: Field) -> Field:
        return 0.012 * fractal(at.real * 34 + 15j * at.imag, seed, 2) + 0.03 * fractal(at * 6, 4, 2)

    colour = ramp(0.5 + 0.9 * fractal(z * 2.6, seed, 3), "#4C9438 #74B444 #A4CC58")
    colour = tint(_relief(blades, z), colour)
    for patch, paint in zip(_rim_points(seed, 2), ("#FFFFFF", "#FFDC50"), strict=True):
        flowers = [patch + 0.2 * (at - 0.3j) for at in _rim_points(seed + 7, 4)]
        colour = _add_detail(colour, z, _dots(flowers, 0.024), paint)
    return colour


def _paving(z: Field, seed: int) -> Field:
    veins = bell(fractal(z * 2.2, seed, 4), 0.035)
    colour = mix(ramp(0.5 + fractal(z * 4, seed, 3), "#CCC8C8 #F4F0E8"), rgb("#A8A4B4"), veins / 3)
    inlay = np.minimum(abs(hexagon(z, 0.76)) - 0.022, star(z, 6, 0.5, 0.2))
    colour = tint(1 - 0.45 * bell(inlay, 0.012), colour)
    gold = ramp(0.55 + 0.3 * np.sin(np.angle(z * 1j) * 6) + 0.3 * z.imag, "#B87818 #FFD870")
    return mix(colour, gold, smoothstep(0.002, -0.006, inlay))


_TOPS = _sand, _turf, _paving
_CLIFFS = "#8C6840 #C89C60 #E0BC80", "#54381F #80582F #A87C48", "#6C6C84 #A09CAC #CCC8CC"


def terrain(point: Field, level: int, seed: int) -> Field:
    """Return a tile's colour at each of a list of points in the tile's own coordinates."""
    z, depth = point[:, 0] + 1j * point[:, 1], -point[:, 2]
    strata = fractal(point * np.array([3, 3, 22], np.float32), seed, 4)
    cliff = ramp(0.62 + 0.9 * strata - 0.3 * depth, _CLIFFS[level - 1])
    if level == 1:  # The sand is darker at the waterline, where it is wet.
        cliff = tint(1 - 0.5 * smoothstep(0.27, 0.34, depth + 0.08 * strata), cliff)
    overhang = 0.1 + 0.14 * fractal(z * 9, seed, 2) if level == 2 else 0.05
    return mix(_TOPS[level - 1](z, seed), cliff, smoothstep(-0.012, 0.012, depth - overhang))
