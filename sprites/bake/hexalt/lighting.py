"""The lighting and the camera that all of the pieces share."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, rgb, smoothstep, vector
from sprites.bake.mesh import Model
from sprites.bake.render import Lighting, Material, Pose, Rendering
from sprites.hexalt.measures import PIECE_WIDTH, RISE, SQUASH

PITCH = math.degrees(math.acos(SQUASH))
LEVEL = RISE / math.sin(math.radians(PITCH))
"""The height of one tile in 3D, before projection."""
SUNLIGHT = Lighting(
    rim=vector(0.02, 0.07, 0.09),
    ambient=vector(0.2, 0.26, 0.33),
    key=(-0.58, -0.42, 0.7),
    sun=(1.08, 0.98, 0.82),
)
SEAT_PAINTS = "#2C9CF0", "#F26D28", "#14B888", "#E070C0", "#F0DC28", "#A8B0C8"
WHITE = rgb("#FFFFFF")


def piece_pose(canvas: Canvas, width: float = PIECE_WIDTH, yaw: float = 0) -> Pose:
    """Return the pose of a piece that fills a canvas, or one frame of a strip."""
    corner, side = complex(canvas.z[0, 0]), len(canvas.z) / canvas.samples
    return Pose(corner + side * (0.5 + 0.5j), side / width, pitch=PITCH, yaw=yaw, perspective=0)


def frames(strip: Canvas) -> Iterator[Canvas]:
    """Yield the square frames of a strip, from left to right."""
    side = strip.size.imag
    for index in range(round(strip.size.real / side)):
        yield strip.region(complex(index + 0.5, 0.5) * side, side / 2)


def on_ground(canvas: Canvas, pose: Pose) -> Field:
    """Return each sample's position on the ground, relative to a pose, in hex radii."""
    z = (canvas.z - pose.at) / pose.size
    places: Field = z.real + 1j * z.imag / math.cos(math.radians(pose.pitch))
    return places


def draw_shadow(canvas: Canvas, pose: Pose, radius: float, depth: float = 0.55) -> None:
    view = canvas.region(pose.at, pose.size * radius * 2)
    dist = abs(on_ground(view, pose) - radius * (0.3 + 0.1j)) / radius
    view.paint(depth * smoothstep(1.3, 0.45, dist), rgb("#08202C"))


class LitModel(Rendering):
    """A model that is lit once in white, and can then be coloured in several ways."""

    def __init__(self, canvas: Canvas, model: Model, pose: Pose, gloss: float = 0.3) -> None:
        super().__init__(canvas, model, pose)
        self._materials = [part.material for part in model]
        self.light = self.shade(dict.fromkeys(self._materials, Material(WHITE, gloss)), SUNLIGHT)

    def material_mask(self, material: str) -> Field:
        """Return the mask of the samples where a material shows."""
        parts = [index for index, name in enumerate(self._materials) if name == material]
        return np.isin(self.part, parts)

    def coloured(self, paints: Mapping[str, str]) -> Field:
        colours: Field = np.array([rgb(paints[name]) for name in self._materials])[self.part]
        return colours * self.light
