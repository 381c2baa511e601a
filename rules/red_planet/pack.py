"""The types of a card pack, which describes the ships and the event cards."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from rules.core.record import Record

PHOBOS_NAME = "Phobos"


class Resource(IntEnum):
    ICE = 0
    CELERIUM = 1
    SYLVANITE = 2

    @property
    def title(self) -> str:
        return self.name.lower()

    @property
    def points(self) -> int:
        return self + 1


# Effects: what a character or a card lets its player do.


class Embark(Record):
    """Put astronauts on docked ships."""

    kind = "board"
    times: int = 1


class Recruit(Record):
    """Put an astronaut on each docked ship."""

    kind = "recruit"


class Replace(Record):
    """Put an astronaut in a rival's place on a docked ship."""

    kind = "replace"


class Sabotage(Record):
    kind = "sabotage"


class Redirect(Record):
    kind = "redirect"


class Move(Record):
    """Move astronauts of your own, one zone each."""

    kind = "move"
    times: int = 1


class Swap(Record):
    kind = "swap"


class Shoot(Record):
    kind = "shoot"


class Reinforce(Record):
    """Add astronauts to zones where you have one."""

    kind = "reinforce"
    times: int = 1


class Prospect(Record):
    """Turn up the resource of a zone where you have an astronaut, and take a token of it."""

    kind = "prospect"


class Gain(Record):
    kind = "gain"
    resource: Resource
    times: int = 1


class Research(Record):
    """Draw two events and keep one."""

    kind = "research"


Effect = (
    Embark
    | Recruit
    | Replace
    | Sabotage
    | Redirect
    | Move
    | Swap
    | Shoot
    | Reinforce
    | Prospect
    | Gain
    | Research
)


# Measures: what a card counts at the end. An empty list of zones means all ten.


class Astronauts(Record):
    kind = "astronauts"
    zones: tuple[str, ...] = ()


class Zones(Record):
    """The zones where you have at least `each` astronauts and the given `standing`."""

    kind = "zones"
    zones: tuple[str, ...] = ()
    each: int = 1
    standing: Literal["present", "leading", "trailing", "ruling"] = "present"


class Tokens(Record):
    kind = "tokens"
    resource: Resource


class Sets(Record):
    """Sets of one token of each resource."""

    kind = "sets"


class Crowd(Record):
    """Your astronauts in the zone where you have most."""

    kind = "crowd"


class Lost(Record):
    """Your astronauts in the Memorial."""

    kind = "lost"


Measure = Astronauts | Zones | Tokens | Sets | Crowd | Lost


@dataclass(frozen=True, slots=True, kw_only=True)
class Face:
    name: str
    text: str
    art: str = ""

    @property
    def picture(self) -> str:
        return self.art or "-".join(re.sub(r"[^\w\s-]", "", self.name).lower().split())


@dataclass(frozen=True, slots=True, kw_only=True)
class Mission(Face):
    family = "mission"
    points: int
    count: Measure
    need: int | Literal["most"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Discovery(Face):
    """A discovery either has effects when it is kept, or scores for what it counts at the end."""

    family = "discovery"
    effects: tuple[Effect, ...] = ()
    count: Measure | None = None
    points: int = 1
    limit: int = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class ActionCard(Face):
    family = "action"
    effects: tuple[Effect, ...]


Card = Mission | Discovery | ActionCard


class Fleet(Record):
    """A ship for each number in `seats`. With no zone, their destination is unknown."""

    seats: tuple[int, ...]
    zone: str | None = None


@dataclass(frozen=True, slots=True)
class Pack:
    zones: tuple[str, ...]
    """The nine zones of Mars, in the order that they produce."""
    ships: tuple[Fleet, ...]
    missions: tuple[Mission, ...]
    discoveries: tuple[Discovery, ...] = ()
    actions: tuple[ActionCard, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.missions, *self.discoveries, *self.actions)


def is_instant(card: Card) -> bool:
    """Whether the card resolves as soon as it is kept."""
    return isinstance(card, Discovery) and card.count is None
