"""One store for every surface that is made for a size, bounded by memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

MOST_PIXELS = 36_000_000

P = ParamSpec("P")


class _Store:
    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0

    def add(self, key: Hashable, surface: Surface) -> None:
        self.surfaces[key] = surface
        self.pixels += surface.width * surface.height
        while self.pixels > MOST_PIXELS and len(self.surfaces) > 1:
            _, oldest = self.surfaces.popitem(last=False)
            self.pixels -= oldest.width * oldest.height


_STORE = _Store()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what `make` returns. Callers share the surface, and must not draw on it."""
    surfaces = _STORE.surfaces

    @wraps(make)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = (make, args, *kwargs.items())
        if (surface := surfaces.get(key)) is None:
            surface = make(*args, **kwargs)
            _STORE.add(key, surface)
        else:
            surfaces.move_to_end(key)
        return surface

    return fetch
