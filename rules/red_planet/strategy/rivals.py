"""What each character usually pays, and so what a rival is likely to have chosen."""

from functools import lru_cache
from math import exp

from rules.red_planet.board import MARS, SEATS
from rules.red_planet.characters import Character
from rules.red_planet.secrets import suspects
from rules.red_planet.table import RECOVERY_ROUND, Table, without

Hand = tuple[Character, ...]

PATIENCE = 1.0
"""How much of a character's usual worth a bot expects from saving it for later."""
_WHIM = 1.0
"""A character that looks this many points better is e times likelier to be chosen."""

# The points that bots expect of each character, round by round, averaged over their own games.
_WITH_FEWEST_SEATS = {
    Character.RECRUITER: (11, 14, 14, 14, 14, 10, 9, 10, 6, 6),
    Character.EXPLORER: (4, 9, 9, 10, 12, 12, 14, 17, 11, 14),
    Character.SCIENTIST: (7, 8, 8, 9, 9, 7, 8, 8, 6, 6),
    Character.SECRET_AGENT: (4, 8, 9, 11, 13, 13, 15, 17, 10, 13),
    Character.SABOTEUR: (3, 3, 3, 2, 3, 2, 2, 2, 2, 2),
    Character.FEMME_FATALE: (7, 7, 7, 5, 7, 6, 5, 5, 4, 4),
    Character.TRAVEL_AGENT: (7, 9, 10, 10, 11, 8, 8, 10, 5, 5),
    Character.SOLDIER: (3, 8, 9, 10, 11, 9, 11, 12, 8, 9),
    Character.PILOT: (4, 6, 7, 7, 8, 7, 8, 8, 5, 6),
}
_WITH_MOST_SEATS = {
    Character.RECRUITER: (12, 16, 16, 14, 16, 10, 9, 10, 4, 4),
    Character.EXPLORER: (2, 6, 6, 6, 9, 7, 9, 10, 6, 6),
    Character.SCIENTIST: (5, 6, 7, 7, 7, 5, 6, 7, 5, 5),
    Character.SECRET_AGENT: (2, 5, 6, 7, 10, 8, 10, 11, 7, 7),
    Character.SABOTEUR: (1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    Character.FEMME_FATALE: (3, 4, 4, 4, 4, 2, 3, 4, 2, 2),
    Character.TRAVEL_AGENT: (3, 6, 7, 6, 8, 3, 6, 7, 3, 1),
    Character.SOLDIER: (2, 4, 6, 6, 7, 4, 6, 8, 4, 4),
    Character.PILOT: (1, 4, 5, 5, 5, 2, 4, 5, 3, 1),
}


def usual(character: Character, round_: int, seats: int) -> float:
    few, many = _WITH_FEWEST_SEATS[character][round_ - 1], _WITH_MOST_SEATS[character][round_ - 1]
    return few + (many - few) * (seats - SEATS[0]) / (SEATS[-1] - SEATS[0])


@lru_cache(maxsize=1 << 14)
def reserve(hand: Hand, round_: int, seats: int) -> float:
    """What a hand will pay after this round and before it is renewed, in its best order."""
    if round_ % RECOVERY_ROUND == 0:
        return 0
    return max(
        PATIENCE * usual(c, round_ + 1, seats) + reserve(without(hand, c), round_ + 1, seats)
        for c in hand
    )


def saved(table: Table, seat: int, character: Character) -> float:
    """What the rest of a seat's hand will pay if it spends this character now."""
    return reserve(without(table.players[seat].hand, character), table.round, len(table.players))


def appeal(table: Table, seat: int) -> dict[Character, float]:
    """How good each character in a seat's hand looks at a glance."""
    seats, round_ = len(table.players), table.round
    found = [table.resources[ship.zone] for ship in table.docks if ship and ship.zone >= 0]
    richness = 1 + sum(r.points - 2 for r in found if r is not None) / seats / 2
    on_mars = sum(table.astronauts[zone][seat] for zone in MARS)
    footing = min((1 + on_mars) / min(round_, 6), 1)
    ratings = {}
    for character in table.players[seat].hand:
        worth = usual(character, round_, seats)
        if character in (Character.RECRUITER, Character.TRAVEL_AGENT):
            worth *= richness
        elif character in (Character.EXPLORER, Character.SECRET_AGENT):
            worth *= (1 + footing) / 2
        ratings[character] = worth + saved(table, seat, character)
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
