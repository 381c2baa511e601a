"""Outlines of common shapes.

An outline is written "x,y x,y ...". A smooth curve runs through the points, with a sharp corner at
each point that ends in "!".
"""

from collections.abc import Sequence

import numpy as np

from sprites.bake.sdf import polar

Outline = str | Sequence[complex]


def spline(text: str, *, closed: bool = True) -> list[complex]:
    words = text.split()
    points = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(points)

    def heading(index: int) -> complex:
        if words[index].endswith("!") or (not closed and index in (0, count - 1)):
            return 0
        return (points[(index + 1) % count] - points[index - 1]) / 6

    curve = []
    for here in range(count if closed else count - 1):
        there = (here + 1) % count
        a, d = points[here], points[there]
        b, c = a + heading(here), d - heading(there)
        for t in np.linspace(0, 1, 10):
            curve.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return curve


def oval(x: float, y: float, width: float, height: float = 0) -> list[complex]:
    rim = (polar(degrees) for degrees in range(0, 360, 5))
    return [complex(x + p.real * width, y + p.imag * (height or width)) for p in rim]


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!"


def symmetric(half: str) -> str:
    """Build a whole outline from its right half, which starts and ends on the axis."""
    words = half.split()
    return " ".join(words + [f"-{word}" for word in words[-2:0:-1]])


def ribbon(path: Outline, width: float, *, taper: bool = False) -> list[complex]:
    points = np.array(spline(path, closed=False) if isinstance(path, str) else path)
    points = points[np.append(True, abs(np.diff(points)) > 1e-6)]
    way = np.gradient(points)
    swell = np.sin(np.linspace(0.12, 3.02, len(points))) ** 0.7 if taper else 1
    side = 0.5j * width * swell * way / abs(way)
    return [*(points + side), *(points - side)[::-1]]
