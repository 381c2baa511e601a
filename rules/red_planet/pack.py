"""The types of a card pack, which describes the characters, the ships and the event cards."""

import re
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from rules.core.language import N_
from rules.core.record import Record, added

PHOBOS_NAME = N_("Phobos")


class Resource(IntEnum):
    ICE = 0
    CELERIUM = 1
    SYLVANITE = 2

    @property
    def title(self) -> str:
        """Its name within a sentence. This is also its notation."""
        return _RESOURCE_TITLES[self]

    @property
    def heading(self) -> str:
        return _RESOURCE_HEADINGS[self]


_RESOURCE_TITLES = N_("ice"), N_("celerium"), N_("sylvanite")
_RESOURCE_HEADINGS = N_("Ice"), N_("Celerium"), N_("Sylvanite")


# Effects: what a character or a card lets its player do.


class Embark(Record):
    """Put astronauts on docked ships. On the "same" ship, either all of them board or none."""

    kind = "board"
    times: int = 1
    ships: Literal["any", "different", "same"] = added("any")


class Recruit(Record):
    """Put an astronaut on each docked ship."""

    kind = "recruit"


class Replace(Record):
    """Put an astronaut in a rival's place on a docked ship."""

    kind = "replace"


class Infiltrate(Record):
    """Put an astronaut in a rival's place, on a docked ship or in a zone where you have one."""

    kind = "infiltrate"


class Force(Record):
    """Launch a docked ship."""

    kind = "launch"


class Sabotage(Record):
    kind = "sabotage"


class Redirect(Record):
    kind = "redirect"
    launched: bool = added(False)
    """Whether it also reaches ships in flight."""


class Move(Record):
    """Move astronauts of your own, one zone each."""

    kind = "move"
    times: int = 1


class Roam(Record):
    """Make moves of one zone each. One astronaut may make several."""

    kind = "roam"
    times: int = 1


class Drop(Record):
    """Move astronauts of your own from Phobos to any zones of Mars."""

    kind = "drop"
    times: int = 1


class Swap(Record):
    kind = "swap"


class Shoot(Record):
    kind = "shoot"
    outer: bool = added(False)
    """Whether the central zones are out of reach."""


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


class Investigate(Record):
    """Draw one event, or look at a face-down discovery."""

    kind = "investigate"


class Recall(Record):
    """Take back all your spent characters, including this one."""

    kind = "recall"


Effect = (
    Embark
    | Recruit
    | Replace
    | Infiltrate
    | Force
    | Sabotage
    | Redirect
    | Move
    | Roam
    | Drop
    | Swap
    | Shoot
    | Reinforce
    | Prospect
    | Gain
    | Research
    | Investigate
    | Recall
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


# Zone effects: what a discovery does to the zone that it lies on.


class Yield(Record):
    """The last production shares out this many more tokens, or fewer if it is negative."""

    kind = "yield"
    tokens: int


class Barren(Record):
    """The last production shares out nothing."""

    kind = "barren"


class Collectors(Record):
    """At the last production, these colours share the tokens in place of the leaders."""

    kind = "collectors"
    who: Literal["second", "fewest", "everyone"]


class Bonus(Record):
    """Points at the end: for each leader, for each colour present, or for each astronaut."""

    kind = "bonus"
    points: int
    each: Literal["leader", "colour", "astronaut"] = "leader"


ZoneEffect = Yield | Barren | Collectors | Bonus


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
class ZoneDiscovery(Face):
    """A discovery that goes face down on an outer zone, and turns up before the last production."""

    family = "discovery"
    effect: ZoneEffect


@dataclass(frozen=True, slots=True, kw_only=True)
class ActionCard(Face):
    family = "action"
    effects: tuple[Effect, ...]


Card = Mission | Discovery | ZoneDiscovery | ActionCard


class CharacterCard(Record):
    """What a character does. Its name fixes its number and its portrait."""

    name: str
    text: str
    effects: tuple[Effect, ...]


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
    zone_discoveries: tuple[ZoneDiscovery, ...] = added(())
    characters: tuple[CharacterCard, ...] = added(())
    """If a file lists none, the engine fills in those of the edition being played."""

    @property
    def cards(self) -> tuple[Card, ...]:
        return (*self.missions, *self.discoveries, *self.zone_discoveries, *self.actions)


def is_instant(card: Card) -> bool:
    """Whether the card resolves as soon as it is kept."""
    return isinstance(card, Discovery) and card.count is None


def is_held(card: Card) -> bool:
    """Whether the card stays in its player's hand when it is kept."""
    return not (is_instant(card) or isinstance(card, ZoneDiscovery))
