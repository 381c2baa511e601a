"""Stats are the numbers that a challenge can set a target for, such as colonies or launches."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rules.core.contract import AnyView
from rules.core.events import Event
from rules.core.language import N_


@dataclass(frozen=True, slots=True)
class Stat:
    key: str
    label: str
    count: Callable[[Any, Sequence[Event]], int]
    """Counts it for a view's seat, from that view and the seat's log."""
    only_rises: bool = False


def standing(key: str, label: str, count: Callable[[Any, int], int]) -> Stat:
    """A stat that is read from the view's state, for its seat."""
    return Stat(key, label, lambda view, log: count(view.state, view.seat))


def tally(key: str, label: str, amount: Callable[[Event, int], int]) -> Stat:
    """A stat that adds up what each event so far gives the seat."""
    return Stat(key, label, lambda view, log: sum([amount(e, view.seat) for e in log]), True)


def times(key: str, label: str, *kinds: type[Event]) -> Stat:
    """A stat that counts the seat's own events of some kinds."""
    return tally(key, label, lambda event, seat: event.seat == seat and isinstance(event, kinds))


def _against_rivals(compare: Callable[[int, list[int]], int]) -> Callable[..., int]:
    def count(view: AnyView, log: Sequence[Event]) -> int:
        rivals = list(view.scores())
        return compare(rivals.pop(view.seat), rivals)

    return count


PLACE = Stat(
    "place",
    N_("Place", "in the final ranking"),
    _against_rivals(lambda own, r: 1 + sum(n > own for n in r)),
)
"""It goes by the score during play. At the end, the match's own places replace it."""
COMMON = (
    PLACE,
    Stat("score", N_("Score"), _against_rivals(lambda own, rivals: own)),
    Stat("lead", N_("Lead over the best rival"), _against_rivals(lambda own, r: own - max(r))),
    Stat("lead_over_all", N_("Lead over all rivals"), _against_rivals(lambda own, r: own - sum(r))),
    Stat("round", N_("Round"), lambda view, log: view.round, only_rises=True),
)
