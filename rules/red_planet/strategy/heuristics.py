"""A hand-written value of the zones for one seat, in points: its prospects less its rivals'."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp
from operator import getitem, mul, sub

from rules.red_planet.board import UNKNOWN, ZONES, Board
from rules.red_planet.pack import (
    Astronauts,
    Crowd,
    Discovery,
    Lost,
    Mission,
    Resource,
    Tokens,
    ZoneEffect,
    Zones,
)
from rules.red_planet.state import GameState, Pile
from rules.red_planet.strategy.card_values import MONOPOLY, CardValue, goals_at
from rules.red_planet.strategy.yields import (
    Counts,
    Crew,
    Shares,
    earnings,
    landed,
    mines,
    prizes,
    read_clock,
    shifted,
    zone_earnings,
)

RIVAL_WEIGHT = 0.7
"""The cost of a point for every rival, relative to a point of the seat's own."""
_THREAT_TEMPERATURE = 12
"""The softmax temperature, in points, by which leading rivals are given more weight."""
_WANTED_TOKEN = 0.6
"""What a quick rating adds to the price of a token that the Ice Monopoly or a card counts."""
_ASTRONAUT = 2.5
"""What an astronaut is worth for later moves, where ships wait and supplies tend to run out."""
_QUICK_UNKNOWN = 0.6
"""The tokens that a quick rating expects from an astronaut who lands in a random zone."""


@lru_cache(maxsize=256)
def scoring_cards(board: Board, cards: Pile) -> Pile:
    """Those of a seat's secret cards that score at the end."""
    return tuple(card for card in cards if isinstance(board.cards[card], Mission | Discovery))


class Heuristic:
    """It judges for the seat that runs a colour, and uses only what that seat knows.

    If `careful`, it weighs the leader, and follows the cards that count tokens or leads.
    """

    def __init__(self, state: GameState, colour: int, *, careful: bool) -> None:
        self.state, self.colour, self.careful = state, colour, careful
        self.seat = seat = state.decider(colour)
        self.clock = clock = read_clock(state, colour)
        self.zones = landed(state, clock)
        cards, self.prices = _aims(state.board, state.players[seat].cards, careful=careful)
        self.prizes, self._mines = prizes(tuple(state.resources), self.prices), mines(state, seat)
        self._earnings = zone_earnings(clock, self.prizes, self._mines)
        self._card_values = list(map(self.card_value, cards))
        threats = self._threats() if careful else (1,) * len(state.seats)
        self._stakes = _stakes(seat, len(state.players), threats)
        self._card_gains: dict[tuple[int, Counts], float] = {}
        self._unknown_values: dict[int, float] = {}

    def card_value(self, card: int) -> CardValue:
        return CardValue(goals_at(self.state, self.clock)[card], self.state, self.seat, self.zones)

    def change(self, zones: list[Counts], zone: int, coming: Crew = (), going: Crew = ()) -> float:
        """The gain if these owners' astronauts enter a zone and those leave it."""
        counts, points = zones[zone], self._earnings[zone]
        after = shifted(counts, coming, going)
        gain: float = sum(map(mul, self._stakes, map(sub, points[after], points[counts])))
        if self._card_values:
            gain += self._card_gain(zone, after)
            if counts != self.zones[zone]:
                gain -= self._card_gain(zone, counts)
        return gain

    def crew_change(self, zones: list[Counts], zone: int, old: Crew, new: Crew) -> float:
        """The gain if a ship for the zone carried another crew."""
        if old == new:
            return 0
        if zone != UNKNOWN:
            return self.change(zones, zone, new, old)
        if self.state.board.edition.boarder_sets_destination:
            return max([self.change(zones, chosen, new) for chosen in ZONES])
        changes = {owner: new.count(owner) - old.count(owner) for owner in new + old}
        return sum([n * self._unknown_value(owner) for owner, n in changes.items() if n])

    def discovery_value(self, zone: int, effect: ZoneEffect) -> float:
        """The gain if a discovery with this effect lay on the zone."""
        counts, mine = self.zones[zone], self._mines[zone]._replace(effect=effect)
        after = earnings(self.clock, self.prizes[zone], mine)[counts]
        gain: float = sum(map(mul, self._stakes, map(sub, after, self._earnings[zone][counts])))
        return gain

    def loss_value(self, victims: Sequence[int]) -> float:
        """The gain from sending these owners' astronauts to the Memorial, apart from their zone."""
        gain = sum([c.loss_value(victims) for c in self._card_values if c.goal.counts_losses])
        if self.state.board.edition.ships_wait:
            future = min(self.clock.until(), 2) / 2
            gain -= _ASTRONAUT * future * sum([self._stakes[victim] for victim in victims])
        return gain

    def _card_gain(self, zone: int, counts: Counts) -> float:
        """The change in the cards' values if the zone had these counts."""
        gain = self._card_gains.get((zone, counts))
        if gain is None:
            gain = 0
            for card_value in self._card_values:
                if zone in card_value.terms:
                    gain += card_value.change(zone, counts)
            self._card_gains[zone, counts] = gain
        return gain

    def _unknown_value(self, owner: int) -> float:
        """The average value of an astronaut on a ship whose destination is left to chance."""
        if not self.careful:
            return _QUICK_UNKNOWN * self._stakes[owner] * sum(self.prizes) / len(ZONES)
        if owner not in self._unknown_values:
            gains = [self.change(self.zones, zone, (owner,)) for zone in ZONES]
            self._unknown_values[owner] = sum(gains) / len(gains)
        return self._unknown_values[owner]

    def _threats(self) -> Shares:
        coming = list(map(getitem, self._earnings, self.zones))
        prospects = [
            sum(map(mul, self.prices, self.state.players[seat].tokens))
            + sum([points[seat] for points in coming])
            for seat in self.state.seats
        ]
        return tuple(exp(min(points / _THREAT_TEMPERATURE, 99)) for points in prospects)


@lru_cache(maxsize=256)
def _aims(board: Board, cards: Pile, *, careful: bool) -> tuple[Pile, Shares]:
    """The cards that a seat follows, and what a token of each resource is worth to it."""
    cards, prices = scoring_cards(board, cards), list[float](board.edition.prices)
    if careful:
        return (*cards, MONOPOLY), tuple(prices)
    prices[Resource.ICE] += _WANTED_TOKEN
    # Cards that count tokens or leads are slow to follow, and winning zones serves them anyway.
    followed = []
    for card in cards:
        face = board.cards[card]
        assert isinstance(face, Mission | Discovery)
        match face.count:
            case Tokens(resource):
                prices[resource] += _WANTED_TOKEN
            case Astronauts() | Zones(standing="present") | Crowd() | Lost():
                followed.append(card)
    return tuple(followed), tuple(prices)


@lru_cache(maxsize=32)
def _stakes(seat: int, colours: int, threats: Shares) -> Shares:
    """What a point for each colour is worth to the seat. Neutral colours cannot win."""
    weight = RIVAL_WEIGHT if len(threats) > 2 else 1
    rivals = sum(threats[:seat] + threats[seat + 1 :])
    stakes = [1 if s == seat else -weight * threat / rivals for s, threat in enumerate(threats)]
    return (*stakes, *[0] * (colours - len(stakes)))
