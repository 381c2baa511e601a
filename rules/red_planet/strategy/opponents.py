"""A quick rating of each character, and so what a rival is likely to have chosen."""

from functools import lru_cache
from math import comb, exp
from typing import NamedTuple

from rules.red_planet import pack
from rules.red_planet.board import Board
from rules.red_planet.characters import Character
from rules.red_planet.pack import Effect
from rules.red_planet.secrets import possible_characters
from rules.red_planet.state import GameState
from rules.red_planet.strategy.character_values import CharacterValues, Hand, values_for

_TEMPERATURE = 1.0
"""The softmax temperature, in points, for predicting a rival's character."""
_RECRUITING = 0.7
"""The chance that a rival who holds a Recruiter plays it, while it would find room."""
_LAST_SEATS = 0.4
"""How much more a Recruiter is worth if it fills every ship, and so shuts out all who follow."""
_FULL_DROP = 5
"""What a drop is worth when Phobos has enough astronauts for it, relative to its usual value."""
_USUAL_ROOM = 0.9
"""The share of the ships on which a Recruiter usually finds room."""


class _Situation(NamedTuple):
    """The public facts that make an effect worth more or less than usual to one colour."""

    richness: float
    """The value of the ships' destinations, relative to the average."""
    footing: float
    """From 0 to 1, how well it is established on Mars."""
    on_phobos: int
    rooms: tuple[int, ...]
    recruiters_ahead: int


def quick_ratings(state: GameState, colour: int) -> dict[Character, float]:
    """A rating of each character in a colour's hand. The result is shared: do not change it."""
    players, prices = state.players, state.board.edition.prices
    ships = [ship for ship in state.docks if ship]
    found = [state.resources[zone] for ship in ships if (zone := ship.zone) >= 0]
    *mars, phobos = [counts[colour] for counts in state.astronauts]
    order, recruiters = state.clockwise(), _recruiters(state.board)
    situation = _Situation(
        1 + sum([prices[r] - 2 for r in found if r is not None]) / len(players) / 2,
        min((1 + sum(mars)) / min(state.round, 6), 1),
        phobos,
        tuple([ship.room for ship in ships]),
        sum([not recruiters.isdisjoint(players[c].hand) for c in order[: order.index(colour)]]),
    )
    return _ratings(state.board, values_for(state), state.round, players[colour].hand, situation)


@lru_cache(maxsize=8)
def _recruiters(board: Board) -> frozenset[Character]:
    return frozenset(c for c, card in board.characters.items() if pack.Recruit() in card.effects)


@lru_cache(maxsize=256)
def _ratings(
    board: Board, values: CharacterValues, round_: int, hand: Hand, situation: _Situation
) -> dict[Character, float]:
    return {
        character: values.saved(hand, character, round_)
        + sum(
            values.of_effect(effect, round_) * _factor(effect, situation)
            for effect in board.characters[character].effects
        )
        for character in hand
    }


def _factor(effect: Effect, situation: _Situation) -> float:
    richness, footing, on_phobos, rooms, ahead = situation
    match effect:
        case pack.Recruit():
            free = sum(_room_left(room, ahead) / len(rooms) for room in rooms)
            filled = sum(1 / len(rooms) for room in rooms if room == 1)
            return richness * free / _USUAL_ROOM * (1 + _LAST_SEATS * filled**2)
        case pack.Embark(times, "same"):
            return richness * min(sum(room >= times for room in rooms) / 2, 1)
        case pack.Embark():
            return richness
        case pack.Move() | pack.Roam() | pack.Swap() | pack.Infiltrate():
            return footing
        case pack.Drop(times):
            return _FULL_DROP * min(on_phobos / times, 1)
    return 1


def _room_left(room: int, ahead: int) -> float:
    """The chance that a ship still has room after the rivals who might recruit first."""
    return sum(
        comb(ahead, n) * _RECRUITING**n * (1 - _RECRUITING) ** (ahead - n)
        for n in range(min(room, ahead + 1))
    )


def likelihoods(state: GameState, colour: int) -> dict[Character, float]:
    """The chance that a colour has chosen each character, from public facts alone."""
    player = state.players[colour]
    if player.revealed:
        return {player.revealed: 1.0}
    possible = possible_characters(state, player)
    if state.is_neutral(colour):
        return dict.fromkeys(possible, 1 / len(possible))
    ratings = quick_ratings(state, colour)
    top = max([ratings[character] for character in possible])
    weights = {c: exp((ratings[c] - top) / _TEMPERATURE) for c in possible}
    total = sum(weights.values())
    return {character: weight / total for character, weight in weights.items()}
