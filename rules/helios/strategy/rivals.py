"""How a seat's rivals are expected to stand when each of its cards comes up."""

from typing import NamedTuple

from rules.helios import tracks
from rules.helios.cards import MOVEMENT_CARDS, Card
from rules.helios.factions import Faction
from rules.helios.levels import Track
from rules.helios.strategy.chart import Zone, zone
from rules.helios.table import Table


class Rival(NamedTuple):
    ship: Zone
    colonies: Zone
    military: int
    technology: int
    roving: bool = False
    """Its ship may have left by then."""
    invading: bool = False


Rivals = tuple[Rival, ...]
Programme = list[tuple[Card, Rivals]]


def rivals_now(table: Table, seat: int) -> Rivals:
    return tuple(
        Rival(1 << player.ship, zone(player.colonies), player.military, player.technology)
        for other, player in enumerate(table.players)
        if other != seat
    )


def read_stack(table: Table, seat: int, reader: int) -> tuple[Programme, Rivals]:
    """The seat's waiting cards, each with the rivals that it will meet, and the rivals after all.

    A face-down card counts only if the reader may see it.
    """
    rivals = dict(zip(table.rivals(seat), rivals_now(table, seat), strict=True))
    scanning = table.players[reader].faction is Faction.CERES
    programme: Programme = []
    for owner, card, face_down, _ in table.stack[table.turned :]:
        if face_down and owner != reader and not scanning:
            continue
        if owner == seat:
            programme.append((card, tuple(rivals.values())))
        elif card in MOVEMENT_CARDS:
            rivals[owner] = rivals[owner]._replace(roving=True)
        elif card is Card.INVASION:
            rivals[owner] = rivals[owner]._replace(invading=True)
        elif card in tracks.STUDIES:
            rival, player = rivals[owner], table.players[owner].copy()
            player.military, player.technology = rival.military, rival.technology
            gain = tracks.gain(player, card)
            if tracks.STUDIES[card] is Track.MILITARY:
                rivals[owner] = rival._replace(military=rival.military + gain)
            else:
                rivals[owner] = rival._replace(technology=rival.technology + gain)
    return programme, tuple(rivals.values())
