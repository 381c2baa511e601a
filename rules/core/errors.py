"""Errors whose message is fit to show to a player as it is."""

from collections.abc import Iterable, Sequence
from typing import Literal

from rules.core.language import _, inflected


class BadInputError(ValueError):
    """A file, option or argument cannot be used. The message names the cause."""


def listed(words: Iterable[str], last: Literal["or", "and"] = "or") -> str:
    """Join words as a sentence would: "a, b or c"."""
    whole = _("{others} or {last}") if last == "or" else _("{others} and {last}")

    def join(parts: Sequence[str]) -> str:
        *others, final = parts
        return whole.format(others=", ".join(others), last=final) if others else final

    return inflected(join, list(words))


def require(holds: bool, where: str, otherwise: str) -> None:
    """Raise BadInputError unless a condition on one part of a card pack holds."""
    if not holds:
        raise BadInputError(_("In {where}: {problem}.").format(where=where, problem=otherwise))


def possible(holds: bool, otherwise: str) -> None:
    """Raise BadInputError unless a condition on a stored position holds."""
    if not holds:
        raise BadInputError(_("The position is impossible: {problem}.").format(problem=otherwise))
