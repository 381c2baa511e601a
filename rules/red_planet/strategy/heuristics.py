"""A hand-written value of the zones for one seat, in points: its prospects less its rivals'."""

from collections.abc import Sequence
from math import exp
from operator import mul

from rules.red_planet.board import UNKNOWN, ZONES
from rules.red_planet.pack import (
    ActionCard,
    Card,
    Mission,
    Resource,
    Tokens,
    ZoneDiscovery,
    is_instant,
)
from rules.red_planet.production import face_down
from rules.red_planet.scoring import ICE_MONOPOLY
from rules.red_planet.state import GameState
from rules.red_planet.strategy.card_values import CardValue
from rules.red_planet.strategy.yields import Counts, read_clock, yields

Crew = tuple[int, ...]

RIVAL_WEIGHT = 0.7
"""The cost of a point for every rival, relative to a point of the seat's own."""
_THREAT_TEMPERATURE = 12
"""The softmax temperature, in points, by which leading rivals are given more weight."""
_QUICK_ICE_BONUS = 0.6
"""What a quick rating adds to an ice token's value, to allow for the Ice Monopoly."""
PRICES: list[float] = [resource.points for resource in Resource]
_QUICK_PRICES = [r.points + _QUICK_ICE_BONUS * (r is Resource.ICE) for r in Resource]
MONOPOLY = Mission(name="", text="", points=ICE_MONOPOLY, count=Tokens(Resource.ICE), need="most")


def landed(state: GameState) -> list[Counts]:
    """The zones as they will stand once the ships of known destination have landed."""
    zones = state.astronauts.copy()
    for ship in state.docks:
        if ship and ship.crew and (zone := ship.zone) != UNKNOWN:
            zones[zone] = shifted(zones[zone], ship.crew)
    return zones


def prizes(state: GameState, prices: Sequence[float]) -> list[float]:
    """What a token from each zone is worth, or can be expected to be."""
    if None not in state.resources:
        return [prices[found or 0] for found in state.resources]
    hidden = face_down(state)
    guess = sum(prices[r] * count for r, count in hidden.items()) / sum(hidden.values())
    return [guess if found is None else prices[found] for found in state.resources]


def shifted(counts: Counts, coming: Sequence[int] = (), going: Sequence[int] = ()) -> Counts:
    changed = list(counts)
    for seat in coming:
        changed[seat] += 1
    for seat in going:
        changed[seat] -= 1
    return tuple(changed)


class Heuristic:
    """It uses only what its seat knows. If `careful`, it weighs the leader and the Ice Monopoly."""

    def __init__(self, state: GameState, seat: int, *, careful: bool) -> None:
        self.state, self.seat, self.careful = state, seat, careful
        self.clock = read_clock(state, seat)
        self._zones = landed(state)
        self.prices = PRICES if careful else _QUICK_PRICES
        self.prizes = prizes(state, self.prices)
        faces = [state.board.cards[card] for card in state.players[seat].cards]
        self._card_values = [
            card_value
            for face in faces + [MONOPOLY] * careful
            if (card_value := self.card_value(face))
        ]
        self._stakes = self._weigh_seats()
        self._known: dict[tuple[int, Counts], float] = {}
        self._gains: dict[tuple[int, Counts, Crew, Crew], float] = {}
        self._unknown_values: dict[int, float] = {}

    def card_value(self, card: Card) -> CardValue | None:
        if isinstance(card, ActionCard | ZoneDiscovery) or is_instant(card):
            return None
        return CardValue(self.state, self.seat, card, self._zones, self.clock)

    def worth(self, zone: int, counts: Counts) -> float:
        """The value of a zone with these counts. Only differences between values are meaningful."""
        worth = self._known.get((zone, counts))
        if worth is None:
            worth = self.prizes[zone] * sum(map(mul, self._stakes, yields(counts, self.clock)))
            for card_value in self._card_values:
                worth += card_value.change(zone, counts)
            self._known[zone, counts] = worth
        return worth

    def change(self, zones: list[Counts], zone: int, coming: Crew = (), going: Crew = ()) -> float:
        """The gain if these owners' astronauts enter a zone and those leave it."""
        counts = zones[zone]
        gain = self._gains.get(key := (zone, counts, coming, going))
        if gain is None:
            gain = self.worth(zone, shifted(counts, coming, going)) - self.worth(zone, counts)
            self._gains[key] = gain
        return gain

    def crew_change(self, zones: list[Counts], zone: int, old: Crew, new: Crew) -> float:
        """The gain if a ship for the zone carried another crew."""
        if zone == UNKNOWN:
            return sum(map(self._unknown_value, new)) - sum(map(self._unknown_value, old))
        return self.change(zones, zone, new, old)

    def _unknown_value(self, owner: int) -> float:
        """The average value of an astronaut on a ship whose destination is unknown."""
        if owner not in self._unknown_values:
            gains = [self.change(self._zones, zone, (owner,)) for zone in ZONES]
            self._unknown_values[owner] = sum(gains) / len(gains)
        return self._unknown_values[owner]

    def loss_value(self, victims: Sequence[int]) -> float:
        return sum(card_value.loss_value(victims) for card_value in self._card_values)

    def _prospects(self) -> list[float]:
        shares = zip(*(yields(counts, self.clock) for counts in self._zones), strict=True)
        return [
            sum(map(mul, self.prices, player.tokens)) + sum(map(mul, self.prizes, own))
            for player, own in zip(self.state.players, shares, strict=True)
        ]

    def _weigh_seats(self) -> list[float]:
        """What a point for each seat is worth to this one."""
        if self.careful:
            threats = [exp(min(points / _THREAT_TEMPERATURE, 99)) for points in self._prospects()]
        else:
            threats = [1.0] * len(self.state.players)
        rivals = sum(threats) - threats[self.seat]
        return [1 if s == self.seat else -RIVAL_WEIGHT * t / rivals for s, t in enumerate(threats)]
