"""Resources: turning them up, and paying each zone's leaders."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.core.events import NOBODY, Events
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import ZONES
from rules.red_planet.events import Gained, Produced, ProductionBegan, ResourceRevealed
from rules.red_planet.pack import Resource
from rules.red_planet.table import PRODUCTIONS, RESOURCE_TOKENS, Phase, RedStep, Table


def leaders(counts: Sequence[int]) -> tuple[int, ...]:
    """The seats with the most, if anyone has any."""
    most = max(counts)
    return tuple(seat for seat, count in enumerate(counts) if count == most) if most else ()


def split(prize: int, counts: Sequence[int]) -> tuple[tuple[int, ...], int]:
    """The leaders, and what each takes of a prize. What does not divide is lost."""
    seats = leaders(counts)
    return seats, prize // len(seats) if seats else 0


def face_down(table: Table) -> dict[Resource, int]:
    """The resource tokens that nobody has seen, the spare among them."""
    left = {r: count - table.resources.count(r) for r, count in RESOURCE_TOKENS.items()}
    return {resource: count for resource, count in left.items() if count}


@dataclass(frozen=True, slots=True)
class Production(RedStep):
    def begin(self, table: Table, events: Events) -> bool:
        table.phase = Phase.PRODUCTION
        table.tell(events, ProductionBegan, NOBODY, PRODUCTIONS[table.round])
        table.then(*(step(NOBODY, zone) for zone in ZONES for step in (TurnUp, Produce)))
        return False


@dataclass(frozen=True, slots=True)
class TurnUp(RedStep):
    zone: int
    chance: ClassVar[str] = "resource"

    def begin(self, table: Table, events: Events) -> bool:
        return table.resources[self.zone] is None

    def actions(self, table: Table) -> list[Action]:
        return [Action(Verb.RESOURCE, resource) for resource in face_down(table)]

    def weights(self, table: Table) -> list[int]:
        return list(face_down(table).values())

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        resource = table.resources[self.zone] = Resource(action.target)
        table.tell(events, ResourceRevealed, NOBODY, self.zone, resource)


@dataclass(frozen=True, slots=True)
class Produce(RedStep):
    zone: int

    def begin(self, table: Table, events: Events) -> bool:
        resource = _resource(table, self.zone)
        seats, each = split(PRODUCTIONS[table.round], table.astronauts[self.zone])
        for seat in seats:
            table.players[seat].gain(resource, each)
        owner = seats[0] if len(seats) == 1 else NOBODY
        table.tell(events, Produced, owner, self.zone, resource, seats, each)
        return False


@dataclass(frozen=True, slots=True)
class Mine(RedStep):
    """Take one token of a zone's resource."""

    zone: int

    def begin(self, table: Table, events: Events) -> bool:
        table.then(Take(self.seat, _resource(table, self.zone), 1, self.zone))
        return False


@dataclass(frozen=True, slots=True)
class Take(RedStep):
    resource: Resource
    count: int
    zone: int | None = None

    def begin(self, table: Table, events: Events) -> bool:
        table.players[self.seat].gain(self.resource, self.count)
        table.tell(events, Gained, self.seat, self.resource, self.count, self.zone)
        return False


def _resource(table: Table, zone: int) -> Resource:
    resource = table.resources[zone]
    assert resource is not None
    return resource
