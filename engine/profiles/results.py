"""A profile's own games among the records, and its results by faction, seats and edition."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.coach.records import Record
from engine.profiles.store import FIRST


class Tally(NamedTuple):
    played: int
    won: int


def games_of(games: Iterable[Record], profile: str) -> list[Record]:
    """Return a profile's games, each with the result of that profile's seat."""
    found = []
    for record in games:
        if seated := {entrant.profile: entrant for entrant in record.entrants if entrant.profile}:
            if profile in seated:
                found.append(record.seen_by(seated[profile]))
        elif (record.profile or FIRST) == profile:
            found.append(record)
    return found


def tallies(
    games: Iterable[Record], field: Literal["faction", "seats", "edition"]
) -> dict[str, Tally]:
    """Count the games and wins for each value of a field, in order. Practice is left out."""
    wins: dict[str, list[bool]] = {}
    for record in games:
        if (value := getattr(record, field)) and not record.practice:
            wins.setdefault(str(value), []).append(record.won)
    return {value: Tally(len(won), sum(won)) for value, won in sorted(wins.items())}
