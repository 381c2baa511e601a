"""What a zone is expected to pay each seat. A lead counts for less far from a production."""

from functools import lru_cache
from math import ceil, exp, sqrt
from typing import NamedTuple

from rules.red_planet.production import split
from rules.red_planet.rounds import Turn
from rules.red_planet.state import PRODUCTIONS, ROUNDS, GameState, Phase

Counts = tuple[int, ...]
Shares = tuple[float, ...]

CHANGE_RATE = 2.0
"""How often in a round something changes in a zone."""
TEMPERATURE, TEMPERATURE_GROWTH = 0.65, 0.3
"""The softmax temperature, in astronauts, for who will lead a zone, and its growth with time."""
ARRIVAL_RATE = 0.9
"""How often in a round a seat gets the chance to enter a given zone."""


class Clock(NamedTuple):
    round: int
    rest: float
    """How much of this round is still to be played by others, in thirds."""

    def until(self, round_: int = ROUNDS) -> float:
        return round_ - self.round + self.rest


def read_clock(state: GameState, seat: int) -> Clock:
    if state.phase in (Phase.LANDING, Phase.PRODUCTION):
        return Clock(state.round, 0)
    if state.phase is not Phase.COUNTDOWN:
        return Clock(state.round, 2 / 3)
    return Clock(state.round, ceil(3 * len(yet_to_act(state, seat)) / len(state.players)) / 3)


def yet_to_act(state: GameState, seat: int) -> list[int]:
    waiting = [step.seat for step in state.pending if isinstance(step, Turn)]
    waiting += (rival for rival in state.colours if not state.players[rival].revealed)
    return [rival for rival in waiting if rival != seat]


@lru_cache(maxsize=1 << 12)
def yields(counts: Counts, clock: Clock) -> Shares:
    """The tokens that each seat can expect from a zone, over all the productions to come."""
    expected = [0.0] * len(counts)
    for due, tokens in PRODUCTIONS.items():
        if due >= clock.round:
            time = clock.until(due)
            still = exp(-CHANGE_RATE * time)
            leaders, each = split(tokens, counts)
            for seat in leaders:
                expected[seat] += still * each
            for seat, share in enumerate(chances(counts, time)):
                expected[seat] += (1 - still) * share * tokens
    return tuple(expected)


@lru_cache(maxsize=1 << 12)
def chances(counts: Counts, time: float) -> Shares:
    """Each seat's chance of leading a zone after `time` more rounds."""
    blur, absent = TEMPERATURE + TEMPERATURE_GROWTH * sqrt(time), exp(-ARRIVAL_RATE * time)
    weights = [exp(count / blur) if count else 1 - absent for count in counts]
    total = sum(weights) + absent
    return tuple(weight / total for weight in weights)
