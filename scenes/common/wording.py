"""Places and times, as people say them."""

from datetime import date, datetime

_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
_DAYS_AGO = {0: "Today", 1: "Yesterday"}


def ordinal(place: int) -> str:
    return f"{place}{_ENDINGS.get(place, 'th')}"


def format_time(when: datetime) -> str:
    day = _DAYS_AGO.get((date.today() - when.date()).days, f"{when.day} {when:%b %Y}")
    return f"{day}, {when:%H:%M}"
