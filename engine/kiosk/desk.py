"""What the staff have chosen, and the count of games. Both outlast visits and restarts."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine import storage, stored
from engine.match.seats import tidy_name
from rules import GAMES

FORMAT = 1
LONGEST_TEXT = 60
PIN_DIGITS = 4
Milestone = Literal["demos_started", "demos_finished", "games_started", "games_finished"]
_Count = Annotated[int, Meta(ge=0)]
_Volume = Annotated[int, Meta(ge=0, le=100)]


def folder() -> Path:
    return storage.home() / "kiosk"


class Choices(Struct, kw_only=True):
    left_out: list[str] = []
    level: Literal["easy", "normal", "hard"] = "easy"
    idle_seconds: Annotated[int, Meta(ge=10, le=3600)] = 90
    effects_volume: _Volume = 75
    music_volume: _Volume = 50
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    pin: Annotated[str, Meta(pattern=rf"\A([0-9]{{{PIN_DIGITS}}})?\Z")] = ""


class Tally(Struct):
    demos_started: _Count = 0
    demos_finished: _Count = 0
    games_started: _Count = 0
    games_finished: _Count = 0


class Counts(Struct):
    visits: _Count = 0
    games: dict[str, Tally] = {}


class Desk:
    def __init__(self, home: Path) -> None:
        self._choices_file, self._counts_file = home / "settings.json", home / "counts.json"
        self.choices, first = stored.load(Choices, self._choices_file, FORMAT)
        self.counts, second = stored.load(Counts, self._counts_file, FORMAT)
        self.choices.text = tidy_name(self.choices.text, LONGEST_TEXT)
        self.choices.left_out = [key.strip().casefold() for key in self.choices.left_out]
        self.trouble = first or second
        """For the staff's eyes only."""

    @property
    def offered(self) -> list[str]:
        return [key for key in GAMES if key not in self.choices.left_out] or list(GAMES)

    def choose(self, setting: str, value: object) -> None:
        setattr(self.choices, setting, value)
        self._store(self.choices, self._choices_file)

    def count_visit(self, change: int = 1) -> None:
        self.counts.visits = max(self.counts.visits + change, 0)
        self._store(self.counts, self._counts_file)

    def count(self, game: str, milestone: Milestone) -> None:
        tally = self.counts.games.setdefault(game, Tally())
        setattr(tally, milestone, getattr(tally, milestone) + 1)
        self._store(self.counts, self._counts_file)

    def clear_counts(self) -> None:
        self.counts = Counts()
        self._store(self.counts, self._counts_file)

    def _store(self, value: Struct, path: Path) -> None:
        try:
            stored.store(value, path, FORMAT)
        except OSError as error:
            self.trouble = f"Changes last only until the kiosk restarts ({error.strerror})."
