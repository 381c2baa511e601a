"""The kiosk's settings and its counts of visits and games, which are kept across restarts."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine import storage, stored
from engine.content.typed import suggest
from engine.match.seats import tidy_name
from rules import GAMES

FORMAT = 1
LONGEST_TEXT = 60
PIN_DIGITS = 4
Milestone = Literal["demos_started", "demos_finished", "games_started", "games_finished"]
_Count = Annotated[int, Meta(ge=0)]
_Volume = Annotated[int, Meta(ge=0, le=100)]
_Pin = Annotated[str, Meta(pattern=rf"\A([0-9]{{{PIN_DIGITS}}})?\Z")]
_UnquotedPin = Annotated[int, Meta(ge=10 ** (PIN_DIGITS - 1), lt=10**PIN_DIGITS)]


def folder() -> Path:
    return storage.home() / "kiosk"


class KioskSettings(Struct, kw_only=True):
    left_out: list[str] = []
    level: Literal["easy", "normal", "hard", "expert"] = "easy"
    idle_seconds: Annotated[int, Meta(ge=10, le=3600)] = 90
    effects_volume: _Volume = 75
    music_volume: _Volume = 50
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""
    pin: _Pin | _UnquotedPin = ""


class GameCounts(Struct):
    demos_started: _Count = 0
    demos_finished: _Count = 0
    games_started: _Count = 0
    games_finished: _Count = 0


class Counts(Struct):
    visits: _Count = 0
    games: dict[str, GameCounts] = {}


class KioskStore:
    """Loads and stores the kiosk's two files. Play goes on even if neither can be used."""

    def __init__(self, home: Path) -> None:
        self._settings_file, counts_file = home / "settings.json", home / "counts.json"
        self._counts_updater = stored.Updater(Counts, counts_file, FORMAT)
        self.counts, self._counts_warning = stored.load(Counts, counts_file, FORMAT)
        self.load_settings()

    def load_settings(self) -> None:
        """Read the settings, and lock the staff panel if they may hold a PIN that was not read."""
        path = self._settings_file
        contents = stored.read(KioskSettings, path, FORMAT)
        self.settings, self._must_keep_file = contents.value, bool(contents.error)
        self.settings.pin = str(self.settings.pin)
        self.settings.text = tidy_name(self.settings.text, LONGEST_TEXT)
        self.settings.left_out = [key.strip().casefold() for key in self.settings.left_out]
        for key in self.settings.left_out:
            if key not in GAMES:
                contents.problems.append(f"There is no game {key!r}. {suggest(key, GAMES)}")
        self.warning = stored.report(contents, path) or self._counts_warning
        """A message for the staff panel."""
        self.lock_message: str | None = None
        """Why the staff panel must not open. Visitors can see it."""
        if "pin" in contents.uncertain:
            # The other problems quote the file, so they could reveal the PIN.
            cause = (
                contents.failure or f'It should have one "pin", of {PIN_DIGITS} digits in quotes.'
            )
            self.lock_message = f"The PIN cannot be read from {path}. {cause}"

    @property
    def offered(self) -> list[str]:
        """The keys of the games that visitors can play."""
        return [key for key in GAMES if key not in self.settings.left_out] or list(GAMES)

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        if self.lock_message or self._must_keep_file:
            self._warn_unsaved("this version cannot read all of its settings")
            return
        try:
            stored.store(self.settings, self._settings_file, FORMAT)
        except OSError as error:
            self._warn_unsaved(str(error.strerror))

    def count_visit(self, change: int = 1) -> None:
        self._change_counts(
            lambda counts: setattr(counts, "visits", max(counts.visits + change, 0))
        )

    def count(self, game: str, milestone: Milestone) -> None:
        def increment(counts: Counts) -> None:
            game_counts = counts.games.setdefault(game, GameCounts())
            setattr(game_counts, milestone, getattr(game_counts, milestone) + 1)

        self._change_counts(increment)

    def clear_counts(self) -> None:
        def clear(counts: Counts) -> None:
            counts.visits, counts.games = 0, {}

        self._change_counts(clear)

    def _change_counts(self, change: Callable[[Counts], object]) -> None:
        change(self.counts)
        self._warn_unsaved(self._counts_updater.apply(change))
        # The file may hold counts that could not be read at the start.
        self.counts = self._counts_updater.stored or self.counts

    def _warn_unsaved(self, reason: str | None) -> None:
        if reason:
            self.warning = f"Changes last only until the kiosk restarts ({reason})."
