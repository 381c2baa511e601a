"""The booth's figures, by day and hour, and their export. They are counts, and name nobody."""

import csv
import io
from collections.abc import Iterator
from datetime import date, datetime
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from rules import GAMES
from rules.core.language import N_, _

Milestone = Literal["demos_started", "demos_finished", "games_started", "games_finished"]
MILESTONES: dict[Milestone, str] = dict(
    zip(
        get_args(Milestone),
        (N_("Demos begun"), N_("Demos finished"), N_("Games begun"), N_("Games finished")),
        strict=True,
    )
)
AFTER_GUIDE = 0
"""The step of a demo that was left once its guide had ended."""
_Count = Annotated[int, Meta(ge=0)]
_Hour = Annotated[int, Meta(ge=0, le=23)]


class GameCounts(Struct):
    demos_started: _Count = 0
    demos_finished: _Count = 0
    games_started: _Count = 0
    games_finished: _Count = 0


class GameDay(GameCounts):
    seconds: _Count = 0
    left_demo: dict[_Count, _Count] = {}
    """How many demos were abandoned at each step."""
    left_demo_for_two: dict[_Count, _Count] = {}
    offer: str = ""
    """The kit's offer when the game was last played, so that offers can be compared."""

    @property
    def minutes(self) -> int:
        return round(self.seconds / 60)


class Day(Struct):
    visits: dict[_Hour, _Count] = {}
    games: dict[str, GameDay] = {}


class Counts(Struct):
    """`visits` and `games` are totals. They include what format 1 counted, which has no dates."""

    visits: _Count = 0
    games: dict[str, GameCounts] = {}
    days: dict[date, Day] = {}

    def game_day(self, day: date, game: str) -> GameDay:
        return self.days.setdefault(day, Day()).games.setdefault(game, GameDay())

    def add_visit(self, when: datetime, change: int) -> None:
        hours = self.days.setdefault(when.date(), Day()).visits
        hours[when.hour] = max(hours.get(when.hour, 0) + change, 0)
        self.visits = max(self.visits + change, 0)

    def add(self, day: date, game: str, milestone: Milestone) -> None:
        for counts in (self.games.setdefault(game, GameCounts()), self.game_day(day, game)):
            setattr(counts, milestone, getattr(counts, milestone) + 1)

    def undated(self) -> "Counts":
        """Return the part of the totals that belongs to no day."""
        days = self.days.values()

        def rest(game: str, milestone: str) -> int:
            dated = sum(getattr(day.games.get(game, GameDay()), milestone) for day in days)
            return max(int(getattr(self.games[game], milestone) - dated), 0)

        games = {key: GameCounts(*(rest(key, each) for each in MILESTONES)) for key in self.games}
        visits = max(self.visits - sum(sum(day.visits.values()) for day in days), 0)
        return Counts(visits, {key: each for key, each in games.items() if each != GameCounts()})


def as_csv(counts: Counts, separator: str = ",") -> bytes:
    """Return one row for each figure. Excel needs the byte order mark to read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(
        [_("Date"), _("Hour"), _("Game"), _("Figure"), _("Step"), _("Count"), _("Offer")]
    )
    writer.writerows(_rows(counts))
    return text.getvalue().encode("utf-8-sig")


def _rows(counts: Counts) -> Iterator[tuple[object, ...]]:
    if (undated := counts.undated()).visits:
        yield "", "", "", _("Visits"), "", undated.visits, ""
    for key, totals in undated.games.items():
        for milestone, label in MILESTONES.items():
            yield "", "", _title(key), _(label), "", getattr(totals, milestone), ""
    for day, figures in sorted(counts.days.items()):
        for hour, visits in sorted(figures.visits.items()):
            yield day, hour, "", _("Visits"), "", visits, ""
        for key, game in figures.games.items():
            for figure, step, count in _game_figures(game):
                yield day, "", _title(key), figure, step, count, _as_text(game.offer)


def _game_figures(game: GameDay) -> Iterator[tuple[str, object, int]]:
    for milestone, label in MILESTONES.items():
        yield _(label), "", getattr(game, milestone)
    yield _("Minutes played"), "", game.minutes
    for label, steps in (
        (_("Demos abandoned"), game.left_demo),
        (_("Demos for two abandoned"), game.left_demo_for_two),
    ):
        for step in sorted(steps, key=lambda step: (step == AFTER_GUIDE, step)):
            yield label, _("After the guide") if step == AFTER_GUIDE else step, steps[step]


def _title(key: str) -> str:
    return GAMES[key].title if key in GAMES else _as_text(key)


def _as_text(typed: str) -> str:
    """Quotation marks keep any spreadsheet from reading a formula, a number or a date."""
    return f"“{typed}”" if typed else ""
