"""The statistics of an arena series, as plain data that is ready for JSON."""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum, sqrt
from statistics import NormalDist, fmean, median
from typing import Any, TypedDict

from engine.arena.games import Result, Series

_Z = NormalDist().inv_cdf(0.975)
_DIGITS = 4


class Record(TypedDict):
    games: int
    wins: float
    rate: float
    interval: tuple[float, float]
    mean_score: float


Summary = dict[str, Any]

_SeatResult = tuple[Result, int]
"""A game's result, and one seat in that game."""


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval of a win rate."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = ((centre + side * spread) / (games + _Z**2) for side in (-1, 1))
    return round(abs(low), _DIGITS), round(high, _DIGITS)


def summarise(series: Series, results: Sequence[Result]) -> Summary:
    seats = range(len(series.players))
    by_player = [_record([(r, r.entries.index(entry)) for r in results]) for entry in seats]
    rounds = [result.rounds for result in results]
    kinds = sorted({kind for result in results for kind in result.events})
    return {
        "game": series.game,
        "options": dict(series.setup.options),
        "seats": list(series.players),
        "seed": series.seed,
        "think": series.budget.think if series.budget.work is None else None,
        "work": series.budget.work,
        "games": len(results),
        "wins": [record["wins"] for record in by_player],
        "by_player": by_player,
        "by_seat": [_record([(result, seat) for result in results]) for seat in seats],
        "by_trait": _by_trait(results),
        "rounds": {
            "mean": round(fmean(rounds), _DIGITS),
            "median": median(rounds),
            "least": min(rounds),
            "most": max(rounds),
        },
        "events": {kind: _frequency([result.events[kind] for result in results]) for kind in kinds},
    }


def _by_trait(results: Sequence[Result]) -> dict[str, dict[str, Record]]:
    seat_results: dict[str, dict[str, list[_SeatResult]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        for seat, traits in enumerate(result.traits):
            for trait, value in traits.items():
                seat_results[trait][value].append((result, seat))
    return {
        trait: {value: _record(values[value]) for value in sorted(values)}
        for trait, values in seat_results.items()
    }


def _record(seat_results: Sequence[_SeatResult]) -> Record:
    games, wins = len(seat_results), fsum(result.wins[seat] for result, seat in seat_results)
    return Record(
        games=games,
        wins=wins,
        rate=round(wins / games, _DIGITS),
        interval=wilson(wins, games),
        mean_score=round(fmean(result.scores[seat] for result, seat in seat_results), _DIGITS),
    )


def _frequency(counts: Sequence[int]) -> Summary:
    """Return how often an event happens in a game, and the share of games that have it."""
    seen = sum(map(bool, counts))
    return {
        "mean": round(fmean(counts), _DIGITS),
        "share": round(seen / len(counts), _DIGITS),
        "interval": wilson(seen, len(counts)),
    }
