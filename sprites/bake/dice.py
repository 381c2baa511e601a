"""An ivory die. Each face has a still picture, and a strip of frames that tumble to that face."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, mix, rgb, rotation, saturate, smoothstep, tint, unit, vector
from sprites.bake.files import Pictures
from sprites.bake.render import UPPER_LEFT

FRAMES = 28
TUMBLING_SIDE, RESTING_SIDE = 144, 320
EXTENT = 1.65  # Half of the picture's width, in units of half the die's width.
ROUNDING = 0.3
PIP = 0.185
CAMERA = rotation(0, 23) @ rotation(-7)

_CORNERS = (-0.47 - 0.47j, 0.47 + 0.47j, 0.47 - 0.47j, -0.47 + 0.47j)
PIPS = {
    1: (0j,),
    2: _CORNERS[:2],
    3: (0j, *_CORNERS[:2]),
    4: _CORNERS,
    5: (0j, *_CORNERS),
    6: tuple(complex(x, y) for x in (-0.44, 0.44) for y in (-0.5, 0, 0.5)),
}
# For each top face, the faces to the right and in front. Opposite faces add up to seven.
NEIGHBOURS = {1: (2, 3), 2: (3, 1), 3: (1, 2), 4: (2, 1), 5: (1, 3), 6: (3, 2)}


def _offset_from_core(point: Field) -> Field:
    """The die is every point within `ROUNDING` of a smaller cube."""
    offset: Field = point - point.clip(ROUNDING - 1, 1 - ROUNDING)
    return offset


def _trace(z: Field, matrix: Field) -> tuple[Field, Field]:
    """March a ray for each sample. Return its end, in the die's axes, and its gap to the die."""
    point = np.stack([z.real, z.imag, np.full_like(z.real, EXTENT)], -1) @ matrix
    for _ in range(22):
        offset = _offset_from_core(point)
        gap = np.sqrt(np.einsum("...i,...i", offset, offset)) - ROUNDING
        point -= tint(gap.clip(None, 0.4), matrix[2])
    return point, gap


def _shade(point: Field, matrix: Field, top: int) -> Field:
    normal, ink = unit(_offset_from_core(point)), np.zeros(point.shape[:-1], np.float32)
    for axis, face in enumerate((*NEIGHBOURS[top], top)):
        across, along = (axis + 1) % 3, (axis + 2) % 3
        for side, number in ((1, face), (-1, 7 - face)):
            on_face = side * point[..., axis] > 0.9
            for pip in PIPS[number]:
                radius = PIP * (1.4 if number == 1 else 1)
                dist = (point[..., across] + 1j * point[..., along] - pip) / radius
                inside = on_face & (abs(dist) < 1.2)
                ink[inside] = smoothstep(1.04, 0.94, abs(dist[inside]))
                # A pip is concave, so its far wall catches the light.
                normal[inside, across] -= 0.8 * dist[inside].real
                normal[inside, along] -= 0.8 * dist[inside].imag
    normal = unit(normal) @ matrix.T
    key = unit(vector(*UPPER_LEFT) + vector(0.2, 0, 0.25))
    colour = mix(rgb("#FFF9EC"), rgb("#1A2140"), ink)
    diffuse = saturate(normal @ key) ** 1.3 * (1 + 0.16 * (point @ matrix.T @ key))
    light: Field = colour * (tint(diffuse, vector(0.9, 0.88, 0.84)) + vector(0.13, 0.15, 0.21))
    glint = saturate(normal @ unit(key + vector(0, 0, 1))) ** 70
    return light + tint(glint * (0.9 - 0.7 * ink), rgb("#FFFFFF"))


def _strips(side: int, matrices: list[Field]) -> dict[int, Canvas]:
    strips = {face: Canvas(side * len(matrices), side) for face in PIPS}
    for frame, matrix in enumerate(matrices):
        centre = complex(frame + 0.5, 0.5) * side
        views = {face: strip.region(centre, side / 2) for face, strip in strips.items()}
        point, miss = _trace((views[1].z - centre) * 2 * EXTENT / side, matrix)
        for face, view in views.items():
            view.paint(smoothstep(0.02, 0.008, miss), _shade(point, matrix, face))
    return strips


def dice() -> Pictures:
    left = 1 - np.arange(FRAMES) / FRAMES
    tumble = [CAMERA @ rotation(-110 * t**2, 150 * t**2, -430 * t**1.25) for t in left]
    for face, strip in _strips(TUMBLING_SIDE, tumble).items():
        yield f"die-{face}-tumble.png", strip
    for face, still in _strips(RESTING_SIDE, [CAMERA]).items():
        yield f"die-{face}.png", still
