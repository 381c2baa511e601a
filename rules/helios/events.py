"""Records of everything that can happen. `scenes/helios/log.py` puts them into words."""

from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from rules.core.events import Event
from rules.helios.cards import Card
from rules.helios.factions import Faction
from rules.helios.levels import Track, Unlock, unlocks


class InitiativeSet(Event):
    order: tuple[int, ...]


class FactionTaken(Event):
    faction: Faction


class RoundBegan(Event):
    round: int
    opens_turn = True


class Drew(Event):
    card: Card

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=Card.HIDDEN)


class Played(Event):
    card: Card
    face_down: bool
    scanned_by: tuple[int, ...] = ()

    def seen_by(self, seat: int) -> Event:
        hidden = self.face_down and seat != self.seat and seat not in self.scanned_by
        return replace(self, card=Card.HIDDEN) if hidden else self


class Reconnoitred(Event):
    cards: int


class Passed(Event):
    """The seat had no card to stack."""


class OperationsBegan(Event):
    opens_turn = True


class CardTurned(Event):
    card: Card
    was_hidden: bool
    opens_turn = True

    @property
    def reveals(self) -> bool:
        return self.was_hidden


class CardNamed(Event):
    """A card was chosen for Ganymede's Ruse, or for the Emirates' sixth action."""

    card: Card
    sixth: bool


class Obstacle(Enum):
    """Why a card can do nothing."""

    NO_SHIP = auto()
    SHIELDS = auto()
    NO_CUBE = auto()
    NO_PLANET = auto()
    NO_FREE_PLANET = auto()
    SETTLED = auto()
    NO_COLONY = auto()
    TOO_STRONG = auto()
    TOP_LEVEL = auto()
    CAPPED = auto()


class Fizzled(Event):
    card: Card
    obstacle: Obstacle
    had: int = 0
    faced: int = 0
    """A Blast's range and the distance to the nearest ship, or an attack and its defence."""


class Declined(Event):
    card: Card


class Rose(Event):
    track: Track
    old: int
    new: int
    card: Card

    @property
    def unlocked(self) -> list[Card | Unlock]:
        passed = range(self.old + 1, self.new + 1)
        return [gain for level in passed for gain in unlocks(self.track, level)]


class Jettisoned(Event):
    card: Card

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=Card.HIDDEN)


class Flew(Event):
    path: tuple[int, ...]
    cost: int
    sector: str | None
    """The sector where the ship lands, or None if it does not land on a planet."""


class Stayed(Event):
    """The seat chose not to fly."""


class Broadsided(Event):
    target: int


class Blasted(Event):
    target: int
    source: int
    damaged: bool


class Pushed(Event):
    target: int
    path: tuple[int, ...]


class Settled(Event):
    planet: int
    sector: str
    points: int


class Strength(NamedTuple):
    """One side's strength in an invasion."""

    military: int
    ship_gap: int | None
    """If its ship adds 1, how far that is from the planet: 0, or 1 for the Almericians."""

    @property
    def total(self) -> int:
        return self.military + (self.ship_gap is not None)


class Invaded(Event):
    defender: int
    source: int
    planet: int
    attack: Strength
    defence: Strength


class Braced(Event):
    planet: int
    defence: int
    held: bool


class Retreated(Event):
    planet: int
    refuge: int


class ColonyLost(Event):
    planet: int
    points: int
    cornered: bool = False
    """There was no planet to retreat to."""
    unarmed: bool = False
    """The seat held no Invasion card to retreat with. Other seats see False."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, unarmed=False)


class GameEnded(Event):
    supreme: tuple[int, ...]
    opens_turn = True

    @property
    def reveals(self) -> bool:
        return True
