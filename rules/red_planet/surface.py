"""The effects that act on astronauts who have landed."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core.events import NOBODY, Events
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.board import MARS, PHOBOS, ZONES
from rules.red_planet.events import Moved, Reinforced, Shot, Swapped
from rules.red_planet.parts import Part, count_off
from rules.red_planet.production import Mine, TurnUp
from rules.red_planet.state import GameState

_NOT_THERE = "You have no astronaut there."
_NOT_THEIRS = "That player has no astronaut there."
_NO_PHOBOS_SWAP = "A swap cannot reach Phobos."
_MOVES, _PICKS, _SWAPS, _SHOTS = map(grid, (Verb.MOVE, Verb.PICK, Verb.SWAP, Verb.SHOOT))


@dataclass(frozen=True, slots=True)
class Moving(Part):
    times: int = 1
    arrived: tuple[int, ...] = ()
    """Where each astronaut that has taken its step now stands."""

    verb: ClassVar[Verb] = Verb.MOVE
    deed: ClassVar[str] = "move an astronaut"
    doing: ClassVar[str] = "exploring"

    @property
    def begun(self) -> bool:
        return bool(self.arrived)

    def options(self, state: GameState) -> list[Action]:
        return [
            _MOVES[origin][zone]
            for origin in MARS
            if state.astronauts[origin][self.seat] > self.arrived.count(origin)
            for zone in state.board.neighbours[origin]
        ]

    def question(self, state: GameState) -> str:
        return f"Move an astronaut to the next zone{count_off(len(self.arrived), self.times)}"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, origin, zone = action
        state.add(origin, self.seat, -1)
        state.add(zone, self.seat)
        state.emit(events, Moved, self.seat, origin, zone)
        if len(self.arrived) + 1 < self.times:
            state.then(Moving(self.seat, self.times, (*self.arrived, zone)))

    def objection(self, state: GameState, action: Action) -> str:
        _, origin, zone = action
        if PHOBOS in (origin, zone):
            return "Phobos touches no zone: only a ship can get there, and nobody leaves."
        if origin not in MARS or not state.astronauts[origin][self.seat]:
            return _NOT_THERE
        if state.astronauts[origin][self.seat] == self.arrived.count(origin):
            return "Each astronaut takes only one step."
        return "An astronaut can only step to a zone that touches its own."


@dataclass(frozen=True, slots=True)
class Picking(Part):
    """The first half of a swap."""

    verb: ClassVar[Verb] = Verb.PICK
    deed: ClassVar[str] = "swap two astronauts"
    doing: ClassVar[str] = "arranging a swap"

    def options(self, state: GameState) -> list[Action]:
        parties = _parties(state)
        zones, owners = [zone for zone, _ in parties], [owner for _, owner in parties]
        # Someone is left after taking away those in the same zone and those of the same colour.
        return [
            _PICKS[zone][owner]
            for zone, owner in parties
            if zones.count(zone) + owners.count(owner) <= len(parties)
        ]

    def question(self, state: GameState) -> str:
        return "Choose two astronauts to swap"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.then(Swapping(self.seat, action.target, action.other))

    def objection(self, state: GameState, action: Action) -> str:
        if action.target == PHOBOS:
            return _NO_PHOBOS_SWAP
        if (action.target, action.other) not in _parties(state):
            return _NOT_THEIRS
        return "No other zone of Mars has an astronaut of another colour."


@dataclass(frozen=True, slots=True)
class Swapping(Part):
    zone: int
    owner: int

    verb: ClassVar[Verb] = Verb.SWAP
    deed: ClassVar[str] = "finish the swap"
    doing: ClassVar[str] = Picking.doing

    def options(self, state: GameState) -> list[Action]:
        return [_SWAPS[zone][owner] for zone, owner in partners(state, self.zone, self.owner)]

    def question(self, state: GameState) -> str:
        return f"Choose who changes places with the astronaut in {state.board.zones[self.zone]}"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, zone, owner = action
        state.add(self.zone, self.owner, -1)
        state.add(zone, self.owner)
        state.add(zone, owner, -1)
        state.add(self.zone, owner)
        state.emit(events, Swapped, self.seat, self.zone, self.owner, zone, owner)

    def objection(self, state: GameState, action: Action) -> str:
        if action.target == PHOBOS:
            return _NO_PHOBOS_SWAP
        if action.target == self.zone:
            return "The two astronauts must be in different zones."
        if action.other == self.owner:
            return "The two astronauts must be of different colours."
        return _NOT_THEIRS


def partners(state: GameState, zone: int, owner: int) -> list[tuple[int, int]]:
    """Each (zone, owner) that an astronaut could be swapped with."""
    return [(z, o) for z, o in _parties(state) if z != zone and o != owner]


def _parties(state: GameState) -> list[tuple[int, int]]:
    return [(z, owner) for z in MARS for owner, count in enumerate(state.astronauts[z]) if count]


@dataclass(frozen=True, slots=True)
class Shooting(Part):
    verb: ClassVar[Verb] = Verb.SHOOT
    deed: ClassVar[str] = "destroy an astronaut"
    doing: ClassVar[str] = "choosing a victim"

    def options(self, state: GameState) -> list[Action]:
        return [
            _SHOTS[zone][victim]
            for zone, counts in enumerate(state.astronauts)
            for victim, count in enumerate(counts)
            if count and victim != self.seat
        ]

    def question(self, state: GameState) -> str:
        return "Choose a rival astronaut to destroy"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, zone, victim = action
        state.add(zone, victim, -1)
        state.players[victim].lost += 1
        state.emit(events, Shot, self.seat, zone, victim)

    def objection(self, state: GameState, action: Action) -> str:
        return "You cannot destroy your own." if action.other == self.seat else _NOT_THEIRS


@dataclass(frozen=True, slots=True)
class Reinforcing(Part):
    times: int = 1
    done: int = 0

    verb: ClassVar[Verb] = Verb.REINFORCE
    deed: ClassVar[str] = "add an astronaut"
    doing: ClassVar[str] = "adding an astronaut"
    uses_supply: ClassVar[bool] = True

    @property
    def begun(self) -> bool:
        return self.done > 0

    def options(self, state: GameState) -> list[Action]:
        return _own_zones(state, self) if state.players[self.seat].supply else []

    def question(self, state: GameState) -> str:
        return f"Add an astronaut to a zone where you have one{count_off(self.done, self.times)}"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.players[self.seat].supply -= 1
        state.add(action.target, self.seat)
        state.emit(events, Reinforced, self.seat, action.target)
        if self.done + 1 < self.times:
            state.then(Reinforcing(self.seat, self.times, self.done + 1))

    def objection(self, state: GameState, action: Action) -> str:
        return _NOT_THERE


@dataclass(frozen=True, slots=True)
class Prospecting(Part):
    verb: ClassVar[Verb] = Verb.PROSPECT
    deed: ClassVar[str] = "take a sample"
    doing: ClassVar[str] = "drilling"

    def options(self, state: GameState) -> list[Action]:
        return _own_zones(state, self)

    def question(self, state: GameState) -> str:
        return "Choose a zone where you have an astronaut, and take a token from it"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        state.then(TurnUp(NOBODY, action.target), Mine(self.seat, action.target))

    def objection(self, state: GameState, action: Action) -> str:
        return _NOT_THERE


def _own_zones(state: GameState, part: Part) -> list[Action]:
    return [Action(part.verb, zone) for zone in ZONES if state.astronauts[zone][part.seat]]
