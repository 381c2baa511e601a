"""SVG path data for common shapes. Concatenated paths are outlined as one shape."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import copysign
from random import Random

from sprites import shapes
from sprites.bake.sdf import polar


def oval(x: float, y: float, across: float, down: float = 0) -> str:
    arc = f"A{across} {down or across} 0 1 1"
    return f"M{x - across} {y}{arc} {x + across} {y}{arc} {x - across} {y}Z"


def box(x: float, y: float, width: float, height: float, corner: float = 2) -> str:
    """Return a rounded rectangle centred on (x, y)."""
    across, down, c = width - 2 * corner, height - 2 * corner, corner
    return (
        f"M{x - across / 2} {y - height / 2}h{across}q{c} 0 {c} {c}v{down}q0 {c} {-c} {c}"
        f"h{-across}q{-c} 0 {-c} {-c}v{-down}q0 {-c} {c} {-c}Z"
    )


def polyline(points: Sequence[complex]) -> str:
    return shapes.path((point.real, point.imag) for point in points)


def hexagon(x: float, y: float, radius: float) -> str:
    return shapes.path(shapes.corners(radius, (x, y))) + "Z"


def star(x: float, y: float, outer: float, inner: float, points: int = 5, rough: float = 0) -> str:
    """Return a star. A `rough` value above zero makes it jagged, like an explosion."""
    rng = Random(points)
    tips = [
        polar(180 * k / points - 90, (inner if k % 2 else outer) * (1 - rough * rng.random()))
        for k in range(2 * points)
    ]
    return polyline([complex(x, y) + tip for tip in tips]) + "Z"


def blob(x: float, y: float, radius: float, seed: int, rough: float = 0.25) -> str:
    """Return a rounded, irregular outline, such as a rock or a splat."""
    rng = Random(seed)
    ring = [polar(40 * k, radius * (1 + rng.uniform(-rough, rough))) for k in range(9)]
    ring = [complex(x, y) + point for point in ring]
    path = polyline([(ring[-1] + ring[0]) / 2])
    for point, following in zip(ring, ring[1:] + ring[:1], strict=True):
        end = (point + following) / 2
        path += f"Q{point.real:.1f} {point.imag:.1f} {end.real:.1f} {end.imag:.1f}"
    return path + "Z"


def cloud(x: float, y: float, across: float, down: float, puffs: int = 9) -> str:
    rng, path = Random(puffs), oval(x, y, across * 0.8, down * 0.8)
    for puff in range(puffs):
        way, size = polar(360 * puff / puffs + 12), min(across, down) * rng.uniform(0.36, 0.55)
        path += oval(x + way.real * (across - size), y + way.imag * (down - size), size)
    return path


def spiral(extent: float, turns: float, start: float = 0) -> str:
    steps = round(turns * 36)
    return polyline([polar(start + 10 * k, extent * (k / steps) ** 1.4) for k in range(steps + 1)])


def _spine(start: complex, heading: float, length: float, curl: float) -> list[complex]:
    steps = 28
    bends = (curl * (1.35 * (k / steps) ** 2.4 - 0.35 * k / steps) for k in range(steps))
    return list(accumulate((polar(heading + b, length / steps) for b in bends), initial=start))


def tentacle(
    start: complex, heading: float, length: float, width: float, curl: float
) -> tuple[str, str]:
    """Return the paths of a tapering limb and of its suckers. It bends by `curl` degrees."""
    left, right, suckers = [], [], ""
    for step, (at, ahead) in enumerate(pairwise(spine := _spine(start, heading, length, curl))):
        side = (ahead - at) / abs(ahead - at) * 0.5j * width * (1 - 0.88 * step / len(spine))
        left.append(at - side)
        right.append(at + side)
        if step % 2 and step > 4:
            sucker = at + side * copysign(0.5, curl)
            suckers += oval(sucker.real, sucker.imag, abs(side) * 0.3)
    return polyline(left + right[::-1]) + "Z", suckers
