"""Each profile's rating in a game, and the opponents that suit it.

No rating is stored. They are worked out from the records, so the two cannot disagree.
"""

from collections.abc import Iterable
from datetime import datetime
from itertools import pairwise
from math import exp, log, sqrt
from typing import NamedTuple

from engine.coach.records import Entrant, Record
from engine.match.seats import HUMAN, LEVELS
from engine.profiles.anchors import EASY_RATING, SCALE, anchors
from engine.profiles.store import FIRST
from rules import find_game

PROVISIONAL_GAMES = 5
_NEW_SIGMA = 150
_DRIFT = 10
"""The uncertainty that each game adds, so that a rating keeps up with a player who improves."""


class Rating(NamedTuple):
    mu: float = EASY_RATING
    sigma: float = _NEW_SIGMA
    when: datetime | None = None
    """The end of the game that led to it."""

    @property
    def points(self) -> int:
        return round(self.mu)


def history(games: Iterable[Record], game: str, profile: str) -> list[Rating]:
    """Return a profile's ratings: the one that it starts with, and one after each rated game."""
    ratings = {profile: [Rating()]}
    for record in games:
        if record.game == game and (entrants := rated_entrants(record)):
            _rate(ratings, entrants, record)
    return ratings[profile]


def rated_entrants(record: Record) -> list[Entrant]:
    """Return the profiles and bots that a game compares, or nothing if it is not rated."""
    if record.practice or record.custom or not record.rated:
        return []
    known = [e for e in record.entrants or _estimated(record) if e.profile or e.player in LEVELS]
    return known if len(known) > 1 and any(entrant.profile for entrant in known) else []


def close_opponents(game: str, rating: float, count: int) -> list[str]:
    """Return the levels against which this rating wins closest to an equal share of games.

    They are of one level or of two that are next to each other, since levels are far apart.
    """
    levels = anchors(game)

    def mismatch(lineup: list[str]) -> float:
        return abs(log(sum(exp((levels[bot] - rating) / SCALE) for bot in lineup) / count))

    lineups = [
        [lower] * (count - stronger) + [higher] * stronger
        for lower, higher in pairwise(LEVELS)
        for stronger in range(count + 1)
    ]
    return min(lineups, key=mismatch)


def _rate(ratings: dict[str, list[Rating]], entrants: list[Entrant], record: Record) -> None:
    from openskill.models import BradleyTerryFull  # A newcomer's start-up need not pay for it.

    # This model compares seats in pairs, so its scale is the same for any number of seats.
    model, levels = BradleyTerryFull(beta=SCALE / sqrt(2), tau=_DRIFT), anchors(record.game)
    before = [
        ratings.setdefault(e.profile, [Rating()])[-1] if e.profile else Rating(levels[e.player], 0)
        for e in entrants
    ]
    teams = [[model.rating(rating.mu, rating.sigma)] for rating in before]
    after = model.rate(teams, ranks=[entrant.place for entrant in entrants])
    helped = record.hinted or record.bot_played
    for entrant, old, (rating,) in zip(entrants, before, after, strict=True):
        # Help earns nothing, but a last-minute hint or change of players must not cancel a loss.
        if entrant.profile and not (helped and (entrant.place == 1 or rating.mu > old.mu)):
            ratings[entrant.profile].append(Rating(rating.mu, rating.sigma, record.ended))


def _estimated(record: Record) -> list[Entrant]:
    """A record from before profiles has only the strongest rival's level, so all count as that."""
    places = range(1, min(record.seats, find_game(record.game).seats[-1]) + 1)
    bots = [
        Entrant(player=record.against, place=place) for place in places if place != record.place
    ]
    return [Entrant(player=HUMAN, profile=FIRST, place=record.place), *bots]
