"""The events of Mission to Planet Hexx. `scenes/planet_hexx/log.py` puts them into words."""

from dataclasses import field, replace
from enum import Enum, auto

from rules.core.events import Event
from rules.planet_hexx.effects import Effect
from rules.planet_hexx.pack import Card, Icon, Mission
from rules.planet_hexx.state import Stock


class CardEvent(Event):
    card: Card
    copy: int = field(default=1, kw_only=True)
    """For a hex in the galaxy, its number among those of its design."""

    @property
    def name(self) -> str:
        return self.card.numbered(self.copy)


class TileEvent(CardEvent):
    tile: int


class FileDealt(Event):
    """The seat was dealt a mission file, and has yet to choose a side."""


class MissionChosen(Event):
    mission: Mission


class RolledForFirst(Event):
    face: int
    earlier: int
    """The first of the seat's two rolls, or 0 if this is the first."""


class WentFirst(Event):
    """The seat won the roll to go first."""


class RoundBegan(Event):
    round: int
    opens_turn = True


class TurnBegan(Event):
    opens_turn = True


class Acted(Event):
    """One of the turn's actions was spent."""


class EndedEarly(Event):
    unused: int


class Drew(Event):
    card: Card | None
    """Other seats see None."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=None)


class Reshuffled(Event):
    """The discards became the new deck."""


class Discarded(CardEvent):
    refresh: bool = False


class Salvaged(CardEvent):
    """The seat took a hex from the discards."""


class Placed(TileEvent):
    """A map hex was added to the galaxy."""


class Shifted(TileEvent):
    """A tile was moved to another cell."""


class Rotated(TileEvent):
    """A tile was turned in place."""


class Rolled(Event):
    face: int
    needs: int = 0
    """The roll that a hex asks for, or 0 for a Move."""


class Flew(Event):
    """The ship flew one hex of a Move."""

    origin: int


class Stopped(CardEvent):
    """A Move ended in space, or where it began."""

    hexes: int
    roll: int = 0
    """The face of the die, or 0 on a flight that a hex grants."""
    stuck: bool = False
    """The ship stayed because it could not leave."""
    needs: int = 0
    """If it was stuck, the lowest roll that could have moved it, or 0 if none could."""


class Landed(CardEvent):
    empty: bool


class Jumped(CardEvent):
    """The seat's ship was moved by an effect, or returned to the base because it was stranded."""

    origin: int
    rescue: bool = False


class TurnedAway(CardEvent):
    """An effect failed to move the seat's ship, because the planet is closed to it."""


class Obstacle(Enum):
    """Why a hex's text, or the action that it interrupted, did nothing."""

    NO_DATA = auto()
    NO_HAND = auto()
    NO_DISCARDS = auto()
    NO_TARGET = auto()
    ONCE_A_TURN = auto()
    NO_ACTIONS = auto()
    NO_MOVE = auto()
    NO_CUBES = auto()
    NO_DECK = auto()
    NO_SPOT = auto()
    NO_SAVING = auto()
    THERE_ALREADY = auto()
    ACTION_SPOILED = auto()


class Fizzled(CardEvent):
    """An effect of the hex did nothing to the seat."""

    obstacle: Obstacle


class Boosted(Event):
    change: int


class Forgot(Event):
    """The planets that the seat last landed on are open to it again."""


class Collected(TileEvent):
    """The seat took cubes from a planet, by landing or through an effect."""

    cubes: Stock


class Restocked(TileEvent):
    cubes: int
    relief: bool = False
    """Whether it was the house rule for a seat that can reach no data."""


class Gained(Event):
    data: int
    relief: bool = False


class Lost(Event):
    data: int
    paid: bool = False


class Stole(Event):
    victim: int
    data: int


class Discounted(Event):
    data: int


class ActionsChanged(Event):
    change: int


class Triggered(CardEvent):
    """A hex's ability is about to resolve. An uploaded hex has no tile."""

    icon: Icon
    tile: int | None


class Played(CardEvent):
    """An event hex was played, and is about to resolve."""


class Surprised(Played):
    """The event hex was a surprise."""


class Resolved(CardEvent):
    """An event hex went to the discards."""


class Chose(Event):
    effects: tuple[Effect, ...]
    own: bool
    """Whether the choice came from the seat's own hex, and not from a rival's."""


class Uploaded(CardEvent):
    edge: int
    cost: int
    count: int


class MissionAccomplished(Event):
    mission: Mission
    uploads: tuple[Card, ...]


class TimeRanOut(Event):
    opens_turn = True
