"""Predicting the rivals' ships and levels at the moment when each of a seat's cards runs."""

from functools import cache, lru_cache
from typing import NamedTuple

from rules.helios import tracks
from rules.helios.cards import MOVEMENT_CARDS, Card
from rules.helios.factions import Faction
from rules.helios.state import GameState, Player
from rules.helios.strategy.distances import Zone, held


class Rival(NamedTuple):
    ship: Zone
    colonies: Zone
    military: int
    technology: int
    may_move: bool = False
    """Whether its ship may have moved by then."""
    invading: bool = False
    training_gain: int = 0
    """The levels that its Training would add, if that card has not been seen this round."""
    trained: float = 0
    """The chance that it has added them by then."""


# Looking up an enum member is slow enough to matter here.
_TRAINING, _HIDDEN, _CERES = Card.TRAINING, Card.HIDDEN, Faction.CERES
_HIDDEN_TRAINING = 0.85
"""The chance that a face-down card is Training, when that has not been seen."""

Rivals = tuple[Rival, ...]
Programme = list[tuple[Card, Rivals]]


def rivals_now(state: GameState, seat: int) -> Rivals:
    return tuple(
        [
            _as_seen(player.ship, player.colonies, player.military, player.technology, True)
            for other, player in enumerate(state.players)
            if other != seat
        ]
    )


def read_stack(state: GameState, seat: int, reader: int) -> tuple[Programme, Rivals]:
    """The seat's waiting cards, each with the rivals as it will find them, and the final rivals.

    A face-down card that the reader may not see is suspected of being Training.
    """
    scanning = state.players[reader].faction is _CERES
    cards = [
        (owner, _HIDDEN if face_down and owner != reader and not scanning else card)
        for owner, card, face_down, _ in state.stack
    ]
    rivals = {
        other: _as_seen(p.ship, p.colonies, p.military, p.technology, (other, _TRAINING) in cards)
        for other, p in enumerate(state.players)
        if other != seat
    }
    programme: Programme = []
    for owner, card in cards[state.turned :]:
        if owner != seat:
            rivals[owner] = _after(rivals[owner], card)
        elif card is not _HIDDEN:
            programme.append((card, tuple(rivals.values())))
    return programme, tuple(rivals.values())


@cache
def gain(military: int, technology: int, card: Card) -> int:
    """The levels that Training or Research would add."""
    return tracks.gain(Player(0, military, technology), card)


@lru_cache(maxsize=1 << 12)
def _as_seen(
    ship: int, colonies: tuple[int, ...], military: int, technology: int, training_seen: bool
) -> Rival:
    training_gain = 0 if training_seen else gain(military, technology, _TRAINING)
    return Rival(1 << ship, held(colonies), military, technology, training_gain=training_gain)


@lru_cache(maxsize=1 << 12)
def _after(rival: Rival, card: Card) -> Rival:
    military, technology = rival.military, rival.technology
    if card in MOVEMENT_CARDS:
        return rival._replace(may_move=True)
    if card is _TRAINING:
        return rival._replace(military=military + gain(military, technology, card))
    if card is Card.RESEARCH:
        technology += gain(military, technology, card)
        training_gain = gain(military, technology, _TRAINING) if rival.training_gain else 0
        return rival._replace(technology=technology, training_gain=training_gain)
    if card is Card.INVASION:
        return rival._replace(invading=True)
    return rival._replace(trained=_HIDDEN_TRAINING) if card is _HIDDEN else rival
