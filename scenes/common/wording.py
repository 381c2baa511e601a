"""Formatting ordinals, levels and times for display."""

from datetime import date, datetime

from engine.match.seats import LEVEL_NAMES
from rules.core.language import _, pgettext


def ordinal(place: int) -> str:
    first = {1: _("1st"), 2: _("2nd"), 3: _("3rd")}
    return first.get(place) or _("{place}th").format(place=place)


def level_name(level: str) -> str:
    return _(LEVEL_NAMES[level]) if level in LEVEL_NAMES else level.title()


def format_date(day: date) -> str:
    months = pgettext(
        "the short names of the months", "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec"
    )
    month = months.split()[day.month - 1]
    return pgettext("date", "{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def format_time(when: datetime) -> str:
    recent = {0: _("Today"), 1: _("Yesterday")}
    day = recent.get((date.today() - when.date()).days) or format_date(when)
    moment = pgettext("date and 24-hour time", "{day}, {hour}:{minute}")
    return moment.format(day=day, hour=f"{when:%H}", minute=f"{when:%M}")
