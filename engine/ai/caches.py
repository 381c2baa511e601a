"""Keeps a long-lived process from holding the search caches of every game that it has played."""

import sys
from functools import lru_cache


@lru_cache(maxsize=1)
def make_room_for(game: str) -> None:
    """Empty the strategies' bounded caches if the game differs from the one in the last call."""
    for name, module in list(sys.modules.items()):
        if name.startswith("rules.") and ".strategy." in name:
            for value in list(vars(module).values()):
                if hasattr(value, "cache_info") and value.cache_info().maxsize:
                    value.cache_clear()
