"""What a mission or a discovery can be expected to score, as a smooth function of the zones."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, log, sqrt, tanh
from operator import add, sub
from typing import NamedTuple, assert_never

from rules.red_planet import pack
from rules.red_planet.board import ZONES, Board
from rules.red_planet.pack import Discovery, Measure, Mission, Resource
from rules.red_planet.scoring import ICE_MONOPOLY
from rules.red_planet.state import GameState
from rules.red_planet.strategy.yields import (
    Clock,
    Counts,
    Memo,
    Mine,
    Resources,
    Shares,
    chances,
    earnings,
    resource_odds,
)

MONOPOLY = -2
"""The number that stands for the Ice Monopoly among the event cards."""
_MONOPOLY_FACE = Mission(
    name="", text="", points=ICE_MONOPOLY, count=pack.Tokens(Resource.ICE), need="most"
)
_SHARPNESS = 2
"""The sharpness of the soft maximum that stands for a seat's largest group."""
_BEST_ODDS = 0.6
"""The cap on the chance of reaching a zone later. Without it, a bot would always put that off."""
_SHIP_RATE = 0.08
"""How often a dock offers a way into a given zone."""
_RIVAL_RATE = 0.1
"""How often in a round a given rival enters a given zone."""


class _Measure(NamedTuple):
    terms: dict[int, Memo[Counts, Shares]]
    """For each zone that counts, what it adds for each colour with given astronauts."""
    growth: float = 0
    """What a seat can add in a round by trying, beyond what the terms predict."""
    noise: float = 0.3
    resource: Resource | None = None
    """The resource whose tokens count, if any do."""


class Goal:
    """How a card scores, as seen at one point of a round. Every playout of a search shares it."""

    def __init__(self, card: Mission | Discovery, measures: list[_Measure], clock: Clock) -> None:
        self.card, self.measures, self.time = card, measures, clock.until()
        self.counts_losses = isinstance(card.count, pack.Lost)
        self.contested = isinstance(card, Mission) and card.need == "most"
        self._crowd = isinstance(card.count, pack.Crowd)
        self._growth = measures[0].growth * self.time
        self._spread = 0.1 + measures[0].noise * sqrt(self.time)

    def payoff(self, totals: Sequence[float], seat: int) -> float:
        """The points that a seat can expect, if every colour can expect these totals."""
        if not self.contested:
            return self.own_payoff(totals[seat])
        if self._crowd:
            totals = list(map(_largest_group, totals))
        # Half a step is added because a tie is enough, except for a tie at zero.
        own, spread = totals[seat], self._spread
        odds = exp(min((0.5 - own - self._growth) / spread, 30))
        for colour, rival in enumerate(totals):
            if colour != seat:
                gap = (rival - own - 0.5) / spread
                odds += exp(gap if gap < 30 else 30)
        return self.card.points / (1 + odds)

    def own_payoff(self, total: float) -> float:
        """The same for a card that is not contested, and so depends on the seat's total alone."""
        card, have = self.card, (_largest_group(total) if self._crowd else total) + self._growth
        if isinstance(card, Discovery):
            return min(have * card.points, card.limit)
        assert card.need != "most"
        return card.points * _odds((have - card.need + 0.5) / self._spread)


def goals_at(state: GameState, clock: Clock) -> Memo[int, Goal]:
    """By its number, the goal of each card that scores at the end, and of the MONOPOLY."""
    return _goals(state.board, tuple(state.resources), len(state.players), clock)


@lru_cache(maxsize=16)
def _goals(board: Board, resources: Resources, colours: int, clock: Clock) -> Memo[int, Goal]:
    def goal(card: int) -> Goal:
        face = _MONOPOLY_FACE if card == MONOPOLY else board.cards[card]
        assert isinstance(face, Mission | Discovery) and face.count
        return Goal(face, _measures(board, face.count, resources, colours, clock), clock)

    return Memo(goal)


class CardValue:
    """What a goal is worth to a seat when the zones have certain counts."""

    def __init__(self, goal: Goal, state: GameState, seat: int, zones: list[Counts]) -> None:
        self.goal, self._seat, self._zones = goal, seat, zones
        if len(goal.measures) > 1:
            measure, totals = _scarcest(goal, state, seat, zones)
        elif goal.counts_losses:
            measure, totals = goal.measures[0], [player.lost for player in state.players]
        else:
            measure, totals = goal.measures[0], _totals(goal.measures[0], state, zones)
        self.terms, self.totals = measure.terms, totals
        self.worth = goal.payoff(totals, seat)

    def change(self, zone: int, counts: Counts) -> float:
        """The change in the card's value if a zone that it counts had these astronauts."""
        terms, goal, seat = self.terms[zone], self.goal, self._seat
        new, old = terms[counts], terms[self._zones[zone]]
        if goal.contested:
            return goal.payoff(list(map(add, self.totals, map(sub, new, old))), seat) - self.worth
        step = new[seat] - old[seat]
        return step and goal.own_payoff(self.totals[seat] + step) - self.worth

    def loss_value(self, victims: Sequence[int]) -> float:
        """The change in the value of a card that counts losses, if these owners each had one."""
        totals = [total + victims.count(colour) for colour, total in enumerate(self.totals)]
        return self.goal.payoff(totals, self._seat) - self.worth


def _odds(margin: float) -> float:
    return (1 + tanh(margin / 2)) / 2


def _totals(measure: _Measure, state: GameState, zones: list[Counts]) -> list[float]:
    rows: list[Sequence[float]] = [terms[zones[zone]] for zone, terms in measure.terms.items()]
    if (resource := measure.resource) is not None:
        rows.append([player.tokens[resource] for player in state.players])
    return list(map(sum, zip(*rows, strict=True)))


def _scarcest(
    goal: Goal, state: GameState, seat: int, zones: list[Counts]
) -> tuple[_Measure, list[float]]:
    """For sets: the seat's scarcest resource, less an allowance for the others' falling short."""
    totals = [_totals(measure, state, zones) for measure in goal.measures]
    own = [each[seat] for each in totals]
    least, blur = min(own), 0.1 + sqrt(goal.time)
    allowance = blur * log(sum([exp((least - total) / blur) for total in own]))
    scarcest = own.index(least)
    return goal.measures[scarcest], [total - allowance for total in totals[scarcest]]


def _measures(
    board: Board, measure: Measure, resources: Resources, colours: int, clock: Clock
) -> list[_Measure]:
    match measure:
        case pack.Astronauts(names):
            terms = dict.fromkeys(board.region(names), Memo[Counts, Shares](tuple))
            return [_Measure(terms, 0.15 * len(terms), 0.3 * sqrt(len(terms)))]
        case pack.Zones(names, each, standing):
            holding = Memo[Counts, Shares](lambda c: _holding(c, each, standing, clock.until()))
            terms = dict.fromkeys(board.region(names), holding)
            return [_Measure(terms, 0.05 * (standing == "present"), 0.07 * sqrt(len(terms)))]
        case pack.Crowd():
            return [_Measure(dict.fromkeys(ZONES, Memo(_crowding)), 0.11 * colours)]
        case pack.Lost():
            return [_Measure({}, 0.15, 0.35)]
        case pack.Tokens(resource):
            return [_tokens(resource, resources, clock)]
        case pack.Sets():
            return [_tokens(resource, resources, clock) for resource in Resource]
        case _:
            assert_never(measure)


def _tokens(resource: Resource, resources: Resources, clock: Clock) -> _Measure:
    odds = resource_odds(resources)[resource]
    terms = {
        zone: earnings(clock, odds if found is None else 1, Mine())
        for zone, found in enumerate(resources)
        if found is None or found is resource
    }
    return _Measure(terms, 0, 0.8, resource)


def _crowding(counts: Counts) -> Shares:
    return tuple(exp(_SHARPNESS * count) - 1 for count in counts)


def _largest_group(crowding: float) -> float:
    return log(max(crowding, 1)) / _SHARPNESS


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
