"""Revealing each zone's resource, and paying its leaders."""

from collections.abc import Iterable, Sequence

from rules.core.events import NOBODY, Events
from rules.red_planet import pack
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import ZONES
from rules.red_planet.discoveries import known_effect, turn_up_all
from rules.red_planet.events import Gained, Produced, ProductionBegan, ResourceRevealed
from rules.red_planet.pack import Resource, ZoneEffect
from rules.red_planet.state import PRODUCTIONS, RESOURCE_TOKENS, ROUNDS, GameState, Phase, RedStep


def leaders(counts: Sequence[int]) -> tuple[int, ...]:
    """The colours with the most, if anyone has any."""
    most = max(counts)
    return tuple(seat for seat, count in enumerate(counts) if count == most) if most else ()


def split(prize: int, counts: Sequence[int]) -> tuple[tuple[int, ...], int]:
    """The leaders, and what each takes of a prize. It is rounded down."""
    seats = leaders(counts)
    return seats, prize // len(seats) if seats else 0


def adjusted(tokens: int, effect: ZoneEffect | None) -> int:
    """The tokens that a zone shares out, once its discovery has had its effect."""
    if isinstance(effect, pack.Yield):
        return max(tokens + effect.tokens, 0)
    return 0 if isinstance(effect, pack.Barren) else tokens


def claims(counts: Sequence[int], effect: ZoneEffect | None) -> Sequence[int]:
    """Counts whose leaders are the colours that collect, given the zone's discovery."""
    if not isinstance(effect, pack.Collectors) or not any(counts):
        return counts
    sizes = sorted(set(counts) - {0})
    paid = {"everyone": sizes, "fewest": sizes[:1], "second": sizes[-2:][:1]}[effect.who]
    return [count in paid for count in counts]


def share_out(
    state: GameState, zone: int, round_: int, counts: Sequence[int]
) -> tuple[int, tuple[int, ...], int]:
    """A zone's tokens at that round's production, who collects them, and how many each."""
    effect = known_effect(state, zone) if round_ == ROUNDS else None
    tokens = adjusted(state.stock[zone] + PRODUCTIONS[round_], effect)
    return tokens, *split(tokens, claims(counts, effect))


def arrive(state: GameState, zones: Iterable[int]) -> None:
    """Astronauts have entered these zones, which may turn their resources up."""
    if state.board.edition.arrival_reveals:
        state.then(*[TurnUp(NOBODY, zone) for zone in zones if state.resources[zone] is None])


def face_down(state: GameState) -> dict[Resource, int]:
    """The resource tokens that are still face down, including the spare one."""
    left = {r: count - state.resources.count(r) for r, count in RESOURCE_TOKENS.items()}
    return {resource: count for resource, count in left.items() if count}


class Production(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        state.phase = Phase.PRODUCTION
        if state.round == ROUNDS:
            turn_up_all(state, events)
        state.emit(events, ProductionBegan, NOBODY, PRODUCTIONS[state.round])
        if state.board.edition.arrival_reveals:
            state.then(*[Produce(NOBODY, z) for z in ZONES if state.resources[z] is not None])
        else:
            state.then(*[step(NOBODY, zone) for zone in ZONES for step in (TurnUp, Produce)])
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
        zone, resource = self.zone, _resource(state, self.zone)
        tokens, seats, each = share_out(state, zone, state.round, state.astronauts[zone])
        stays = state.board.edition.tokens_carry_over and state.round < ROUNDS
        left = state.stock[zone] = tokens - each * len(seats) if stays else 0
        for seat in seats:
            state.players[seat].gain(resource, each)
        owner = seats[0] if len(seats) == 1 else NOBODY
        state.emit(events, Produced, owner, zone, resource, seats, each, left)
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
