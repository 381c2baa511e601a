"""All that can happen in Mission: Red Planet, each with its line in the log."""

from dataclasses import dataclass, field, replace
from typing import ClassVar

from rules.core.errors import listed
from rules.core.events import Event, Voice, plural
from rules.red_planet.board import Board
from rules.red_planet.characters import Character
from rules.red_planet.pack import ActionCard, Mission, Resource
from rules.red_planet.ships import Ship
from rules.red_planet.state import HIDDEN


@dataclass(frozen=True, slots=True)
class Told(Event):
    board: Board = field(repr=False, compare=False)
    """For the names of zones and cards."""

    def bound_for(self, zone: int) -> str:
        return f"the ship for {self.board.destination(zone)}"


@dataclass(frozen=True, slots=True)
class Reveal(Told):
    @property
    def reveals(self) -> bool:
        return True


# The round.


@dataclass(frozen=True, slots=True)
class RoundBegan(Told):
    round: int
    opens_turn: ClassVar[bool] = True

    def line(self, voice: Voice) -> str:
        return f"Round {self.round} began."


@dataclass(frozen=True, slots=True)
class Chose(Told):
    character: Character

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, character=Character.HIDDEN)

    def line(self, voice: Voice) -> str | None:
        return f"You chose the {self.character.title} in secret." if self.character else None


@dataclass(frozen=True, slots=True)
class NumberCalled(Reveal):
    character: Character
    seats: tuple[int, ...]
    """Who turned it up, in the order that they act. Often nobody."""


@dataclass(frozen=True, slots=True)
class TurnBegan(Told):
    character: Character
    opens_turn: ClassVar[bool] = True

    @property
    def label(self) -> str:
        return f"Character {self.character.title}"

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} played the {self.character.title} ({self.character:d})."


@dataclass(frozen=True, slots=True)
class Fizzled(Told):
    """A part of an effect could do nothing."""

    lack: str

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} had {self.lack}."


@dataclass(frozen=True, slots=True)
class Declined(Told):
    deed: str

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} chose not to {self.deed}."


@dataclass(frozen=True, slots=True)
class CountdownEnded(Told):
    opens_turn: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class FirstPlayerSet(Told):
    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} became first player."


@dataclass(frozen=True, slots=True)
class Recovered(Told):
    def line(self, voice: Voice) -> str:
        return "Everyone took back their spent characters."


# Ships.


@dataclass(frozen=True, slots=True)
class Docked(Told):
    dock: int
    ship: Ship


@dataclass(frozen=True, slots=True)
class Boarded(Told):
    dock: int
    zone: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} boarded {self.bound_for(self.zone)}."


@dataclass(frozen=True, slots=True)
class Replaced(Told):
    dock: int
    zone: int
    victim: int
    place: int
    """Which of the ship's seats changed hands."""

    def line(self, voice: Voice) -> str:
        who, whose, ship = voice.who(self.seat), voice.whose(self.victim), self.bound_for(self.zone)
        return f"{who} took {whose} seat on {ship}."


@dataclass(frozen=True, slots=True)
class Sabotaged(Told):
    dock: int
    ship: Ship

    def line(self, voice: Voice) -> str:
        crew = plural(len(self.ship.crew), "astronaut") if self.ship.crew else "nobody"
        ship = self.bound_for(self.ship.zone)
        return f"{voice.who(self.seat)} blew up {ship}, with {crew} aboard."


@dataclass(frozen=True, slots=True)
class Redirected(Told):
    dock: int
    old: int
    zone: int

    def line(self, voice: Voice) -> str:
        zone = self.board.zones[self.zone]
        return f"{voice.who(self.seat)} sent {self.bound_for(self.old)} to {zone}."


@dataclass(frozen=True, slots=True)
class Launched(Told):
    dock: int
    zone: int
    full: bool
    drawn: bool
    """Its destination was unknown until now."""

    def line(self, voice: Voice) -> str | None:
        zone = self.board.zones[self.zone]
        if self.drawn:
            return f"The ship for parts unknown lifted off, and turned towards {zone}."
        return f"The ship for {zone} was full, and lifted off." if self.full else None


@dataclass(frozen=True, slots=True)
class Landed(Told):
    """Every ship at once."""

    ships: tuple[tuple[int, Ship], ...]
    """Each with the dock that it left."""

    def line(self, voice: Voice) -> str | None:
        zones = [self.board.zones[ship.zone] for _, ship in self.ships if ship.crew]
        ships = "Ships" if len(zones) > 1 else "A ship"
        return f"{ships} reached {listed(dict.fromkeys(zones), 'and')}." if zones else None


# Mars.


@dataclass(frozen=True, slots=True)
class Moved(Told):
    origin: int
    zone: int

    def line(self, voice: Voice) -> str:
        origin, zone = self.board.zones[self.origin], self.board.zones[self.zone]
        return f"{voice.who(self.seat)} moved an astronaut from {origin} to {zone}."


@dataclass(frozen=True, slots=True)
class Swapped(Told):
    """The zones are where each astronaut stood before."""

    zone: int
    owner: int
    other_zone: int
    other_owner: int

    def line(self, voice: Voice) -> str:
        def astronaut(owner: int, zone: int) -> str:
            own = owner == self.seat != voice.listener
            whose = "their own" if own else voice.whose(owner)
            return f"{whose} astronaut in {self.board.zones[zone]}"

        first, second = (
            astronaut(self.owner, self.zone),
            astronaut(self.other_owner, self.other_zone),
        )
        return f"{voice.who(self.seat)} swapped {first} with {second}."


@dataclass(frozen=True, slots=True)
class Shot(Told):
    zone: int
    victim: int

    def line(self, voice: Voice) -> str:
        whose, zone = voice.whose(self.victim), self.board.zones[self.zone]
        return f"{voice.who(self.seat)} destroyed one of {whose} astronauts in {zone}."


@dataclass(frozen=True, slots=True)
class Reinforced(Told):
    zone: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} added an astronaut to {self.board.zones[self.zone]}."


# Event cards.


@dataclass(frozen=True, slots=True)
class Drew(Told):
    card: int

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=HIDDEN)


@dataclass(frozen=True, slots=True)
class Kept(Told):
    card: int
    starting: bool

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=HIDDEN)

    def line(self, voice: Voice) -> str:
        unseen = "a secret mission" if self.starting else "an event card"
        card = unseen if self.card == HIDDEN else self.board.cards[self.card].name
        return f"{voice.who(self.seat)} kept {card}."


@dataclass(frozen=True, slots=True)
class CardPlayed(Reveal):
    """An action card, or a discovery that resolves at once."""

    card: int

    def line(self, voice: Voice) -> str:
        card = self.board.cards[self.card]
        verb = "used" if isinstance(card, ActionCard) else "discovered"
        return f"{voice.who(self.seat)} {verb} {card.name}."


@dataclass(frozen=True, slots=True)
class Gained(Told):
    resource: Resource
    count: int
    zone: int | None = None

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} took {self.count} {self.resource.title}."


# Production and scoring.


@dataclass(frozen=True, slots=True)
class ProductionBegan(Told):
    tokens: int

    def line(self, voice: Voice) -> str:
        return f"Production: each zone yields {plural(self.tokens, 'token')}."


@dataclass(frozen=True, slots=True)
class ResourceRevealed(Reveal):
    zone: int
    resource: Resource

    def line(self, voice: Voice) -> str:
        return f"{self.board.zones[self.zone]} holds {self.resource.title}."


@dataclass(frozen=True, slots=True)
class Produced(Told):
    zone: int
    resource: Resource
    leaders: tuple[int, ...]
    each: int
    """The tokens that each leader took."""

    def line(self, voice: Voice) -> str:
        zone = self.board.zones[self.zone]
        if not self.leaders:
            return f"{zone} was empty, and paid nobody."
        leaders = voice.all_of(self.leaders)
        if not self.each:
            return f"{zone} paid nothing, with {leaders} tied."
        each = " each" if len(self.leaders) > 1 else ""
        return f"{zone} paid {leaders} {self.each} {self.resource.title}{each}."


@dataclass(frozen=True, slots=True)
class ScoringBegan(Told):
    def line(self, voice: Voice) -> str:
        return "Final scoring began."


@dataclass(frozen=True, slots=True)
class CardScored(Reveal):
    card: int
    points: int

    @property
    def label(self) -> str:
        card = self.board.cards[self.card]
        if not isinstance(card, Mission):
            return type(self).__name__
        return f"{'Met' if self.points else 'Missed'} {card.name}"

    def line(self, voice: Voice) -> str:
        who, card = voice.who(self.seat), self.board.cards[self.card]
        points = plural(self.points, "point")
        if isinstance(card, ActionCard):
            return f"{who} never used {card.name}."
        if not isinstance(card, Mission):
            return f"{who} scored {points} for {card.name}."
        return f"{who} met {card.name}: {points}." if self.points else f"{who} missed {card.name}."


@dataclass(frozen=True, slots=True)
class MonopolyScored(Told):
    leaders: tuple[int, ...]
    each: int
    """The points that each leader took."""

    def line(self, voice: Voice) -> str:
        if not self.leaders:
            return "Nobody had ice, so Ice Monopoly went unclaimed."
        each = " each" if len(self.leaders) > 1 else ""
        return f"Ice Monopoly paid {voice.all_of(self.leaders)} {plural(self.each, 'point')}{each}."
