"""What each character usually pays, and so what a rival is likely to have chosen."""

from collections.abc import Iterable
from functools import lru_cache
from math import exp

from rules.red_planet.board import MARS
from rules.red_planet.characters import Character
from rules.red_planet.secrets import suspects
from rules.red_planet.table import PRODUCTIONS, RECOVERY_ROUND, Table

PATIENCE = 1.0
"""How much of a character's usual worth a bot expects from saving it for later."""
_WHIM = 0.3
"""A character that pays this many astronauts' worth more is e times likelier to be chosen."""

# In astronauts boarded, for the first five rounds and for the last five.
_USUAL = {
    Character.EXPLORER: (1.7, 2.6),
    Character.SCIENTIST: (2.2, 2.2),
    Character.SECRET_AGENT: (1.7, 2.4),
    Character.SABOTEUR: (0.6, 0.6),
    Character.FEMME_FATALE: (1.0, 1.0),
    Character.TRAVEL_AGENT: (1.7, 1.6),
    Character.SOLDIER: (1.3, 1.6),
    Character.PILOT: (1.3, 1.6),
}
_RECRUIT = 0.7
_NEED_LANDINGS = (Character.EXPLORER, Character.SECRET_AGENT, Character.SOLDIER)


def astronaut(seats: int) -> float:
    """The points that a well-placed astronaut usually brings."""
    return 2.0 + 2.4 / seats - 0.15 * seats


def usual(character: Character, round_: int, seats: int) -> float:
    if character is Character.RECRUITER:
        return _RECRUIT * seats
    return _USUAL[character][round_ > RECOVERY_ROUND]


def reserve(hand: Iterable[Character], round_: int, seats: int) -> float:
    """What the best of a hand will pay after this round and before it is renewed, in astronauts."""
    worths = sorted((usual(character, round_, seats) for character in hand), reverse=True)
    return PATIENCE * sum(worths[: -round_ % RECOVERY_ROUND])


@lru_cache(maxsize=4096)
def costs(hand: tuple[Character, ...], round_: int, seats: int) -> dict[Character, float]:
    """What spending each character now takes from the rounds to come, in astronauts."""
    whole = reserve(hand, round_, seats)
    return {c: whole - reserve(set(hand) - {c}, round_, seats) for c in hand}


def appeal(table: Table, seat: int) -> dict[Character, float]:
    """How good each character in a seat's hand looks at a glance, in astronauts."""
    seats, round_ = len(table.players), table.round
    on_mars = sum(table.astronauts[zone][seat] for zone in MARS)
    richness = [
        1.0 if ship.zone < 0 or (found := table.resources[ship.zone]) is None else found.points / 2
        for ship in table.docks
        if ship
    ]
    ratings = {}
    for character, cost in costs(table.players[seat].hand, round_, seats).items():
        worth = usual(character, round_, seats)
        if character is Character.RECRUITER:
            worth *= (1 + sum(richness) / max(len(richness), 1)) / 2
        elif character in _NEED_LANDINGS:  # at their best just before a production
            worth = 1 + (worth - 1) * min(on_mars / 5, 1) * (1.3 if round_ in PRODUCTIONS else 0.9)
        ratings[character] = worth - cost
    return ratings


def likelihoods(table: Table, seat: int) -> dict[Character, float]:
    """The chance of each character that the seat may be holding back, from public facts alone."""
    player = table.players[seat]
    if player.revealed:
        return {player.revealed: 1.0}
    ratings = appeal(table, seat)
    weights = {c: exp(ratings[c] / _WHIM) for c in suspects(table, player)}
    total = sum(weights.values())
    return {character: weight / total for character, weight in weights.items()}
