"""The events that can happen in Mission: Red Planet."""

from dataclasses import replace

from rules.core.events import Event
from rules.red_planet.actions import Verb
from rules.red_planet.board import Ship
from rules.red_planet.characters import Character
from rules.red_planet.pack import Card, Mission, Resource
from rules.red_planet.state import HIDDEN


class Reveal(Event):
    @property
    def reveals(self) -> bool:
        return True


# The round.


class RoundBegan(Event):
    round: int
    opens_turn = True


class Chose(Event):
    character: Character

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, character=Character.HIDDEN)


class NumberCalled(Reveal):
    character: Character
    seats: tuple[int, ...]
    """The seats that chose it, in the order that they act. There may be none."""


class TurnBegan(Event):
    character: Character
    opens_turn = True

    @property
    def label(self) -> str:
        return f"Character {self.character.title}"


class Fizzled(Event):
    """A part of an effect had nothing to act on."""

    verb: Verb
    empty_supply: bool
    """The cause was having too few astronauts left, rather than having no target."""


class Declined(Event):
    verb: Verb


class CountdownEnded(Event):
    opens_turn = True


class FirstPlayerSet(Event):
    """The seat now acts first among equal numbers."""


class Recovered(Event):
    """Every player took back their spent characters."""


class Recalled(Event):
    """One colour took back its spent characters."""

    characters: tuple[Character, ...]


# Ships.


class Docked(Event):
    dock: int
    ship: Ship


class Boarded(Event):
    dock: int
    zone: int


class Replaced(Event):
    dock: int
    zone: int
    victim: int
    place: int
    """Which of the ship's seats changed hands."""


class Sabotaged(Event):
    dock: int
    ship: Ship


class Redirected(Event):
    dock: int
    old: int
    zone: int


class Forced(Event):
    """A ship was made to launch. `Launched` follows."""

    dock: int
    zone: int


class Launched(Event):
    dock: int
    zone: int
    full: bool
    drawn: bool
    """Its destination was unknown until now."""
    early: bool = False
    """It left during the countdown, and so waits in flight for the round's end."""


class Landed(Event):
    """All launched ships land at once."""

    ships: tuple[tuple[int, Ship], ...]
    """Each ship, after the number of the dock that it left."""


# Mars.


class Moved(Event):
    origin: int
    zone: int


class Dropped(Event):
    """An astronaut came down from Phobos."""

    zone: int


class Supplanted(Event):
    """An astronaut took a rival's place in a zone."""

    zone: int
    victim: int


class Swapped(Event):
    """The zones are where each astronaut stood before."""

    zone: int
    owner: int
    other_zone: int
    other_owner: int


class Shot(Event):
    zone: int
    victim: int


class Reinforced(Event):
    zone: int


# Event cards.


class Drew(Event):
    card: int

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=HIDDEN)


class Kept(Event):
    card: int
    starting: bool
    chosen: bool = True
    """Its player picked it from several, and so has read it already."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=HIDDEN)


class CardPlayed(Reveal):
    """An action card, or a discovery that resolves at once."""

    card: Card


class Gained(Event):
    resource: Resource
    count: int
    zone: int | None = None


# Discoveries on zones.


class DiscoveryPlaced(Event):
    zone: int
    card: int

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=HIDDEN)


class DiscoveryDiscarded(Reveal):
    """Every outer zone had a discovery already."""

    card: Card


class Peeked(Reveal):
    zone: int
    card: int

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=HIDDEN)


class DiscoveryRevealed(Reveal):
    zone: int
    card: Card


class DiscoveryScored(Event):
    zone: int
    card: Card
    points: tuple[int, ...]
    """What each colour gained, or lost if it is negative."""


# Production and scoring.


class ProductionBegan(Event):
    tokens: int


class ResourceRevealed(Reveal):
    zone: int
    resource: Resource


class Produced(Event):
    zone: int
    resource: Resource
    leaders: tuple[int, ...]
    """The colours that collected. A discovery may choose others than those with the most."""
    each: int
    """The tokens that each of them took."""
    left: int = 0
    """The tokens that stay for the next production."""


class ScoringBegan(Event):
    """The secret cards are about to be revealed and scored."""


class CardScored(Reveal):
    card: Card
    points: int

    @property
    def label(self) -> str:
        if not isinstance(self.card, Mission):
            return type(self).__name__
        return f"{'Met' if self.points else 'Missed'} {self.card.name}"


class MonopolyScored(Event):
    leaders: tuple[int, ...]
    each: int
    """The points that each leader took."""
