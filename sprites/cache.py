"""Surfaces that are made for a size are kept, within one bound on memory.

A frame asks for hundreds of them, so a hit runs no Python: each function has a `functools.cache`
in front of the shared store. The fronts are emptied now and then, and what is asked for again
moves to the young end of the store. So what is dropped is what has long gone unused.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from threading import Lock
from typing import ParamSpec, cast

from pygame import Surface

FIXED_PIXELS = 12_000_000
"""For what has the same size in every window: the baked originals."""
WINDOWS = 5
"""For the rest, so many times the window's pixels."""
_OVERHEAD = 200
"""What a surface and its key cost besides, as pixels."""
_AGES = 8

P = ParamSpec("P")


class Store:
    def __init__(self, bound: int) -> None:
        self.bound, self.pixels = bound, 0
        self.fronts: list[Callable[[], None]] = []
        self._kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self._added = 0
        self._lock = Lock()  # pictures are also read beside the frames

    def find(self, key: Hashable) -> Surface | None:
        with self._lock:
            if (surface := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
            return surface

    def keep(self, key: Hashable, surface: Surface) -> Surface:
        with self._lock:
            if key in self._kept:
                return self._kept[key]
            self._kept[key] = surface
            self.pixels += _cost(surface)
            self._added += _cost(surface)
            if self._added > (age := self.bound // _AGES):
                self._shrink_to(self.bound - age)
            return surface

    def clear(self) -> None:
        with self._lock:
            self._shrink_to(0)

    def _shrink_to(self, pixels: int) -> None:
        while self.pixels > pixels:
            self.pixels -= _cost(self._kept.popitem(last=False)[1])
        self._added = 0
        for empty in self.fronts:
            empty()


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + _OVERHEAD


def _bound(size: tuple[int, int]) -> int:
    return FIXED_PIXELS + WINDOWS * max(size[0] * size[1], 1920 * 1080)


_store = Store(_bound((0, 0)))


def suit(size: tuple[int, int]) -> None:
    """A larger window needs larger pictures, and so more room."""
    _store.bound = _bound(size)


@lru_cache(maxsize=1)
def make_room_for(game: str) -> None:
    """Drop what another game left."""
    _store.clear()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what `make` returns. Callers share the surface, and must not draw on it."""

    @cache
    @wraps(make)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = make, args, *kwargs.items()
        found = _store.find(key)
        return _store.keep(key, make(*args, **kwargs)) if found is None else found

    _store.fronts.append(fetch.cache_clear)
    return cast("Callable[P, Surface]", fetch)
