"""A small software renderer for models, with cast shadows, worn edges and a rim light."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import (
    Field,
    bell,
    blur,
    rotation,
    saturate,
    smoothstep,
    tint,
    unit,
    vector,
)
from sprites.bake.mesh import Model
from sprites.bake.noise import fractal

SHADOW_MAP = 400
MODEL_RADIUS = 1.45  # Every model fits in a sphere of this radius.
UPPER_LEFT = (-0.55, -0.6, 0.58)


@dataclass(frozen=True)
class Material:
    colour: Field
    gloss: float = 0.4
    emissive: bool = False
    plating: float = 0  # How clearly the seams between hull plates show.


@dataclass(frozen=True)
class Lighting:
    rim: Field
    ambient: Field
    key: tuple[float, float, float] = UPPER_LEFT
    back: tuple[float, float, float] = (0.8, 0.45, -0.25)
    sun: tuple[float, float, float] = (1.15, 1.15, 1.15)


@dataclass(frozen=True)
class Pose:
    """By default a model is seen from above, nose up. `heading` turns it clockwise on screen."""

    at: complex
    size: float
    heading: float = 0
    pitch: float = 0  # Tilts the ground plane away from the camera.
    yaw: float = 0  # Turns the model clockwise on the ground plane.
    roll: float = 0
    perspective: float = 0.16

    @property
    def matrix(self) -> Field:
        camera: Field = rotation(self.heading, self.pitch) @ rotation(self.yaw, 0, self.roll)
        camera[:, 1] *= -1  # Forward is up, but screen y runs down.
        return camera

    def project(self, points: Field) -> Field:
        """Project points of the model onto the canvas."""
        x, y, depth = np.moveaxis(points @ self.matrix.T, -1, 0)
        places: Field = self.at + self.size * (x + 1j * y) / (1 - self.perspective * depth)
        return places

    def place(self, x: float, y: float, z: float = 0) -> complex:
        return complex(self.project(vector(x, y, z)))


def _rasterise(places: Field, depths: Field, shape: tuple[int, ...]) -> tuple[Field, Field, Field]:
    """Return each sample's nearest depth, its triangle (or -1) and its barycentric weights."""
    nearest = np.full(shape, -MODEL_RADIUS, np.float32)
    triangle = np.full(shape, -1)
    weights = np.zeros((*shape, 3), np.float32)
    rows, columns = np.indices(shape)
    grid = columns + 1j * rows
    for index, (corners, depth) in enumerate(zip(places, depths, strict=True)):
        a, b, c = corners
        area = ((b - a).conjugate() * (c - a)).imag
        if abs(area) < 1e-3:
            continue
        box = tuple(
            slice(max(0, int(axis.min())), max(0, int(axis.max()) + 2))
            for axis in (corners.imag, corners.real)
        )
        z = grid[box]
        sides = [((q - p).conjugate() * (z - p)).imag for p, q in ((b, c), (c, a), (a, b))]
        barycentric = np.stack(sides, -1) / area
        here = barycentric @ depth
        wins = (barycentric.min(-1) > -1e-4) & (here > nearest[box])
        nearest[box][wins], triangle[box][wins], weights[box][wins] = (
            here[wins],
            index,
            barycentric[wins],
        )
    return nearest, triangle, weights


def _plates(point: Field) -> Field:
    """Return a brightness offset that draws staggered hull plates with dark seams."""
    across = abs(point[..., 0]) * 7.5 + 0.3
    along = point[..., 1] * 4.2 + np.floor(across) * 0.37
    seams = np.maximum(bell(across % 1 - 0.04, 0.026), bell(along % 1 - 0.03, 0.016))
    tone: Field = np.sin(np.floor(across) * 12.9 + np.floor(along) * 78.2)
    return 0.16 * tone - 0.62 * seams


class Rendering:
    """A rasterised model: the part, point and normal that show at each sample of a canvas."""

    def __init__(self, canvas: Canvas, model: Model, pose: Pose) -> None:
        self.view = canvas.region(pose.at, pose.size * MODEL_RADIUS * 1.1)
        self._model, self._pose = model, pose
        corners = np.concatenate([part.corners for part in model])
        normals = np.concatenate([part.normals for part in model])
        parts = np.repeat(np.arange(len(model)), [len(part.corners) for part in model])
        self._corners = corners @ pose.matrix.T
        places = (pose.project(corners) - self.view.z[0, 0]) * canvas.samples
        self._depth, triangle, weights = _rasterise(
            places, self._corners[..., 2], self.view.z.shape
        )
        self.part: Field = np.where(triangle < 0, -1, parts[triangle])
        self.mask: Field = (triangle >= 0).astype(np.float32)
        self.point: Field = (corners[triangle] * weights[..., None]).sum(-2)
        normal = unit((normals[triangle] * weights[..., None]).sum(-2)) @ pose.matrix.T
        self.normal: Field = np.where(normal[..., 2:] < 0, -normal, normal)

    def _shadow_mask(self, key: Field) -> Field:
        """Return 1 where the key light reaches and 0 in shadow, using a shadow map."""
        side = unit(np.cross(key, vector(0.1, 0.2, 1)))
        to_map = (side + 1j * np.cross(key, side)) * SHADOW_MAP / 2 / MODEL_RADIUS
        middle = SHADOW_MAP / 2 * (1 + 1j)
        depth, *_ = _rasterise(
            self._corners @ to_map + middle, self._corners @ key, (SHADOW_MAP,) * 2
        )
        points = self.point @ self._pose.matrix.T + 0.015 * self.normal
        at = points @ to_map + middle
        blocker = depth[at.imag.round().astype(int), at.real.round().astype(int)]
        return blur(smoothstep(0.04, 0.01, blocker - points @ key), self._pose.size / 90)

    def shade(self, materials: Mapping[str, Material], lighting: Lighting) -> Field:
        def per_sample(name: str) -> Field:
            values = [getattr(materials[part.material], name) for part in self._model]
            return np.array(values, np.float32)[self.part]

        colour, normal, point = per_sample("colour"), self.normal, self.point
        colour = tint(1 + per_sample("plating") * _plates(point), colour)
        key = unit(vector(*lighting.key))
        lit, sun = self._shadow_mask(key), vector(*lighting.sun)
        # The light falls off with distance, so that flat faces get a gradient.
        falloff = 1 + 0.3 * (point @ self._pose.matrix.T @ key)
        sunk = blur(self._depth, self._pose.size * self.view.samples / 40) - self._depth
        occlusion = (1 - 7 * sunk).clip(0.4, 1) * (1 + 0.12 * fractal(point * vector(9, 3, 9), 5))
        creases = saturate(2.5 * abs(normal - blur(normal, 1)).sum(-1))
        diffuse = saturate(normal @ key) * lit * falloff * (1 + 0.5 * creases)
        light = colour * tint(occlusion, tint(diffuse, sun) + lighting.ambient)
        glint = saturate(normal @ unit(key + vector(0, 0, 1))) ** 50 * lit
        light += tint(glint * per_sample("gloss"), sun)
        rim = saturate(normal @ unit(vector(*lighting.back)) + 0.15) ** 2 * occlusion
        light += tint(rim, lighting.rim * (0.35 + colour))
        return np.where(per_sample("emissive")[..., None] > 0, colour, light)

    def draw(self, materials: Mapping[str, Material], lighting: Lighting) -> None:
        self.view.paint(self.mask, self.shade(materials, lighting))
