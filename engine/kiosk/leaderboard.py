"""Today's best results. Only three letters of a name are kept, and only until the day ends."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from engine import stored

FORMAT = 1
INITIALS = 3
SHOWN = 5
_KEPT = 10
"""More are kept than are shown, so that the next best moves up when staff remove an entry."""
_RUDE = frozenset(
    [
        "ASS",
        "COK",
        "CUM",
        "DIK",
        "FAG",
        "FCK",
        "FUC",
        "FUK",
        "FUX",
        "KKK",
        "NIG",
        "NGR",
        "SEX",
        "TIT",
    ]
)


class Entry(Struct, frozen=True):
    game: str
    initials: Annotated[str, Meta(pattern=rf"\A[A-Z]{{{INITIALS}}}\Z")]
    score: int
    lead: int
    """The score less that of the best rival. It decides between equal scores."""


class _File(Struct):
    day: date = date.min
    entries: list[Entry] = []


def is_rude(initials: str) -> bool:
    return initials in _RUDE


class Leaderboard:
    def __init__(self, path: Path, today: Callable[[], date]) -> None:
        self._path, self._today = path, today
        self._file = stored.read(_File, path, FORMAT).value

    def best(self, game: str) -> list[Entry]:
        return [entry for entry in self._entries() if entry.game == game][:SHOWN]

    def qualifies(self, game: str, score: int, lead: int) -> bool:
        return sum((e.score, e.lead) > (score, lead) for e in self.best(game)) < SHOWN

    def add(self, entry: Entry) -> None:
        """A new entry goes above an equal one, so the board stays open to the afternoon."""
        ranked = sorted([entry, *self._entries()], key=lambda e: (-e.score, -e.lead))
        same = [e for e in ranked if e.game == entry.game]
        self._store(same[:_KEPT] + [e for e in ranked if e.game != entry.game])

    def remove(self, entry: Entry) -> None:
        if entry in (entries := [*self._entries()]):
            entries.remove(entry)
            self._store(entries)

    def _entries(self) -> list[Entry]:
        if self._file.entries and self._file.day != self._today():
            self._store([])
        return self._file.entries

    def _store(self, entries: list[Entry]) -> None:
        self._file = _File(self._today(), entries)
        with suppress(OSError):  # The board then lasts until the kiosk restarts.
            stored.store(self._file, self._path, FORMAT)
