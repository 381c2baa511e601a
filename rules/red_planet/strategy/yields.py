"""What a zone is expected to pay each colour. A lead counts for less far from a production."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, exp, factorial, sqrt
from typing import NamedTuple, TypeVar

from rules.core.events import NOBODY
from rules.red_planet.board import UNKNOWN, ZONES
from rules.red_planet.discoveries import known_effect
from rules.red_planet.pack import Bonus, Resource, ZoneEffect
from rules.red_planet.production import adjusted, claims, split
from rules.red_planet.rounds import Turn
from rules.red_planet.scoring import bonuses
from rules.red_planet.state import PRODUCTIONS, RESOURCE_TOKENS, ROUNDS, GameState, Phase

K = TypeVar("K")
V = TypeVar("V")

Counts = tuple[int, ...]
Crew = tuple[int, ...]
Shares = tuple[float, ...]
Resources = tuple[Resource | None, ...]

CHANGE_RATE = 2.0
"""How often in a round something changes in a zone."""
TEMPERATURE, TEMPERATURE_GROWTH = 0.65, 0.3
"""The softmax temperature, in astronauts, for who will lead a zone, and its growth with time."""
ARRIVAL_RATE = 0.9
"""How often in a round a colour gets the chance to enter a given zone."""
_FILL_RATE = 1.7
"""How many astronauts board a given ship in a round."""
_SURVIVAL = 0.85
"""The chance that a ship which waits is not blown up or sent elsewhere before it leaves."""
_LEAST_ODDS = 0.1
"""With no time left, a ship may still be filled or launched by the colour that is acting."""


class Clock(NamedTuple):
    round: int
    rest: float
    """How much of this round is still to be played by others, in thirds."""

    def until(self, round_: int = ROUNDS) -> float:
        return round_ - self.round + self.rest


class Mine(NamedTuple):
    """What sets a zone's pay apart, besides its resource."""

    stock: int | None = None
    """The tokens carried over, or None if the edition never carries any."""
    effect: ZoneEffect | None = None


_PLAIN = Mine()
_ALL_PLAIN = (_PLAIN,) * len(ZONES)


class Memo(dict[K, V]):
    """A dict that fills itself on demand. Reading it is faster than calling a cached function."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        value = self[key] = self._compute(key)
        return value


def read_clock(state: GameState, colour: int) -> Clock:
    if (phase := state.phase) is Phase.COUNTDOWN:
        return Clock(state.round, ceil(3 * len(yet_to_act(state, colour)) / len(state.players)) / 3)
    return Clock(state.round, 0 if phase in (Phase.LANDING, Phase.PRODUCTION) else 2 / 3)


def yet_to_act(state: GameState, colour: int) -> list[int]:
    waiting = [step.seat for step in state.pending if type(step) is Turn]
    waiting += [rival for rival, player in enumerate(state.players) if not player.revealed]
    if colour in waiting:
        waiting.remove(colour)
    return waiting


def mines(state: GameState, seat: int = NOBODY) -> tuple[Mine, ...]:
    """Each zone, with the discoveries that the seat has seen. With no seat, all of them count."""
    carries = state.board.edition.tokens_carry_over
    if not carries and not any(state.discoveries):
        return _ALL_PLAIN
    found = [Mine(stock) for stock in state.stock] if carries else list(_ALL_PLAIN)
    for zone, placed in enumerate(state.discoveries):
        if placed and (seat == NOBODY or seat in placed.seen_by):
            found[zone] = Mine(found[zone].stock, known_effect(state, zone))
    return tuple(found)


@lru_cache(maxsize=64)
def resource_odds(resources: Resources) -> Shares:
    """The chance that a face-down token is of each resource."""
    left = [count - resources.count(resource) for resource, count in RESOURCE_TOKENS.items()]
    return tuple(count / sum(left) for count in left)


@lru_cache(maxsize=64)
def prizes(resources: Resources, prices: Shares) -> Shares:
    """What a token from each zone is worth, or can be expected to be."""
    guess = sum(price * odds for price, odds in zip(prices, resource_odds(resources), strict=True))
    return tuple(guess if found is None else prices[found] for found in resources)


def shifted(counts: Counts, coming: Crew = (), going: Crew = ()) -> Counts:
    changed = list(counts)
    for colour in coming:
        changed[colour] += 1
    for colour in going:
        changed[colour] -= 1
    return tuple(changed)


@lru_cache(maxsize=256)
def departure(room: int, clock: Clock) -> float:
    """Where ships wait, the share of the productions that a ship with this room is in time for."""
    if not room:
        return 1
    dues = {due: tokens for due, tokens in PRODUCTIONS.items() if due >= clock.round}
    made = 0.0
    for due, tokens in dues.items():
        boarders = _FILL_RATE * clock.until(due)
        made += tokens * (1 - exp(-boarders) * sum(boarders**n / factorial(n) for n in range(room)))
    return max(_SURVIVAL * made / sum(dues.values()), _LEAST_ODDS / room)


def likely_to_land(room: int, clock: Clock) -> bool:
    return departure(room, clock) >= 1 / 2


def landed(state: GameState, clock: Clock) -> list[Counts]:
    """The zones once the ships of known destination have landed, unless they are likely to wait."""
    zones, waits = state.astronauts.copy(), state.board.edition.ships_wait
    for ship in filter(None, state.docks):
        printed, seats, crew, token, launched = ship
        zone = printed if token is None else token
        if not crew or zone == UNKNOWN:
            continue
        if launched or not waits or likely_to_land(seats - len(crew), clock):
            zones[zone] = shifted(zones[zone], crew)
    return zones


@lru_cache(maxsize=64)
def earnings(clock: Clock, prize: float, mine: Mine) -> Memo[Counts, Shares]:
    """By a zone's counts, the points that each colour can expect if a token is worth `prize`."""

    def compute(counts: Counts) -> Shares:
        return tuple(map(_earnings_by_count(tuple(sorted(counts)), clock, prize, mine), counts))

    return Memo(compute)


@lru_cache(maxsize=32)
def zone_earnings(
    clock: Clock, worths: Shares, pits: tuple[Mine, ...]
) -> list[Memo[Counts, Shares]]:
    return [earnings(clock, prize, mine) for prize, mine in zip(worths, pits, strict=True)]


@lru_cache(maxsize=1 << 12)
def _earnings_by_count(
    counts: Counts, clock: Clock, prize: float, mine: Mine
) -> Callable[[int], float]:
    """All colours are treated alike, so caching sorted counts covers every order of them."""
    points = [prize * tokens for tokens in yields(counts, clock, mine)]
    if isinstance(bonus := mine.effect, Bonus):
        still = exp(-CHANGE_RATE * clock.until()) if bonus.each == "leader" else 1
        pairs = zip(bonuses(bonus, counts), chances(counts, clock.until()), strict=True)
        for colour, (now, chance) in enumerate(pairs):
            points[colour] += still * now + (1 - still) * chance * bonus.points
    return dict(zip(counts, points, strict=True)).__getitem__


def yields(counts: Counts, clock: Clock, mine: Mine = _PLAIN) -> Shares:
    """The tokens that each colour can expect from a zone, over all the productions to come."""
    expected, carried = [0.0] * len(counts), mine.stock or 0
    for due, fresh in PRODUCTIONS.items():
        if due >= clock.round:
            effect, time = mine.effect if due == ROUNDS else None, clock.until(due)
            tokens, claimed = adjusted(fresh + carried, effect), tuple(claims(counts, effect))
            still, before = exp(-CHANGE_RATE * time), sum(expected)
            leaders, each = split(tokens, claimed)
            for colour in leaders:
                expected[colour] += still * each
            for colour, share in enumerate(chances(claimed, time)):
                expected[colour] += (1 - still) * share * tokens
            if mine.stock is not None:
                carried = round(tokens - sum(expected) + before)
    return tuple(expected)


@lru_cache(maxsize=1 << 12)
def chances(counts: Counts, time: float) -> Shares:
    """Each colour's chance of leading a zone after `time` more rounds."""
    blur, absent = TEMPERATURE + TEMPERATURE_GROWTH * sqrt(time), exp(-ARRIVAL_RATE * time)
    weights = [exp(count / blur) if count else 1 - absent for count in counts]
    total = sum(weights) + absent
    return tuple([weight / total for weight in weights])
