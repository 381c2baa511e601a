"""The types of a card pack, which describes the ships and the event cards."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar, Literal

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


@dataclass(frozen=True, slots=True)
class Embark:
    """Put astronauts on docked ships."""

    kind: ClassVar[str] = "board"
    times: int = 1


@dataclass(frozen=True, slots=True)
class Recruit:
    """Put an astronaut on each docked ship."""

    kind: ClassVar[str] = "recruit"


@dataclass(frozen=True, slots=True)
class Replace:
    """Put an astronaut in a rival's place on a docked ship."""

    kind: ClassVar[str] = "replace"


@dataclass(frozen=True, slots=True)
class Sabotage:
    kind: ClassVar[str] = "sabotage"


@dataclass(frozen=True, slots=True)
class Redirect:
    kind: ClassVar[str] = "redirect"


@dataclass(frozen=True, slots=True)
class Move:
    """Move astronauts of your own, one zone each."""

    kind: ClassVar[str] = "move"
    times: int = 1


@dataclass(frozen=True, slots=True)
class Swap:
    kind: ClassVar[str] = "swap"


@dataclass(frozen=True, slots=True)
class Shoot:
    kind: ClassVar[str] = "shoot"


@dataclass(frozen=True, slots=True)
class Reinforce:
    """Add astronauts to zones where you have one."""

    kind: ClassVar[str] = "reinforce"
    times: int = 1


@dataclass(frozen=True, slots=True)
class Prospect:
    """Turn up the resource of a zone where you have an astronaut, and take a token of it."""

    kind: ClassVar[str] = "prospect"


@dataclass(frozen=True, slots=True)
class Gain:
    kind: ClassVar[str] = "gain"
    resource: Resource
    times: int = 1


@dataclass(frozen=True, slots=True)
class Research:
    """Draw two events and keep one."""

    kind: ClassVar[str] = "research"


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


@dataclass(frozen=True, slots=True)
class Astronauts:
    kind: ClassVar[str] = "astronauts"
    zones: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Zones:
    """The zones where you have at least `each` astronauts and the given `standing`."""

    kind: ClassVar[str] = "zones"
    zones: tuple[str, ...] = ()
    each: int = 1
    standing: Literal["present", "leading", "trailing", "ruling"] = "present"


@dataclass(frozen=True, slots=True)
class Tokens:
    kind: ClassVar[str] = "tokens"
    resource: Resource


@dataclass(frozen=True, slots=True)
class Sets:
    """Sets of one token of each resource."""

    kind: ClassVar[str] = "sets"


@dataclass(frozen=True, slots=True)
class Crowd:
    """Your astronauts in the zone where you have most."""

    kind: ClassVar[str] = "crowd"


@dataclass(frozen=True, slots=True)
class Lost:
    """Your astronauts in the Memorial."""

    kind: ClassVar[str] = "lost"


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
    family: ClassVar[str] = "mission"
    points: int
    count: Measure
    need: int | Literal["most"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Discovery(Face):
    """A discovery either has effects when it is kept, or scores for what it counts at the end."""

    family: ClassVar[str] = "discovery"
    effects: tuple[Effect, ...] = ()
    count: Measure | None = None
    points: int = 1
    limit: int = 6


@dataclass(frozen=True, slots=True, kw_only=True)
class ActionCard(Face):
    family: ClassVar[str] = "action"
    effects: tuple[Effect, ...]


Card = Mission | Discovery | ActionCard


@dataclass(frozen=True, slots=True)
class Fleet:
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
