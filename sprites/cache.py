"""Surfaces that are made for a size are kept, within one bound on memory."""

from collections import Counter
from collections.abc import Callable
from functools import cache, lru_cache, wraps
from typing import ParamSpec, cast

from pygame import Surface

MOST_PIXELS = 64_000_000

P = ParamSpec("P")

_pixels: Counter[Callable[[], None]] = Counter()
"""How much each cached function holds, by the function that empties it."""


@lru_cache(maxsize=1)
def make_room_for(game: str) -> None:
    """Drop what another game left, which would otherwise crowd this one's pictures out."""
    for empty in list(_pixels):
        del _pixels[empty]
        empty()


def cached(make: Callable[P, Surface]) -> Callable[P, Surface]:
    """Remember what `make` returns. Callers share the surface, and must not draw on it.

    A frame asks for hundreds of these, so a hit runs no Python. The price is that nothing
    tracks recent use: over the bound, the function that holds the most starts afresh.
    """

    @cache
    @wraps(make)
    def fetch(*args: P.args, **kwargs: P.kwargs) -> Surface:
        surface = make(*args, **kwargs)
        if _pixels.total() > MOST_PIXELS:
            ((empty, _),) = _pixels.most_common(1)
            del _pixels[empty]
            empty()
        _pixels[fetch.cache_clear] += surface.width * surface.height
        return surface

    return cast("Callable[P, Surface]", fetch)
