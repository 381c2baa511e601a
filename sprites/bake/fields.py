"""NumPy operations on whole images. Colours are in linear light, so that glows add correctly."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# An array with a number, point, vector or colour for each sample, or a single vector or colour.
Field = NDArray[Any]

GAMMA = 2.2


def vector(*parts: float) -> Field:
    return np.array(parts, np.float32)


def rgb(code: str, gain: float = 1.0) -> Field:
    """Convert "#RRGGBB" to linear light. A gain above one overexposes it towards white."""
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
    """Approximate a Gaussian blur with three box filters per axis. Any radius costs the same."""
    extent = max(1, round(radius))
    span = 2 * extent + 1
    padding = [(extent + 1, extent)] + [(0, 0)] * (picture.ndim - 1)
    for _ in range(6):
        sums = np.pad(picture, padding, "edge").cumsum(0, dtype=np.float64)
        picture = ((sums[span:] - sums[:-span]) / span).astype(np.float32).swapaxes(0, 1)
    return picture


def downsample(picture: Field, factor: int) -> Field:
    rows, columns = picture.shape[:2]
    blocks = picture.reshape(rows // factor, factor, columns // factor, factor, -1)
    means: Field = blocks.mean((1, 3))
    return means


def height_normals(height: Field, pixel: float) -> Field:
    """Return the unit normals of a height field: x is right, y is down, z is towards the viewer."""
    down, right = np.gradient(height, pixel)
    return unit(np.stack([-right, -down, np.ones_like(height)], -1))


def rotation(heading: float = 0, pitch: float = 0, roll: float = 0) -> Field:
    """Return a matrix that rolls about y, pitches about x, then turns about z, in degrees."""
    result = np.eye(3, dtype=np.float32)
    for degrees, (a, b) in ((heading, (0, 1)), (pitch, (1, 2)), (roll, (2, 0))):
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        turn = np.eye(3, dtype=np.float32)
        turn[[a, a, b, b], [a, b, a, b]] = cos, -sin, sin, cos
        result = result @ turn
    return result
