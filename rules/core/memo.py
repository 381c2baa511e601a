"""A cache that is a plain look-up, for results that the rules need at almost every step."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Makes each value when its key is first looked up. It never forgets, so keys must be few."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        return self.setdefault(key, self._make(key))
