"""All that the kiosk keeps across restarts: its settings, kit, figures and leaderboard."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from engine import storage, stored
from engine.content.typed import suggest
from engine.kiosk.figures import Counts, Milestone
from engine.kiosk.kit import LONGEST, check_path
from engine.kiosk.kit_store import KitStore
from engine.kiosk.leaderboard import Entry, Leaderboard
from engine.match.seats import tidy_name
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.language import _

FORMAT = 2
PIN_DIGITS = 4
_Volume = Annotated[int, Meta(ge=0, le=100)]
_Pin = Annotated[str, Meta(pattern=rf"\A([0-9]{{{PIN_DIGITS}}})?\Z")]
_UnquotedPin = Annotated[int, Meta(ge=10 ** (PIN_DIGITS - 1), lt=10**PIN_DIGITS)]


def folder() -> Path:
    return storage.home() / "kiosk"


class KioskSettings(Struct, kw_only=True):
    kit: str = ""
    """The path of the booth kit. If it is empty, the kiosk's own is used."""
    level: Literal["easy", "normal", "hard", "expert"] = "easy"
    idle_seconds: Annotated[int, Meta(ge=10, le=3600)] = 90
    effects_volume: _Volume = 75
    music_volume: _Volume = 50
    leaderboard: bool = True
    phones: bool = False
    pin: _Pin | _UnquotedPin = ""


class _EitherFormat(KioskSettings, kw_only=True):
    """Format 1 had two more settings, which now belong to the kit."""

    left_out: list[str] = []
    text: Annotated[str, Meta(max_length=LONGEST["offer"])] = ""


class KioskStore:
    """Play goes on even if none of the files can be used."""

    def __init__(self, home: Path, kit: Path | None = None) -> None:
        """A `kit` replaces the one in the settings, even if it is broken."""
        self.clock: Callable[[], datetime] = datetime.now
        self._home, self._named = home, kit
        self._settings_file, counts_file = home / "settings.json", home / "counts.json"
        self._counts_updater = stored.Updater(Counts, counts_file, FORMAT)
        self.counts, self._counts_warning = stored.load(Counts, counts_file, FORMAT)
        self.leaderboard = Leaderboard(home / "leaderboard.json", lambda: self.clock().date())
        self.load_settings()

    def load_settings(self) -> None:
        """Read the settings, and lock the staff panel if they may hold a PIN that was not read."""
        path = self._settings_file
        contents = stored.read(_EitherFormat, path, FORMAT)
        old, self._must_keep_file = contents.value, bool(contents.error)
        self.settings = msgspec.convert(old, KioskSettings, from_attributes=True)
        self.settings.pin = str(self.settings.pin)
        old.left_out = [key.strip().casefold() for key in old.left_out]
        for key in (key for key in old.left_out if key not in GAMES):
            problem = _("“{name}” is unknown here. {fix}")
            contents.problems.append(problem.format(name=key, fix=suggest(key, GAMES)))
        self.warning = stored.report(contents, path) or self._counts_warning
        """A message for the staff panel."""
        self.lock_message: str | None = None
        """Why the staff panel must not open. Visitors can see it."""
        if "pin" in contents.uncertain:
            # The other problems quote the file, so they could reveal the PIN.
            advice = _('It should have one "pin", of 4 digits in quotes.')
            message = _("The PIN cannot be read from {path}. {cause}")
            self.lock_message = message.format(path=path, cause=contents.failure or advice)
        unwritten = self._migrate(old) if old.left_out or old.text else ""
        kit = str(self._named.absolute()) if self._named else self.settings.kit
        if self._named:
            with suppress(BadInputError):  # The kit's store reports it.
                check_path(Path(kit))
                self.change("kit", kit)
        self.kits = KitStore(self._home, kit, unwritten)

    def _migrate(self, old: _EitherFormat) -> str:
        """Move format 1's games and booth text into the kiosk's own kit.

        Return them as TOML too, so that they still apply if that kit cannot be written.
        """
        show = [key for key in GAMES if key not in old.left_out] if old.left_out else []
        given = {"show": show, "offer": tidy_name(old.text, len(old.text))}
        fields, own = (
            {name: value for name, value in given.items() if value},
            KitStore(self._home, ""),
        )
        try:
            for name, value in fields.items():
                own.edit([name], value)
        except BadInputError as error:
            self.warning, self._must_keep_file = str(error), True
        else:
            self.change("kit", old.kit)
        return "".join(f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in fields.items())

    def open_kit(self, path: Path) -> None:
        self.kits.open(path)
        self.change("kit", "" if self.kits.source == self.kits.own else str(self.kits.source))

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        if self.lock_message or self._must_keep_file:
            self._warn_unsaved(_("this version cannot read all of its settings"))
            return
        try:
            stored.store(self.settings, self._settings_file, FORMAT)
        except OSError as error:
            self._warn_unsaved(str(error.strerror))

    def best_today(self, game: str) -> list[Entry]:
        """Return the leaderboard that visitors see. Even if it is off, old initials are deleted."""
        entries = self.leaderboard.best(game)
        return entries if self.settings.leaderboard else []

    def count_visit(self, when: datetime | None = None, change: int = 1) -> None:
        moment = when or self.clock()
        self._change_counts(lambda counts: counts.add_visit(moment, change))

    def count(self, game: str, milestone: Milestone) -> None:
        day, offer = self.clock().date(), self.kits.kit.exhibits[game].offer

        def add(counts: Counts) -> None:
            counts.add(day, game, milestone)
            counts.game_day(day, game).offer = offer

        self._change_counts(add)

    def count_seconds(self, game: str, seconds: int) -> None:
        day = self.clock().date()

        def add(counts: Counts) -> None:
            counts.game_day(day, game).seconds += seconds

        self._change_counts(add)

    def count_abandoned(self, game: str, step: int, *, for_two: bool) -> None:
        day = self.clock().date()

        def add(counts: Counts) -> None:
            figures = counts.game_day(day, game)
            steps = figures.left_demo_for_two if for_two else figures.left_demo
            steps[step] = steps.get(step, 0) + 1

        self._change_counts(add)

    def clear_counts(self) -> None:
        def clear(counts: Counts) -> None:
            counts.visits, counts.games, counts.days = 0, {}, {}

        self._change_counts(clear)

    def _change_counts(self, change: Callable[[Counts], object]) -> None:
        change(self.counts)
        self._warn_unsaved(self._counts_updater.apply(change))
        # The file may hold counts that could not be read at the start.
        self.counts = self._counts_updater.stored or self.counts

    def _warn_unsaved(self, reason: str | None) -> None:
        if reason:
            message = _("Changes last only until the kiosk restarts ({reason}).")
            self.warning = message.format(reason=reason)
