"""Signed distance functions of 2D shapes, negative inside. Points are x + yj, with y down."""

import cmath
import math
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np

from sprites.bake.fields import Field, saturate


def polar(degrees: float, length: float = 1.0) -> complex:
    """Return a vector at an angle clockwise from the right. Multiplying by it rotates a point."""
    return cmath.rect(length, math.radians(degrees))


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def intersection(*shapes: Field) -> Field:
    return reduce(np.maximum, shapes)


def subtract(shape: Field, hole: Field) -> Field:
    return intersection(shape, -hole)


def disc(z: Field, radius: float) -> Field:
    return abs(z) - radius


def outline(shape: Field, width: float) -> Field:
    return abs(shape) - width / 2


def segment(z: Field, start: complex, end: complex) -> Field:
    along = saturate(((z - start) / (end - start)).real)
    return abs(z - start - along * (end - start))


def path(z: Field, points: Sequence[complex]) -> Field:
    return union(*(segment(z, start, end) for start, end in pairwise(points)))


def polygon(z: Field, corners: Sequence[complex]) -> Field:
    loop = [*corners, corners[0]]
    inside = np.zeros(z.shape, bool)
    for start, end in pairwise(loop):
        spans = (start.imag > z.imag) != (end.imag > z.imag)
        inside ^= spans & ((((z - start) / (end - start)).imag > 0) == (end.imag > start.imag))
    distance = path(z, loop)
    return np.where(inside, -distance, distance)


def mirror(z: Field) -> Field:
    """Fold the plane so that a shape on the right shows on the left as well."""
    return np.where(z.real < 0, -z.conj(), z)


def radial_repeat(z: Field, count: int) -> Field:
    """Fold the plane so that a shape straight above the origin shows `count` times round it."""
    step = math.tau / count
    folded: Field = z * np.exp(-1j * step * np.round(np.angle(z * 1j) / step))
    return folded


def star(z: Field, points: int, outer: float, inner: float) -> Field:
    step = 180 / points
    return polygon(z, [polar(k * step - 90, inner if k % 2 else outer) for k in range(2 * points)])


def hexagon(z: Field, radius: float) -> Field:
    """Return the distance to a flat-topped hexagon, `radius` from centre to corner."""
    distance: Field = -radial_repeat(z, 6).imag - radius * math.sqrt(3) / 2
    return distance


def honeycomb(z: Field, radius: float) -> Field:
    """Return the distance to the nearest line in a grid of flat-topped hexagons."""
    width, height = 3 * radius, math.sqrt(3) * radius

    def cells(at: Field) -> Field:
        nearest = width * np.round(at.real / width) + 1j * height * np.round(at.imag / height)
        return hexagon(at - nearest, radius)

    return abs(union(cells(z), cells(z - complex(width, height) / 2)))


def leaf(z: Field, start: complex, end: complex, width: float) -> Field:
    """Return the distance to a lens shape with pointed ends."""
    half = abs(end - start) / 2
    radius = half**2 / width + width / 4
    local = (z - (start + end) / 2) / (end - start) * 2 * half
    return disc(local.real + 1j * (abs(local.imag) + radius - width / 2), radius)


def bezier(start: complex, control: complex, end: complex, steps: int = 24) -> list[complex]:
    """Return points along a quadratic Bézier curve."""
    times = [step / steps for step in range(steps + 1)]
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in times]
