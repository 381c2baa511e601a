"""Formatting ordinals and times for display."""

from datetime import date, datetime

_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}
_DAYS_AGO = {0: "Today", 1: "Yesterday"}


def ordinal(place: int) -> str:
    return f"{place}{_SUFFIXES.get(place, 'th')}"


def format_time(when: datetime) -> str:
    day = _DAYS_AGO.get((date.today() - when.date()).days, f"{when.day} {when:%b %Y}")
    return f"{day}, {when:%H:%M}"
