"""Errors whose message is fit to show to a player as it is."""

from collections.abc import Iterable


class BadInputError(ValueError):
    """A file, option or argument cannot be used. The message names the cause."""


def listed(words: Iterable[str], last: str = "or") -> str:
    """Join words as a sentence would: "a, b or c"."""
    *others, final = words
    return f"{', '.join(others)} {last} {final}" if others else final


def require(holds: bool, where: str, otherwise: str) -> None:
    """Raise BadInputError unless a condition on one part of a card pack holds."""
    if not holds:
        raise BadInputError(f"In {where}: {otherwise}.")


def possible(holds: bool, otherwise: str) -> None:
    """Raise BadInputError unless a condition on a stored position holds."""
    if not holds:
        raise BadInputError(f"The position is impossible: {otherwise}.")
