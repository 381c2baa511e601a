"""The daily game, which follows from the date alone, and a profile's attempts at it."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from engine.coach.records import Record
from engine.content.setups import set_up
from engine.match.dice import named_number
from engine.match.match import Match
from engine.match.seats import Seat, rival_seat
from engine.match.store import SaveStore
from engine.profiles.store import ProfileFile, ProfileStore
from engine.rivals.cast import rivals
from rules.core.game import Game

LEVEL = "normal"
"""It neither searches nor uses a network, so the machine's speed and BLAS do not matter."""
_SEED_BITS = 48


class _Progress(Struct):
    started: list[str] = []


_PROGRESS = ProfileFile("daily", _Progress)


class Daily(NamedTuple):
    """One day's deal of one game."""

    game: Game
    day: date

    @property
    def key(self) -> str:
        return f"{self.day.isoformat()} {self.game.key}"

    @property
    def seats(self) -> int:
        """The game's usual number of seats, or on some days one more."""
        usual = self.game.default_seats
        counts = [count for count in self.game.seats if count in (usual, usual + 1)]
        return counts[named_number("daily seats", self.key) % len(counts)]

    def match(self, person: Seat, *, practice: bool = False) -> Match:
        keys = sorted(rivals(), key=lambda key: named_number("daily rivals", self.key, key))
        bots = [rival_seat(key, LEVEL) for key in keys[: self.seats - 1]]
        # Everyone must meet the same styles, so a rival with the person's name is renamed.
        seats = [
            person,
            *(replace(b, name=f"{b.name} II") if b.name == person.name else b for b in bots),
        ]
        seed = named_number("daily", self.key) % 2**_SEED_BITS
        setup = set_up(self.game, self.seats, {})
        return Match(self.game, setup, seats, seed, practice=practice, rated=True, daily=self.day)

    def started(self, profiles: ProfileStore) -> bool:
        return self.key in profiles.read(_PROGRESS).started

    def start(self, profiles: ProfileStore) -> bool:
        """Use up the current profile's attempt, and return whether it was still there to use."""
        first = not self.started(profiles)

        def mark(progress: _Progress) -> None:
            nonlocal first
            if first := self.key not in progress.started:
                progress.started.append(self.key)

        profiles.update(_PROGRESS, mark)
        return first

    def autosave(self, saves: SaveStore, profile: str) -> Path | None:
        """Return the autosave of a profile's attempt, if there is one."""
        for path, save in saves.read_autosaves():
            mine = any(seat.profile == profile for seat in save.seats)
            if mine and (save.daily, save.game, save.practice) == (self.day, self.game.key, False):
                return path
        return None

    def result(self, games: Iterable[Record]) -> Record | None:
        """Return the attempt's result from among a profile's games, if it is finished."""
        attempts = (r for r in games if (r.daily, r.game) == (self.day, self.game.key))
        return next((record for record in attempts if not record.practice), None)


def ever_started(profiles: ProfileStore) -> bool:
    return bool(profiles.read(_PROGRESS).started)


def today() -> date:
    """Return the local date, so that a new game comes at the player's own midnight."""
    return date.today()


def days_played(games: Iterable[Record]) -> set[date]:
    """Return the days on which a profile played any game's daily game to its end."""
    return {r.daily for r in games if r.daily and not (r.practice or r.resigned or r.bot_played)}


def streak(days: set[date], day: date) -> int:
    """Count the days in a row up to this one, which breaks no streak until it has passed."""
    last, count = day - timedelta(day not in days), 0
    while last - timedelta(count) in days:
        count += 1
    return count
