"""How a seat's rivals are expected to stand when each of its cards comes up."""

from typing import NamedTuple

from rules.helios import tracks
from rules.helios.cards import MOVEMENT_CARDS, Card
from rules.helios.factions import Faction
from rules.helios.strategy.chart import Zone, held
from rules.helios.table import Player, Table


class Rival(NamedTuple):
    ship: Zone
    colonies: Zone
    military: int
    technology: int
    roving: bool = False
    """Its ship may have left by then."""
    invading: bool = False
    drill: int = 0
    """The levels that its Training would add, if that card has not been seen this round."""
    drilled: float = 0
    """The chance that it has added them by then."""


# Reaching into an enum is slow enough to matter here.
_TRAINING, _RESEARCH = Card.TRAINING, Card.RESEARCH
_INVASION, _HIDDEN = Card.INVASION, Card.HIDDEN
_HIDDEN_TRAINING = 0.85
"""The chance that a face-down card is Training, when that has not been seen."""

Rivals = tuple[Rival, ...]
Programme = list[tuple[Card, Rivals]]


def rivals_now(table: Table, seat: int) -> Rivals:
    return tuple(
        [
            Rival(1 << player.ship, held(player.colonies), player.military, player.technology)
            for other, player in enumerate(table.players)
            if other != seat
        ]
    )


def read_stack(table: Table, seat: int, reader: int) -> tuple[Programme, Rivals]:
    """The seat's waiting cards, each with the rivals that it will meet, and the rivals after all.

    A face-down card that the reader may not see is suspected of being Training.
    """
    scanning = table.players[reader].faction is Faction.CERES
    cards = [
        (owner, _HIDDEN if face_down and owner != reader and not scanning else card)
        for owner, card, face_down, _ in table.stack
    ]
    rivals = {
        other: _Expected(player, trains=(other, _TRAINING) not in cards)
        for other, player in enumerate(table.players)
        if other != seat
    }
    programme: Programme = []
    for owner, card in cards[table.turned :]:
        if owner != seat:
            rivals[owner].play(card)
        elif card is not _HIDDEN:
            programme.append((card, tuple([rival.now() for rival in rivals.values()])))
    return programme, tuple([rival.now() for rival in rivals.values()])


class _Expected:
    def __init__(self, player: Player, *, trains: bool) -> None:
        self._player, self._trains = player.copy(), trains
        self._roving = self._invading = False
        self._drilled = 0.0
        self._now: Rival | None = None

    def play(self, card: Card) -> None:
        player, self._now = self._player, None
        if card in MOVEMENT_CARDS:
            self._roving = True
        elif card is _TRAINING:
            player.military += tracks.gain(player, card)
        elif card is _RESEARCH:
            player.technology += tracks.gain(player, card)
        elif card is _INVASION:
            self._invading = True
        elif card is _HIDDEN:
            self._drilled = _HIDDEN_TRAINING

    def now(self) -> Rival:
        if self._now is None:
            player = self._player
            self._now = Rival(
                1 << player.ship,
                held(player.colonies),
                player.military,
                player.technology,
                self._roving,
                self._invading,
                tracks.gain(player, _TRAINING) if self._trains else 0,
                self._drilled,
            )
        return self._now
