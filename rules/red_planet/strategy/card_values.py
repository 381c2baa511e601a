"""What a mission or a discovery can be expected to score, as a smooth function of the zones."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import exp, log, sqrt, tanh
from operator import add
from typing import assert_never

from rules.red_planet import pack
from rules.red_planet.board import ZONES
from rules.red_planet.pack import Discovery, Measure, Mission, Resource
from rules.red_planet.production import face_down
from rules.red_planet.state import GameState
from rules.red_planet.strategy.yields import Clock, Counts, Shares, chances, yields

_SHARPNESS = 2
"""The sharpness of the soft maximum that stands for a seat's largest group."""
_BEST_ODDS = 0.6
"""The cap on the chance of reaching a zone later. Without it, a bot would always put that off."""
_SHIP_RATE = 0.08
"""How often a dock offers a way into a given zone."""
_RIVAL_RATE = 0.1
"""How often in a round a given rival enters a given zone."""


@dataclass(slots=True)
class _Measure:
    """A card's count for every seat: a settled part, plus a weighted term for each zone."""

    settled: Sequence[float]
    weights: dict[int, float]
    term: Callable[[Counts], Sequence[float]]
    growth: float = 0
    """What a seat can add in a round by trying, beyond what the terms predict."""
    noise: float = 0.3


class CardValue:
    def __init__(
        self,
        state: GameState,
        seat: int,
        card: Mission | Discovery,
        zones: list[Counts],
        clock: Clock,
    ) -> None:
        assert card.count is not None
        self._seat, self._card, self._zones = seat, card, zones
        self._measure = count = _measure(state, seat, card.count, zones, clock)
        self._totals = _totals(count, zones)
        self._growth = count.growth * clock.until()
        self._spread = 0.1 + count.noise * sqrt(clock.until())
        self.worth = self._payoff(self._totals)

    def worth_to(self, seat: int) -> float:
        """The card's value if another seat held it."""
        totals = list(self._totals)
        totals[seat], totals[self._seat] = totals[self._seat], totals[seat]
        return self._payoff(totals)

    def change(self, zone: int, counts: Counts) -> float:
        """The change in the card's value if the zone had these counts."""
        weight = self._measure.weights.get(zone)
        if not weight:
            return 0
        term = self._measure.term
        parts = zip(self._totals, term(counts), term(self._zones[zone]), strict=True)
        return self._payoff([t + weight * (new - old) for t, new, old in parts]) - self.worth

    def loss_value(self, victims: Sequence[int]) -> float:
        """The change in the card's value if these owners each lost an astronaut."""
        if not isinstance(self._card.count, pack.Lost):
            return 0
        return self._payoff([t + victims.count(s) for s, t in enumerate(self._totals)]) - self.worth

    def _payoff(self, totals: Sequence[float]) -> float:
        card = self._card
        if isinstance(card.count, pack.Crowd):
            totals = [log(max(total, 1)) / _SHARPNESS for total in totals]
        have = totals[self._seat] + self._growth
        if isinstance(card, Discovery):
            return min(have * card.points, card.limit)
        if card.need != "most":
            return card.points * _odds((have - card.need + 0.5) / self._spread)
        # Half a step is added because a tie is enough, except for a tie at zero.
        rivals = [total for seat, total in enumerate(totals) if seat != self._seat]
        lead = totals[self._seat] + 0.5
        odds = sum(exp(min((rival - lead) / self._spread, 30)) for rival in rivals)
        return card.points / (1 + odds + exp(min((0.5 - have) / self._spread, 30)))


def _odds(margin: float) -> float:
    return (1 + tanh(margin / 2)) / 2


def _totals(count: _Measure, zones: list[Counts]) -> list[float]:
    totals = list(count.settled)
    for zone, weight in count.weights.items():
        term = count.term(zones[zone])
        totals = list(map(add, totals, term if weight == 1 else [weight * t for t in term]))
    return totals


def _measure(
    state: GameState, seat: int, measure: Measure, zones: list[Counts], clock: Clock
) -> _Measure:
    nothing, time = [0.0] * len(state.players), clock.until()
    match measure:
        case pack.Astronauts(names):
            region = dict.fromkeys(state.board.region(names), 1.0)
            size = len(region)
            return _Measure(nothing, region, lambda counts: counts, 0.15 * size, 0.3 * sqrt(size))
        case pack.Zones(names, each, standing):
            region = dict.fromkeys(state.board.region(names), 1.0)
            growth, noise = 0.05 * (standing == "present"), 0.07 * sqrt(len(region))
            return _Measure(
                nothing, region, lambda c: _holding(c, each, standing, time), growth, noise
            )
        case pack.Crowd():
            return _Measure(nothing, dict.fromkeys(ZONES, 1.0), _crowding, 0.11 * len(nothing))
        case pack.Lost():
            return _Measure([player.lost for player in state.players], {}, _crowding, 0.15, 0.35)
        case pack.Tokens(resource):
            return _tokens(state, resource, clock)
        case pack.Sets():
            return _sets(state, seat, zones, clock)
        case _:
            assert_never(measure)


def _tokens(state: GameState, resource: Resource, clock: Clock) -> _Measure:
    hidden = face_down(state)
    odds = hidden.get(resource, 0) / sum(hidden.values())
    weights = {
        zone: odds if found is None else 1.0
        for zone, found in enumerate(state.resources)
        if found is None or found is resource
    }
    held = [player.tokens[resource] for player in state.players]
    return _Measure(held, weights, lambda counts: yields(counts, clock), 0, 0.8)


def _sets(state: GameState, seat: int, zones: list[Counts], clock: Clock) -> _Measure:
    """The seat's scarcest resource, less an allowance for the others' falling short."""
    counts = [_tokens(state, resource, clock) for resource in Resource]
    totals = [_totals(count, zones)[seat] for count in counts]
    least, blur = min(totals), 0.1 + sqrt(clock.until())
    allowance = blur * log(sum(exp((least - total) / blur) for total in totals))
    scarcest = counts[totals.index(least)]
    scarcest.settled = [held - allowance for held in scarcest.settled]
    return scarcest


def _crowding(counts: Counts) -> Shares:
    return tuple(exp(_SHARPNESS * count) - 1 for count in counts)


@lru_cache(maxsize=1 << 12)
def _holding(counts: Counts, each: int, standing: str, time: float) -> Shares:
    """Each seat's chance that a zone will count for it at the end."""
    arrival = _BEST_ODDS * (1 - exp(-_SHIP_RATE * len(counts) * time))
    present = [arrival ** max(each - count, 0) for count in counts]
    if standing == "present":
        return tuple(present)
    if standing == "ruling":
        bar = sum(counts) + 0.5 + _RIVAL_RATE * (len(counts) - 2) * time
        blur = 0.1 + 0.5 * sqrt(time)
        return tuple(_odds((2 * count - bar) / blur) for count in counts)
    # A tie is a lead here, so those who share the most count in full while nothing changes.
    still, most = exp(-time / 2), max(1, *counts)
    leads = [
        still * (count == most) + (1 - still) * chance
        for count, chance in zip(counts, chances(counts, time), strict=True)
    ]
    pairs = zip(present, leads, strict=True)
    return tuple(min(p, lead) if standing == "leading" else max(p - lead, 0) for p, lead in pairs)
