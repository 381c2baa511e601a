"""All that can happen in Mission to Planet Hexx, each with its line in the log."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules.core.events import Event, Voice, plural
from rules.core.hexes import Hex
from rules.planet_hexx.cards import EDGES, Card, Deed, Icon, Mission
from rules.planet_hexx.state import LAST_ROUND, Stock


@dataclass(frozen=True, slots=True)
class FileDealt(Event):
    file: int


@dataclass(frozen=True, slots=True)
class MissionChosen(Event):
    mission: Mission

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} took the mission “{self.mission.name}”."


@dataclass(frozen=True, slots=True)
class RolledForFirst(Event):
    face: int
    earlier: int
    """The first of the seat's two rolls, or 0 if this is it."""

    def line(self, voice: Voice) -> str | None:
        if not self.earlier:
            return None
        return f"{voice.who(self.seat)} rolled {self.earlier} and {self.face} to go first."


@dataclass(frozen=True, slots=True)
class WentFirst(Event):
    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} won the roll to go first."


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    opens_turn: ClassVar[bool] = True

    def line(self, voice: Voice) -> str:
        return f"Round {self.round} began{', the last' if self.round == LAST_ROUND else ''}."


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    opens_turn: ClassVar[bool] = True


@dataclass(frozen=True, slots=True)
class Acted(Event):
    """One of the turn's actions was spent."""

    deed: Deed


@dataclass(frozen=True, slots=True)
class EndedEarly(Event):
    unused: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} left {plural(self.unused, 'action')} unused."


@dataclass(frozen=True, slots=True)
class Drew(Event):
    card: Card | None
    """None to everyone else."""

    def seen_by(self, seat: int) -> Event:
        return self if seat == self.seat else replace(self, card=None)


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    def line(self, voice: Voice) -> str:
        return "The discards were shuffled into a new deck."


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    card: Card
    refresh: bool = False

    def line(self, voice: Voice) -> str:
        more = " for a new hex" if self.refresh else ""
        return f"{voice.who(self.seat)} discarded {self.card.name}{more}."


@dataclass(frozen=True, slots=True)
class Salvaged(Event):
    card: Card

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} took {self.card.name} from the discards."


@dataclass(frozen=True, slots=True)
class Placed(Event):
    card: Card
    tile: int

    def line(self, voice: Voice) -> str:
        data = f", with {self.card.data} data" if self.card.data else ""
        return f"{voice.who(self.seat)} placed {self.card.name}{data}."


@dataclass(frozen=True, slots=True)
class Shifted(Event):
    card: Card
    tile: int
    origin: Hex

    def line(self, voice: Voice) -> str:
        note = " Its entry action does not fire again." if self.card.on(Icon.ENTRY) else ""
        return f"{voice.who(self.seat)} moved {self.card.name}, with all that is on it.{note}"


@dataclass(frozen=True, slots=True)
class Rotated(Event):
    card: Card
    tile: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} turned {self.card.name}."


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    face: int
    needs: int = 0
    """The roll that a hex asks for, or 0 for a Move."""

    def line(self, voice: Voice) -> str:
        why = f", needing {self.needs} or more" if self.needs else " to move"
        return f"{voice.who(self.seat)} rolled {self.face}{why}."


@dataclass(frozen=True, slots=True)
class Flew(Event):
    """One hex of a Move."""

    origin: int
    tile: int


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """A Move ended in space, or where it began."""

    card: Card
    tile: int
    hexes: int

    def line(self, voice: Voice) -> str:
        did = f"flew {plural(self.hexes, 'hex', 'hexes')} to" if self.hexes else "stayed at"
        return f"{voice.who(self.seat)} {did} {self.card.name}."


@dataclass(frozen=True, slots=True)
class Landed(Event):
    card: Card
    tile: int
    unused: int
    """The movement that was lost."""
    empty: bool

    def line(self, voice: Voice) -> str:
        note = ", which has no cubes to collect" if self.empty else ""
        return f"{voice.who(self.seat)} landed on {self.card.name}{note}."


@dataclass(frozen=True, slots=True)
class Jumped(Event):
    """The seat's ship was moved by an effect, or rescued."""

    card: Card
    origin: int
    tile: int
    rescue: bool = False

    def line(self, voice: Voice) -> str:
        how = "was stranded, and returned" if self.rescue else "was whisked"
        return f"{voice.whose(self.seat, first=True)} ship {how} to {self.card.name}."


@dataclass(frozen=True, slots=True)
class TurnedAway(Event):
    """An effect failed to move the seat's ship, because the planet is closed to it."""

    card: Card

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} ship could not land on {self.card.name}."


@dataclass(frozen=True, slots=True)
class Boosted(Event):
    change: int

    def line(self, voice: Voice) -> str:
        way = "longer" if self.change > 0 else "shorter"
        length = plural(abs(self.change), "hex", "hexes")
        return f"{voice.whose(self.seat, first=True)} Move became {length} {way}."


@dataclass(frozen=True, slots=True)
class Forgot(Event):
    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} last landings were forgotten."


@dataclass(frozen=True, slots=True)
class Collected(Event):
    """Cubes went from a planet to a store, by a landing or by an effect."""

    card: Card
    tile: int
    cubes: Stock

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} took {self.cubes.data} data from {self.card.name}."


@dataclass(frozen=True, slots=True)
class Restocked(Event):
    card: Card
    tile: int
    cubes: int
    relief: bool = False
    """By the house rule, because the seat had no data within reach."""

    def line(self, voice: Voice) -> str:
        why = f", as no data was within {voice.whose(self.seat)} reach" if self.relief else ""
        return f"{self.card.name} gained {plural(self.cubes, 'cube')}{why}."


@dataclass(frozen=True, slots=True)
class Gained(Event):
    data: int
    relief: bool = False
    """By the house rule, because the seat had no data within reach."""

    def line(self, voice: Voice) -> str:
        why = ", as none was within reach" if self.relief else ""
        return f"{voice.who(self.seat)} gained {self.data} data{why}."


@dataclass(frozen=True, slots=True)
class Lost(Event):
    data: int
    paid: bool = False

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} {'paid' if self.paid else 'lost'} {self.data} data."


@dataclass(frozen=True, slots=True)
class Stole(Event):
    victim: int
    data: int

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} took {self.data} data from {voice.whom(self.victim)}."


@dataclass(frozen=True, slots=True)
class Discounted(Event):
    data: int

    def line(self, voice: Voice) -> str:
        return f"{voice.whose(self.seat, first=True)} next upload this turn costs {self.data} less."


@dataclass(frozen=True, slots=True)
class ActionsChanged(Event):
    change: int

    def line(self, voice: Voice) -> str:
        did = "gained" if self.change > 0 else "lost"
        return f"{voice.who(self.seat)} {did} {plural(abs(self.change), 'action')}."


@dataclass(frozen=True, slots=True)
class Triggered(Event):
    """A hex's ability is about to resolve. An uploaded hex has no tile."""

    card: Card
    icon: Icon
    tile: int | None

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} set off {self.card.name} ({self.icon.capitalize()})."


@dataclass(frozen=True, slots=True)
class Played(Event):
    card: Card

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} played {self.card.name}."


@dataclass(frozen=True, slots=True)
class Surprised(Played):
    def line(self, voice: Voice) -> str:
        return f"Surprise! {voice.who(self.seat)} played {self.card.name}."


@dataclass(frozen=True, slots=True)
class Resolved(Event):
    """An event went to the discards."""

    card: Card


@dataclass(frozen=True, slots=True)
class Chose(Event):
    option: str

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} chose “{self.option}”."


@dataclass(frozen=True, slots=True)
class Uploaded(Event):
    card: Card
    edge: int
    cost: int
    count: int

    def line(self, voice: Voice) -> str:
        who, name = voice.who(self.seat), self.card.name
        return f"{who} uploaded {name} for {self.cost} data: {self.count} of {EDGES}."


@dataclass(frozen=True, slots=True)
class MissionAccomplished(Event):
    story: str

    def line(self, voice: Voice) -> str:
        return f"{voice.who(self.seat)} completed the mission. “{self.story}”"


@dataclass(frozen=True, slots=True)
class TimeRanOut(Event):
    opens_turn: ClassVar[bool] = True

    def line(self, voice: Voice) -> str:
        return f"Round {LAST_ROUND} is over. The most uploads win, and then the most data."
