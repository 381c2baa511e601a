"""One seat's opinion of the zones, in points: its own prospects, less its rivals'."""

from collections.abc import Sequence
from math import exp
from operator import mul

from rules.red_planet.board import ZONES
from rules.red_planet.pack import ActionCard, Card, Mission, Resource, Tokens, is_instant
from rules.red_planet.production import face_down
from rules.red_planet.scoring import ICE_MONOPOLY
from rules.red_planet.ships import UNKNOWN
from rules.red_planet.state import GameState
from rules.red_planet.strategy.hopes import Hope
from rules.red_planet.strategy.yields import Counts, read_clock, yields

Crew = tuple[int, ...]

SPITE = 0.7
"""What a point for every rival costs, against a point of one's own."""
_FRONT_RUNNER = 12
"""A rival this many points ahead of another is minded e times as much."""
_HASTY_ICE = 0.6
"""What a hasty judge adds to an ice token for the Ice Monopoly."""
PRICES: list[float] = [resource.points for resource in Resource]
_HASTY_PRICES = [r.points + _HASTY_ICE * (r is Resource.ICE) for r in Resource]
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


class Judge:
    """Reads only what its seat knows. A careful one also minds the leader and the Ice Monopoly."""

    def __init__(self, state: GameState, seat: int, *, careful: bool) -> None:
        self.state, self.seat, self.careful = state, seat, careful
        self.clock = read_clock(state, seat)
        self._zones = landed(state)
        self.prices = PRICES if careful else _HASTY_PRICES
        self.prizes = prizes(state, self.prices)
        faces = [state.board.cards[card] for card in state.players[seat].cards]
        self._hopes = [hope for face in faces + [MONOPOLY] * careful if (hope := self.hope(face))]
        self._stakes = self._weigh_seats()
        self._known: dict[tuple[int, Counts], float] = {}
        self._gains: dict[tuple[int, Counts, Crew, Crew], float] = {}
        self._strays: dict[int, float] = {}

    def hope(self, card: Card) -> Hope | None:
        if isinstance(card, ActionCard) or is_instant(card):
            return None
        return Hope(self.state, self.seat, card, self._zones, self.clock)

    def worth(self, zone: int, counts: Counts) -> float:
        """A zone with these astronauts in it. Only differences mean anything."""
        worth = self._known.get((zone, counts))
        if worth is None:
            worth = self.prizes[zone] * sum(map(mul, self._stakes, yields(counts, self.clock)))
            for hope in self._hopes:
                worth += hope.change(zone, counts)
            self._known[zone, counts] = worth
        return worth

    def change(self, zones: list[Counts], zone: int, coming: Crew = (), going: Crew = ()) -> float:
        """The gain if some come to a zone and some go."""
        counts = zones[zone]
        gain = self._gains.get(key := (zone, counts, coming, going))
        if gain is None:
            gain = self.worth(zone, shifted(counts, coming, going)) - self.worth(zone, counts)
            self._gains[key] = gain
        return gain

    def recrew(self, zones: list[Counts], zone: int, old: Crew, new: Crew) -> float:
        """The gain if a ship for the zone carried another crew."""
        if zone == UNKNOWN:
            return sum(map(self._adrift, new)) - sum(map(self._adrift, old))
        return self.change(zones, zone, new, old)

    def _adrift(self, owner: int) -> float:
        """An astronaut who may land anywhere, and so is counted in no zone yet."""
        if owner not in self._strays:
            gains = [self.change(self._zones, zone, (owner,)) for zone in ZONES]
            self._strays[owner] = sum(gains) / len(gains)
        return self._strays[owner]

    def mourn(self, victims: Sequence[int]) -> float:
        return sum(hope.mourn(victims) for hope in self._hopes)

    def _prospects(self) -> list[float]:
        shares = zip(*(yields(counts, self.clock) for counts in self._zones), strict=True)
        return [
            sum(map(mul, self.prices, player.tokens)) + sum(map(mul, self.prizes, own))
            for player, own in zip(self.state.players, shares, strict=True)
        ]

    def _weigh_seats(self) -> list[float]:
        """What a point for each seat is worth to this one."""
        if self.careful:
            threats = [exp(min(points / _FRONT_RUNNER, 99)) for points in self._prospects()]
        else:
            threats = [1.0] * len(self.state.players)
        rivals = sum(threats) - threats[self.seat]
        return [1 if s == self.seat else -SPITE * t / rivals for s, t in enumerate(threats)]
