"""Small 3D meshes, built from lofts and bevelled slabs. x is right, y is forward and z is up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from sprites.bake.fields import Field, unit, vector
from sprites.bake.sdf import polar


@dataclass(frozen=True)
class Part:
    """Triangles of one material, with a normal at each corner."""

    corners: Field
    normals: Field
    material: str

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> "Part":
        return replace(self, corners=self.corners + vector(x, y, z))

    def turned(self, matrix: Field) -> "Part":
        return replace(self, corners=self.corners @ matrix.T, normals=self.normals @ matrix.T)


Model = list[Part]


def paired(*parts: Part) -> Model:
    """Return the parts together with their mirror images in x."""
    return [*parts, *(part.turned(np.diag(vector(-1, 1, 1))) for part in parts)]


def _triangles(rings: Field) -> Field:
    following = np.roll(rings, -1, 1)
    a, b, c, d = rings[:-1], following[:-1], following[1:], rings[1:]
    return np.concatenate([np.stack([a, b, c], 2), np.stack([a, c, d], 2)]).reshape(-1, 3, 3)


def skin(rings: Field, material: str, *, smooth: bool = False) -> Part:
    """Build a closed surface over a stack of rings of points."""
    ends = [np.broadcast_to(ring.mean(0), (1, *ring.shape)) for ring in rings[[0, -1]]]
    rings = np.concatenate([ends[0], rings, ends[1]]).astype(np.float32)
    corners = _triangles(rings)
    if smooth:
        across = np.roll(rings, -1, 1) - np.roll(rings, 1, 1)
        normals = _triangles(np.cross(across, np.gradient(rings, axis=0)))
    else:
        # Both halves of a quad share a normal, or a twisted quad would show its diagonal.
        halves = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
        quads = halves.reshape(2, -1, 1, 3).sum(0)
        normals = np.tile(quads, (2, 3, 1))
    return Part(corners, unit(normals * 1e4), material)


def loft(
    stations: Sequence[tuple[float, float, float]],
    material: str,
    profile: Sequence[complex] | None = None,
) -> Part:
    """Build a body along y through (y, half width, half height) stations. The default is round."""
    section = profile or [polar(degrees) for degrees in range(0, 360, 20)]
    rings = [[(p.real * wide, y, p.imag * high) for p in section] for y, wide, high in stations]
    return skin(np.array(rings), material, smooth=profile is None)


def tube(stations: Sequence[tuple[float, float]], material: str) -> Part:
    """Build a round body along y through (y, radius) stations."""
    return loft([(y, radius, radius) for y, radius in stations], material)


def chamfered(x: float, z: float) -> list[complex]:
    """Return a square profile with its corners cut from (x, 1) to (1, z)."""
    top = [complex(1, z), complex(x, 1), complex(-x, 1), complex(-1, z)]
    return top + [-corner for corner in top]


def slab(plan: Sequence[complex], height: float, bevel: float, material: str) -> Part:
    """Build a plate that extends `height` above and below z = 0, with a bevelled edge."""
    rim = np.array(plan)
    sides = np.roll(rim, -1) - rim
    inward = 1j * sides / abs(sides) * np.sign((rim.conj() * sides).imag.sum())
    mitre = inward + np.roll(inward, 1)
    face = rim + bevel * mitre / (mitre * inward.conj()).real
    levels = (face, -1), (rim, -0.3), (rim, 0.3), (face, 1)
    rings = [[(p.real, p.imag, level * height) for p in ring] for ring, level in levels]
    return skin(np.array(rings), material)
