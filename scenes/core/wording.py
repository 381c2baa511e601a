"""Wording that several games' tooltips share."""

from collections import Counter
from collections.abc import Iterable

from rules.core.errors import listed
from rules.core.language import suffixed


def tallied(names: Iterable[str]) -> str:
    """List the names, with a count after each one that repeats."""
    counts = Counter(names).items()
    return listed((name if n == 1 else suffixed(name, f" ×{n}") for name, n in counts), "and")
