"""What a character usually gains, as the sum of its effects, and what a hand of them is worth."""

from functools import lru_cache
from typing import assert_never

from rules.red_planet import pack
from rules.red_planet.board import COLOURS, Board
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.pack import Effect
from rules.red_planet.state import ROUNDS, GameState

Hand = tuple[Character, ...]

# The points that bots expect from an effect in each round, with the fewest colours and with the
# most. They were measured in self-play. `_compare` values all other effects through these.
_POINTS: dict[type[Effect], tuple[tuple[float, ...], tuple[float, ...]]] = {
    pack.Embark: (
        (3, 3.5, 3.5, 3.5, 4, 3, 3, 3.5, 2.5, 3),
        (2, 1.5, 1.5, 1.5, 1.5, 1.5, 2, 2, 1.5, 1.5),
    ),
    pack.Recruit: (
        (9, 10, 10, 10, 10, 7, 7, 8, 5, 7),
        (11, 10, 9, 9, 9, 7, 7, 7, 4, 4),
    ),
    pack.Move: (
        (0, 0.5, 1.5, 2.5, 4, 4, 6, 8.5, 4.5, 8),
        (1, 0.5, 1.5, 2.5, 3.5, 3.5, 5, 7, 3.5, 4.5),
    ),
    pack.Research: (
        (6, 5.5, 6.5, 6.5, 6, 6, 6, 6.5, 5.5, 6),
        (6, 6.5, 6.5, 6.5, 6.5, 6.5, 6, 6, 5.5, 5.5),
    ),
    pack.Swap: (
        (0, 0.5, 1.5, 2.5, 4, 4, 5, 7.5, 4.5, 7),
        (0, 0.5, 0.5, 1.5, 3.5, 2.5, 4, 6, 3.5, 4.5),
    ),
    pack.Sabotage: (
        (3, 3, 3, 3, 3, 2, 2, 2, 2, 2),
        (1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    ),
    pack.Replace: (
        (5, 5, 5, 5, 5, 4, 3, 4, 2, 4),
        (2, 2, 2, 2, 2, 2, 2, 2, 1, 2),
    ),
    pack.Shoot: (
        (0, 1.5, 2.5, 2.5, 3, 3, 4, 4.5, 2.5, 4),
        (0, 0.5, 1.5, 1.5, 1.5, 1.5, 2, 3, 1.5, 3.5),
    ),
    pack.Redirect: (
        (1, 0.5, 1.5, 1.5, 2, 1, 2, 2.5, 1.5, 2),
        (0, 0.5, 0.5, 0.5, 0.5, 0.5, 1, 1, 0.5, 1.5),
    ),
}
_WAITING = (0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.8, 0.6)
"""For each round, the share of its value that an effect on a ship keeps where ships wait."""
_CROWDING_WHILE_WAITING = 0.35
"""Where ships wait they seldom all leave, so that the number of colours matters less."""


def _compare(effect: Effect) -> tuple[type[Effect], float]:
    """A measured effect that is like this one, and how many times its points this one brings."""
    match effect:
        case pack.Embark(times, ships):
            return pack.Embark, times * (0.85 if ships == "same" else 1)
        case pack.Move(times) | pack.Roam(times):
            return pack.Move, times / 3
        case pack.Drop(times):  # There is seldom anyone on Phobos to bring down.
            return pack.Embark, times / 8
        case pack.Redirect(launched):
            return pack.Redirect, 2 if launched else 1
        case pack.Infiltrate():
            return pack.Shoot, 1.5
        case pack.Force():
            return pack.Embark, 0.5
        case pack.Investigate():
            return pack.Research, 0.5
        case pack.Reinforce(times):
            return pack.Embark, times
        case pack.Gain(times=times):
            return pack.Research, times / 3
        case pack.Prospect():
            return pack.Research, 0.4
        case pack.Recall():  # What it brings back is counted by `reserve`.
            return pack.Embark, 0
        case pack.Recruit() | pack.Research() | pack.Swap() | pack.Sabotage():
            return type(effect), 1
        case pack.Replace() | pack.Shoot():
            return type(effect), 1
        case _:
            assert_never(effect)


class CharacterValues:
    """The values for one pack and one number of colours."""

    def __init__(self, board: Board, colours: int) -> None:
        self._board = board
        self._crowding = (colours - COLOURS[0]) / (COLOURS[-1] - COLOURS[0])
        self._crowding *= _CROWDING_WHILE_WAITING if board.edition.ships_wait else 1
        self._reserves: dict[tuple[Hand, int], float] = {}
        self.usual = {
            round_: {
                character: sum(self.of_effect(effect, round_) for effect in card.effects)
                for character, card in board.characters.items()
            }
            for round_ in range(1, ROUNDS + 1)
        }
        """For each round, the points that each character usually gains."""

    def of_effect(self, effect: Effect, round_: int) -> float:
        kind, times = _compare(effect)
        few, many = (row[round_ - 1] for row in _POINTS[kind])
        if kind in (pack.Embark, pack.Sabotage) and self._board.edition.ships_wait:
            times *= _WAITING[round_ - 1]
        return times * (few + (many - few) * self._crowding)

    def saved(self, hand: Hand, character: Character, round_: int) -> float:
        """What the rest of a hand will pay if this character is spent in this round."""
        if character in self._board.recallers:
            return self._reserve(CHARACTERS, round_)
        return self._reserve(tuple([c for c in hand if c is not character]), round_)

    def _reserve(self, hand: Hand, round_: int) -> float:
        """What a hand will pay in its best order, from the next round until it is recovered."""
        if round_ in (ROUNDS, self._board.edition.recovery_round):
            return 0
        if (hand, round_) not in self._reserves:
            usual = self.usual[round_ + 1]
            best = max([usual[c] + self.saved(hand, c, round_ + 1) for c in hand])
            self._reserves[hand, round_] = best
        return self._reserves[hand, round_]


def values_for(state: GameState) -> CharacterValues:
    return _values(state.board, len(state.players))


_values = lru_cache(maxsize=8)(CharacterValues)
