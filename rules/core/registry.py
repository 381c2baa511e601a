"""A table of the games, or of a part of each, that imports a game only when it is looked up."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import cache
from typing import TypeVar

T = TypeVar("T")


class Registry(MutableMapping[str, T]):
    """Each value comes from a function that is called once. Listing the keys calls none."""

    def __init__(self, loaders: Mapping[str, Callable[[], T]]) -> None:
        self._loaders: dict[str, Callable[[], T]] = {
            key: cache(load) for key, load in loaders.items()
        }

    def __getitem__(self, key: str) -> T:
        return self._loaders[key]()

    def __setitem__(self, key: str, value: T) -> None:
        self._loaders[key] = lambda: value

    def __delitem__(self, key: str) -> None:
        del self._loaders[key]

    def __contains__(self, key: object) -> bool:
        return key in self._loaders

    def __iter__(self) -> Iterator[str]:
        return iter(self._loaders)

    def __len__(self) -> int:
        return len(self._loaders)
