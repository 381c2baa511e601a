"""What each character usually scores, and so what a rival is likely to have chosen."""

from functools import lru_cache
from math import exp

from rules.core.piles import without
from rules.red_planet.board import COLOURS, MARS
from rules.red_planet.characters import Character
from rules.red_planet.secrets import possible_characters
from rules.red_planet.state import RECOVERY_ROUND, GameState

Hand = tuple[Character, ...]

_TEMPERATURE = 1.0
"""The softmax temperature, in points, for predicting a rival's character."""

# The points that bots expect from each character in each round, measured in self-play.
_WITH_FEWEST_SEATS = {
    Character.RECRUITER: (9, 10, 10, 10, 10, 7, 7, 8, 5, 7),
    Character.EXPLORER: (3, 4, 5, 6, 8, 7, 9, 12, 7, 11),
    Character.SCIENTIST: (9, 9, 10, 10, 10, 9, 9, 10, 8, 9),
    Character.SECRET_AGENT: (3, 4, 5, 6, 8, 7, 8, 11, 7, 10),
    Character.SABOTEUR: (3, 3, 3, 3, 3, 2, 2, 2, 2, 2),
    Character.FEMME_FATALE: (5, 5, 5, 5, 5, 4, 3, 4, 2, 4),
    Character.TRAVEL_AGENT: (6, 7, 7, 7, 8, 6, 6, 7, 5, 6),
    Character.SOLDIER: (3, 5, 6, 6, 7, 6, 7, 8, 5, 7),
    Character.PILOT: (4, 4, 5, 5, 6, 4, 5, 6, 4, 5),
}
_WITH_MOST_SEATS = {
    Character.RECRUITER: (11, 10, 9, 9, 9, 7, 7, 7, 4, 4),
    Character.EXPLORER: (3, 2, 3, 4, 5, 5, 7, 9, 5, 6),
    Character.SCIENTIST: (8, 8, 8, 8, 8, 8, 8, 8, 7, 7),
    Character.SECRET_AGENT: (2, 2, 2, 3, 5, 4, 6, 8, 5, 6),
    Character.SABOTEUR: (1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    Character.FEMME_FATALE: (2, 2, 2, 2, 2, 2, 2, 2, 1, 2),
    Character.TRAVEL_AGENT: (4, 3, 3, 3, 3, 3, 4, 4, 3, 3),
    Character.SOLDIER: (2, 2, 3, 3, 3, 3, 4, 5, 3, 5),
    Character.PILOT: (2, 2, 2, 2, 2, 2, 3, 3, 2, 3),
}


def usual(character: Character, round_: int, seats: int) -> float:
    few, many = _WITH_FEWEST_SEATS[character][round_ - 1], _WITH_MOST_SEATS[character][round_ - 1]
    return few + (many - few) * (seats - COLOURS[0]) / (COLOURS[-1] - COLOURS[0])


@lru_cache(maxsize=1 << 12)
def reserve(hand: Hand, round_: int, seats: int) -> float:
    """What a hand will score, in its best order, between this round and its recovery."""
    if round_ % RECOVERY_ROUND == 0 or not hand:
        return 0
    return max(
        usual(c, round_ + 1, seats) + reserve(without(hand, c), round_ + 1, seats) for c in hand
    )


def saved(state: GameState, seat: int, character: Character) -> float:
    """What the rest of a seat's hand will pay if it spends this character now."""
    return reserve(without(state.players[seat].hand, character), state.round, len(state.players))


def quick_ratings(state: GameState, seat: int) -> dict[Character, float]:
    """A quick rating of each character in a seat's hand."""
    seats, round_ = len(state.players), state.round
    found = [state.resources[ship.zone] for ship in state.docks if ship and ship.zone >= 0]
    richness = 1 + sum(r.points - 2 for r in found if r is not None) / seats / 2
    on_mars = sum(state.astronauts[zone][seat] for zone in MARS)
    footing = min((1 + on_mars) / min(round_, 6), 1)
    ratings = {}
    for character in state.players[seat].hand:
        worth = usual(character, round_, seats)
        if character in (Character.RECRUITER, Character.TRAVEL_AGENT):
            worth *= richness
        elif character in (Character.EXPLORER, Character.SECRET_AGENT):
            worth *= (1 + footing) / 2
        ratings[character] = worth + saved(state, seat, character)
    return ratings


def likelihoods(state: GameState, seat: int) -> dict[Character, float]:
    """The chance that the seat has chosen each character, from public facts alone."""
    player = state.players[seat]
    if player.revealed:
        return {player.revealed: 1.0}
    ratings = quick_ratings(state, seat)
    weights = {c: exp(ratings[c] / _TEMPERATURE) for c in possible_characters(state, player)}
    total = sum(weights.values())
    return {character: weight / total for character, weight in weights.items()}
