"""Seeded 3D value noise. Sampling it on a sphere gives terrain with no seam or pinched poles."""

from functools import cache

import numpy as np

from sprites.bake.fields import Field, bell, rotation, smoothstep, unit

SIDE = 64


@cache
def _lattice() -> Field:
    """Return a cube of random values whose far faces repeat the near ones, so that it tiles."""
    values = np.random.default_rng(1).uniform(-1, 1, (SIDE,) * 3).astype(np.float32)
    return np.pad(values, (0, 1), "wrap").ravel()


def _octave(points: Field) -> Field:
    corner = np.floor(points)
    t = points - corner
    t = t * t * (3 - 2 * t)
    cell = corner.astype(np.int32) & (SIDE - 1)
    strides = ((SIDE + 1) ** 2, SIDE + 1, 1)

    def blend(index: Field, axis: int) -> Field:
        if axis == 3:
            return _lattice().take(index)
        near, far = blend(index, axis + 1), blend(index + strides[axis], axis + 1)
        between: Field = near + (far - near) * t[axis]
        return between

    return blend(cell[0] * strides[0] + cell[1] * strides[1] + cell[2], 0)


def fractal(
    points: Field, seed: int, octaves: int = 5, rough: float = 0.52, *, ridged: bool = False
) -> Field:
    """Return fractal noise, mostly within ±0.6. It is cloudy, or has sharp crests if `ridged`.

    Points are 3D vectors, or complex numbers for a flat picture.
    """
    if np.iscomplexobj(points):
        points = np.stack([points.real, points.imag, np.zeros_like(points.real)], -1)
    rng = np.random.default_rng(seed)
    flat = points.reshape(-1, 3).T.astype(np.float32)
    total = np.zeros(flat.shape[1], np.float32)
    for level in range(octaves):
        # Each octave has a different rotation, which hides the lattice.
        matrix = rotation(*rng.uniform(0, 360, 3)) * 2.03**level
        layer = _octave(matrix @ flat + rng.uniform(0, SIDE, (3, 1)).astype(np.float32))
        total += rough**level * (0.7 - 2 * abs(layer) if ridged else layer)
    return total.reshape(points.shape[:-1]) * 0.65


def warp(points: Field, seed: int, amount: float) -> Field:
    """Displace points by noise (domain warping), so that a texture sampled at them swirls."""
    if np.iscomplexobj(points):
        push: Field = fractal(points, seed, 3) + 1j * fractal(points, seed + 1, 3)
    else:
        push = np.stack([fractal(points, seed + axis, 3) for axis in range(3)], -1)
    return points + amount * push


def craters(points: Field, seed: int, count: int, largest: float) -> Field:
    """Return a height field of craters with raised rims, scattered over the unit sphere."""
    rng = np.random.default_rng(seed)
    height = np.zeros(points.shape[:-1], np.float32)
    for centre in unit(rng.normal(size=(count, 3))).astype(np.float32):
        radius = largest * (0.22 + 0.78 * rng.random() ** 3)
        closeness = points @ centre
        near = closeness > 1 - 1.5 * radius**2
        dist = np.sqrt(abs(2 - 2 * closeness[near])) / radius
        height[near] += radius * (0.3 * bell(dist - 1, 0.22) - smoothstep(1, 0.35, dist))
    return height
