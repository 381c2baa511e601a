"""A cache of generated surfaces, with one memory limit for the whole app.

A frame asks for hundreds of surfaces, so each function has a `functools.cache` in front of the
shared store, and a hit runs no Python. These front caches are cleared regularly, so that the store
learns which surfaces are still in use and can evict the least recently used.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import cache, lru_cache, wraps
from threading import Lock
from typing import Any, ParamSpec, cast
from weakref import WeakValueDictionary

from pygame import Surface

FIXED_PIXELS = 10_000_000
"""The budget for the baked originals, whose size does not depend on the window."""
WINDOW_MULTIPLE = 5
"""The budget for all other surfaces, as a multiple of the window's pixel count."""
_OVERHEAD = 200
"""The fixed memory cost of a surface and its key, in pixels."""
_TRIMS_PER_FILL = 8

P = ParamSpec("P")


class SurfaceStore:
    def __init__(self, limit: int) -> None:
        self.limit, self.pixels = limit, 0
        self.clear_callbacks: list[Callable[[], None]] = []
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._evicted: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        """A surface in a cached layer is not asked for, and so may be evicted while it is shown."""
        self._added = 0
        self._lock = Lock()  # `preload` adds pictures from another thread.

    def get(self, key: Hashable) -> Surface | None:
        with self._lock:
            if (surface := self._surfaces.get(key)) is not None:
                self._surfaces.move_to_end(key)
                return surface
            surface = self._evicted.pop(key, None)
        return None if surface is None else self.add(key, surface)

    def add(self, key: Hashable, surface: Surface) -> Surface:
        with self._lock:
            if key in self._surfaces:
                return self._surfaces[key]
            self._surfaces[key] = surface
            self.pixels += _cost(surface)
            self._added += _cost(surface)
            if self._added > (headroom := self.limit // _TRIMS_PER_FILL):
                self._shrink_to(self.limit - headroom)
            return surface

    def clear(self) -> None:
        with self._lock:
            self._surfaces.clear()
            self._evicted.clear()
            self.pixels = 0
            self._shrink_to(0)

    def make_room(self, pixels: int) -> None:
        with self._lock:
            self._shrink_to(max(self.limit - pixels, 0))

    def discard(self, unwanted: Callable[[Any], bool]) -> None:
        """Drop each surface whose key is unwanted."""
        with self._lock:
            for key in [*filter(unwanted, self._surfaces)]:
                self.pixels -= _cost(self._surfaces.pop(key))
            self._shrink_to(self.limit)

    def _shrink_to(self, pixels: int) -> None:
        while self.pixels > pixels:
            key, surface = self._surfaces.popitem(last=False)
            self._evicted[key] = surface
            self.pixels -= _cost(surface)
        self._added = 0
        for clear in self.clear_callbacks:
            clear()


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + _OVERHEAD


def _limit(size: tuple[int, int]) -> int:
    return FIXED_PIXELS + WINDOW_MULTIPLE * max(size[0] * size[1], 1920 * 1080)


_store = SurfaceStore(_limit((0, 0)))
_loaders: set[object] = set()


def set_window_size(size: tuple[int, int]) -> None:
    """Set the memory limit for a window of this size."""
    _store.limit = _limit(size)


def clear() -> None:
    _store.clear()


def make_room() -> None:
    """Free a third of the budget, before a frame that needs much memory while it is drawn."""
    _store.make_room(_store.limit // 3)


def keep_only_originals() -> None:
    """Drop all that was made for one size of window."""
    _store.discard(lambda key: key[0] not in _loaders)


def drop_made_by(module: str) -> None:
    """Drop what a module's functions have made, to make room for the same at another size."""
    _store.discard(lambda key: key[0].__module__ == module)


@lru_cache(maxsize=1)
def make_room_for(game: str) -> None:
    """Clear the cache if the game differs from the one in the previous call."""
    _store.clear()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Cache what `make` returns. Callers share the surface, and must not draw on it."""

    @cache
    @wraps(make)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        key = make, args, *kwargs.items()
        found = _store.get(key)
        return _store.add(key, make(*args, **kwargs)) if found is None else found

    _store.clear_callbacks.append(fetch.cache_clear)
    return cast("Callable[P, Surface]", fetch)


def cached_original(load: Callable[P, Surface]) -> Callable[P, Surface]:
    """Like `cached`, for a picture that serves every size of window."""
    _loaders.add(load)
    return cached(load)
