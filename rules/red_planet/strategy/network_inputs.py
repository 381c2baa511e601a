"""What Red Planet's network is told besides the features.

Zones are totalled by how the seat stands in them, so that the network can judge any map.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from rules.core.events import NOBODY
from rules.red_planet.board import MARS, PHOBOS
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.pack import Resource
from rules.red_planet.state import PRODUCTIONS, ROUNDS, GameState
from rules.red_planet.strategy.heuristics import scoring_cards
from rules.red_planet.strategy.yields import Counts, landed, prizes, read_clock


class Standing(IntEnum):
    """How a colour stands in a zone."""

    EMPTY = 0
    ABSENT_AGAINST_ONE = 1
    ABSENT_AGAINST_MORE = 2
    FAR_BEHIND = 3
    ONE_BEHIND = 4
    TIED = 5
    ONE_ALONE = 6
    ONE_AHEAD = 7
    TWO_AHEAD = 8
    FAR_AHEAD = 9


_ONE_SHORT = frozenset({Standing.EMPTY, Standing.TIED})
_TWO_SHORT = frozenset({Standing.ABSENT_AGAINST_ONE, Standing.ONE_BEHIND})
_LEADING, _KINDS = Standing.ONE_ALONE, len(Standing)


def network_inputs(state: GameState) -> list[Sequence[float]]:
    clock, board = read_clock(state, NOBODY), state.board
    zones = [_standings(counts) for counts in landed(state, clock)]
    tokens = sum([count for due, count in PRODUCTIONS.items() if due >= clock.round])
    prices = prizes(tuple(state.resources), board.edition.prices)
    stakes = [price * (tokens + stock) for price, stock in zip(prices, state.stock, strict=True)]
    icy = [zone for zone, found in enumerate(state.resources) if found is Resource.ICE]
    waiting = [owner for _, ship in state.docked() for owner in ship.crew]
    shared = (board.edition.ships_wait, state.resources.count(None), *_calendar(clock.until()))
    rows: list[Sequence[float]] = []
    for seat in state.seats:
        player, number, worth = state.players[seat], [0] * _KINDS, [0.0] * _KINDS
        standings, spares = zip(*[zone[seat] for zone in zones], strict=True)
        for standing, stake in zip(standings, stakes, strict=True):
            number[standing] += 1
            worth[standing] += stake
        near = {there for zone in MARS if spares[zone] for there in board.neighbours[zone]}
        rows.append(
            (
                *shared,
                *number,
                *worth,
                sum(spares[:PHOBOS]),
                spares[PHOBOS],
                max([stakes[zone] for zone in near if standings[zone] in _ONE_SHORT], default=0),
                max([stakes[zone] for zone in near if standings[zone] in _TWO_SHORT], default=0),
                sum([standings[zone] >= _LEADING for zone in icy]),
                player.tokens[Resource.ICE],
                player.supply,
                waiting.count(seat),
                len(scoring_cards(board, player.cards)),
                (seat - state.first) % len(state.players) / len(state.players),
                *_held(player.hand),
            )
        )
    return rows


@lru_cache(maxsize=1 << 12)
def _standings(counts: Counts) -> list[tuple[Standing, int]]:
    """For each colour, its standing, and how many of its astronauts could leave at no cost."""
    found = []
    for colour, own in enumerate(counts):
        rival = max(counts[:colour] + counts[colour + 1 :])
        if not own:
            standing = Standing(min(rival, Standing.ABSENT_AGAINST_MORE))
        elif own <= rival:
            standing = Standing(Standing.TIED - min(rival - own, 2))
        elif own == 1:
            standing = Standing.ONE_ALONE
        else:
            standing = Standing(Standing.ONE_ALONE + min(own - rival, 3))
        found.append((standing, own if own < rival else max(own - rival - 1, 0)))
    return found


@lru_cache(maxsize=64)
def _calendar(rounds_left: float) -> list[float]:
    return [min(max(rounds_left - rounds, 0), 1) for rounds in range(ROUNDS)]


@lru_cache(maxsize=512)
def _held(hand: tuple[Character, ...]) -> list[bool]:
    return [character in hand for character in CHARACTERS]
