"""Arithmetic on whole pictures. Colours are linear light, so glows add up as real ones do."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# One number, point, vector or colour for each pixel (or sample); also a lone vector or colour.
Field = NDArray[Any]

GAMMA = 2.2


def vector(*parts: float) -> Field:
    return np.array(parts, np.float32)


def rgb(code: str, gain: float = 1.0) -> Field:
    """The light of a "#RRGGBB" colour. A gain above one burns towards white."""
    return (vector(*bytes.fromhex(code[1:])) / 255) ** GAMMA * gain


def unit(vectors: Field) -> Field:
    lengths: Field = np.sqrt((vectors * vectors).sum(-1, keepdims=True))
    return vectors / (lengths + 1e-9)


def saturate(values: Field) -> Field:
    return values.clip(0, 1)


def smoothstep(start: float, end: float, values: Field) -> Field:
    """Ease from 0 at `start` to 1 at `end`, which may be the smaller of the two."""
    t = saturate((values - start) / (end - start))
    eased: Field = t * t * (3 - 2 * t)
    return eased


def bell(values: Field, width: float | Field) -> Field:
    curve: Field = np.exp(-np.minimum((values / width) ** 2, 40))
    return curve


def tint(amount: Field, colour: Field) -> Field:
    return amount[..., None] * colour


def mix(first: Field, second: Field, amount: Field) -> Field:
    return first + tint(amount, second - first)


def ramp(values: Field, codes: str) -> Field:
    """Map 0 to 1 onto evenly spaced colours, given as "#RRGGBB #RRGGBB ..."."""
    stops = np.array([rgb(code) for code in codes.split()]) ** (1 / GAMMA)
    places = np.linspace(0, 1, len(stops))
    channels = [np.interp(values, places, channel) for channel in stops.T]
    return np.stack(channels, -1).astype(np.float32) ** GAMMA


def blur(picture: Field, radius: float) -> Field:
    """Three box filters on each axis: close to a Gaussian, at one cost for any radius."""
    reach = max(1, round(radius))
    span = 2 * reach + 1
    padding = [(reach + 1, reach)] + [(0, 0)] * (picture.ndim - 1)
    for _ in range(6):
        sums = np.pad(picture, padding, "edge").cumsum(0, dtype=np.float64)
        picture = ((sums[span:] - sums[:-span]) / span).astype(np.float32).swapaxes(0, 1)
    return picture


def shrink(picture: Field, factor: int) -> Field:
    rows, columns = picture.shape[:2]
    blocks = picture.reshape(rows // factor, factor, columns // factor, factor, -1)
    means: Field = blocks.mean((1, 3))
    return means


def slopes(height: Field, pixel: float) -> Field:
    """Unit normals of a height field: x to the right, y down, z towards the eye."""
    down, right = np.gradient(height, pixel)
    return unit(np.stack([-right, -down, np.ones_like(height)], -1))


def rotation(heading: float = 0, pitch: float = 0, roll: float = 0) -> Field:
    """Roll about y, then pitch about x, then turn about z, in degrees."""
    result = np.eye(3, dtype=np.float32)
    for degrees, (a, b) in ((heading, (0, 1)), (pitch, (1, 2)), (roll, (2, 0))):
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        turn = np.eye(3, dtype=np.float32)
        turn[[a, a, b, b], [a, b, a, b]] = cos, -sin, sin, cos
        result = result @ turn
    return result
