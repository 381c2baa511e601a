"""Easing. Every curve takes and gives a share from 0 to 1."""

from collections.abc import Hashable, Sequence
from itertools import islice
from math import exp, pi, remainder, sin

from pygame import Vector2


def span(t: float, start: float, end: float) -> float:
    """How far `t` has got through one stretch of an animation."""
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
    """A thrown thing's place, `lift` above the straight line at its highest."""
    return start.lerp(end, smooth(t)) - Vector2(0, lift * there_and_back(t))


def along(points: Sequence[Vector2], t: float) -> Vector2:
    """A place on a path of equal steps, with its corners rounded."""
    steps = len(points) - 1

    def on_line(distance: float) -> Vector2:
        index = min(int(distance), steps - 1)
        return points[index].lerp(points[index + 1], min(distance - index, 1))

    here = t * steps
    reach = min(0.35, here, steps - here)
    return (on_line(here - reach) + on_line(here) + on_line(here + reach)) / 3


class Tweens:
    """Numbers that ease towards wherever they are next asked to be."""

    def __init__(self) -> None:
        self._last: dict[Hashable, float] = {}
        self._now: dict[Hashable, float] = {}
        self._dt: float | None = None
        self.restless = 0
        """Counts each number that was asked for while still on its way."""

    def __len__(self) -> int:
        return len(self._now)

    def since(self, count: int) -> dict[Hashable, float]:
        """The numbers asked for in this frame, after the first so many."""
        return dict(islice(self._now.items(), count, None))

    def keep(self, values: dict[Hashable, float]) -> None:
        self._now.update(values)

    def next_frame(self, dt: float | None) -> None:
        """Forget what the last frame did not ask for. With no time step, everything jumps."""
        self._last, self._now, self._dt = self._now, {}, dt

    def __call__(
        self,
        key: Hashable,
        target: float,
        rate: float = 16,
        start: float | None = None,
        wrap: float = 0,
    ) -> float:
        """`start` is where a new number comes from. An angle `wrap`s at 360."""
        value = target
        if self._dt is not None:
            last = self._last.get(key, target if start is None else start)
            behind = remainder(last - target, wrap) if wrap else last - target
            if abs(behind) > 0.004:
                value = target + behind * exp(-rate * self._dt)
                self.restless += 1
        self._now[key] = value
        return value
