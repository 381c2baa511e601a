"""Easing curves and tweens. Each curve takes a progress `t` from 0 to 1."""

from collections.abc import Hashable, Sequence
from itertools import islice
from math import exp, pi, remainder, sin

from pygame import Vector2


def span(t: float, start: float, end: float) -> float:
    """Return the progress of `t` from `start` to `end`, clamped between 0 and 1."""
    return min(max((t - start) / (end - start), 0.0), 1.0)


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def there_and_back(t: float) -> float:
    return sin(pi * t)


def arc(start: Vector2, end: Vector2, t: float, lift: float) -> Vector2:
    """Return a point on an arc that peaks at `lift` above the straight line."""
    return start.lerp(end, smooth(t)) - Vector2(0, lift * there_and_back(t))


def along(points: Sequence[Vector2], t: float) -> Vector2:
    """Return a point on a path of equal steps, with its corners rounded."""
    steps = len(points) - 1

    def on_line(distance: float) -> Vector2:
        index = min(int(distance), steps - 1)
        return points[index].lerp(points[index + 1], min(distance - index, 1))

    here = t * steps
    reach = min(0.35, here, steps - here)
    return (on_line(here - reach) + on_line(here) + on_line(here + reach)) / 3


class Tweens:
    """Values, identified by key, that ease towards the target given in each frame."""

    def __init__(self) -> None:
        self._last: dict[Hashable, float] = {}
        self._current: dict[Hashable, float] = {}
        self._dt: float | None = None
        self.moving = 0
        """The number of requests so far for a value that had not reached its target."""

    def __len__(self) -> int:
        return len(self._current)

    def since(self, count: int) -> dict[Hashable, float]:
        """Return the values requested in this frame, apart from the first `count`."""
        return dict(islice(self._current.items(), count, None))

    def keep(self, values: dict[Hashable, float]) -> None:
        self._current.update(values)

    def next_frame(self, dt: float | None) -> None:
        """Drop the values that the last frame did not use. If `dt` is None, every value jumps."""
        self._last, self._current, self._dt = self._current, {}, dt

    def __call__(
        self,
        key: Hashable,
        target: float,
        rate: float = 16,
        start: float | None = None,
        wrap: float = 0,
    ) -> float:
        """Return the current value. A new one begins at `start`. Angles need a `wrap` of 360."""
        value = target
        if self._dt is not None:
            last = self._last.get(key, target if start is None else start)
            offset = remainder(last - target, wrap) if wrap else last - target
            if abs(offset) > 0.004:
                value = target + offset * exp(-rate * self._dt)
                self.moving += 1
        self._current[key] = value
        return value
