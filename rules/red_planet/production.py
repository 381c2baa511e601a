"""Revealing each zone's resource, and paying its leaders."""

from collections.abc import Sequence

from rules.core.events import NOBODY, Events
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import ZONES
from rules.red_planet.events import Gained, Produced, ProductionBegan, ResourceRevealed
from rules.red_planet.pack import Resource
from rules.red_planet.state import PRODUCTIONS, RESOURCE_TOKENS, GameState, Phase, RedStep


def leaders(counts: Sequence[int]) -> tuple[int, ...]:
    """The seats with the most, if anyone has any."""
    most = max(counts)
    return tuple(seat for seat, count in enumerate(counts) if count == most) if most else ()


def split(prize: int, counts: Sequence[int]) -> tuple[tuple[int, ...], int]:
    """The leaders, and what each takes of a prize. What does not divide is lost."""
    seats = leaders(counts)
    return seats, prize // len(seats) if seats else 0


def face_down(state: GameState) -> dict[Resource, int]:
    """The resource tokens that are still face down, including the spare one."""
    left = {r: count - state.resources.count(r) for r, count in RESOURCE_TOKENS.items()}
    return {resource: count for resource, count in left.items() if count}


class Production(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.phase = Phase.PRODUCTION
        state.emit(events, ProductionBegan, NOBODY, PRODUCTIONS[state.round])
        state.then(*(step(NOBODY, zone) for zone in ZONES for step in (TurnUp, Produce)))
        return False


class TurnUp(RedStep):
    zone: int
    chance = "resource"

    def begin(self, state: GameState, events: Events) -> bool:
        return state.resources[self.zone] is None

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.RESOURCE, resource) for resource in face_down(state)]

    def weights(self, state: GameState) -> list[int]:
        return list(face_down(state).values())

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        resource = state.resources[self.zone] = Resource(action.target)
        state.emit(events, ResourceRevealed, NOBODY, self.zone, resource)


class Produce(RedStep):
    zone: int

    def begin(self, state: GameState, events: Events) -> bool:
        resource = _resource(state, self.zone)
        seats, each = split(PRODUCTIONS[state.round], state.astronauts[self.zone])
        for seat in seats:
            state.players[seat].gain(resource, each)
        owner = seats[0] if len(seats) == 1 else NOBODY
        state.emit(events, Produced, owner, self.zone, resource, seats, each)
        return False


class Mine(RedStep):
    """Take one token of a zone's resource."""

    zone: int

    def begin(self, state: GameState, events: Events) -> bool:
        state.then(Take(self.seat, _resource(state, self.zone), 1, self.zone))
        return False


class Take(RedStep):
    resource: Resource
    count: int
    zone: int | None = None

    def begin(self, state: GameState, events: Events) -> bool:
        state.players[self.seat].gain(self.resource, self.count)
        state.emit(events, Gained, self.seat, self.resource, self.count, self.zone)
        return False


def _resource(state: GameState, zone: int) -> Resource:
    resource = state.resources[zone]
    assert resource is not None
    return resource
