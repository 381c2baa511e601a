"""The one sun and the one camera that every piece is seen by."""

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
"""The true height of one tile."""
NOON = Lighting(
    rim=vector(0.02, 0.07, 0.09),
    ambient=vector(0.2, 0.26, 0.33),
    key=(-0.58, -0.42, 0.7),
    sun=(1.08, 0.98, 0.82),
)
SEAT_PAINTS = "#2C9CF0", "#F26D28", "#14B888", "#E070C0"
WHITE = rgb("#FFFFFF")


def upright(canvas: Canvas, width: float = PIECE_WIDTH, yaw: float = 0) -> Pose:
    """The pose of a piece that fills a canvas, or one frame of a strip."""
    corner, side = complex(canvas.z[0, 0]), len(canvas.z) / canvas.samples
    return Pose(corner + side * (0.5 + 0.5j), side / width, pitch=PITCH, yaw=yaw, perspective=0)


def frames(strip: Canvas) -> Iterator[Canvas]:
    """The square frames of a strip, from left to right."""
    side = strip.size.imag
    for index in range(round(strip.size.real / side)):
        yield strip.near(complex(index + 0.5, 0.5) * side, side / 2)


def on_ground(canvas: Canvas, pose: Pose) -> Field:
    """Each sample's place on the flat ground about a pose, in hex radii."""
    z = (canvas.z - pose.at) / pose.size
    places: Field = z.real + 1j * z.imag / math.cos(math.radians(pose.pitch))
    return places


def draw_shadow(canvas: Canvas, pose: Pose, radius: float, depth: float = 0.55) -> None:
    view = canvas.near(pose.at, pose.size * radius * 2)
    away = abs(on_ground(view, pose) - radius * (0.3 + 0.1j)) / radius
    view.paint(depth * smoothstep(1.3, 0.45, away), rgb("#08202C"))


class Lit(Rendering):
    """A model lit once, to be coloured in any number of ways."""

    def __init__(self, canvas: Canvas, model: Model, pose: Pose, gloss: float = 0.3) -> None:
        super().__init__(canvas, model, pose)
        self._materials = [part.material for part in model]
        self.light = self.shade(dict.fromkeys(self._materials, Material(WHITE, gloss)), NOON)

    def of(self, material: str) -> Field:
        """Where a material shows."""
        parts = [index for index, name in enumerate(self._materials) if name == material]
        return np.isin(self.part, parts)

    def coloured(self, paints: Mapping[str, str]) -> Field:
        colours: Field = np.array([rgb(paints[name]) for name in self._materials])[self.part]
        return colours * self.light
