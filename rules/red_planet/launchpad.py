"""The effects that act on docked ships."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core.events import Events
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.board import ZONES
from rules.red_planet.events import Redirected, Replaced, Sabotaged
from rules.red_planet.flights import embark, retire
from rules.red_planet.parts import Part, count_off
from rules.red_planet.state import GameState

_BOARDS, _REDIRECTS = grid(Verb.BOARD), grid(Verb.REDIRECT)


@dataclass(frozen=True, slots=True)
class Boarding(Part):
    times: int = 1
    boarded: tuple[int, ...] = ()
    """The docks that it has used so far."""

    verb: ClassVar[Verb] = Verb.BOARD
    deed: ClassVar[str] = "board a ship"
    doing: ClassVar[str] = "boarding"
    uses_supply: ClassVar[bool] = True

    @property
    def begun(self) -> bool:
        return bool(self.boarded)

    def options(self, state: GameState) -> list[Action]:
        if not state.players[self.seat].supply:
            return []
        return [_BOARDS[dock][0] for dock, s in enumerate(state.docks) if s and not s.launched]

    def question(self, state: GameState) -> str:
        return f"Put an astronaut on a ship{count_off(len(self.boarded), self.times)}"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        boarded = (*self.boarded, action.target)
        if len(boarded) < self.times:
            state.then(type(self)(self.seat, self.times, boarded))
        embark(state, self.seat, action.target, events)

    def objection(self, state: GameState, action: Action) -> str:
        return _gone(state, action.target) or "Each ship takes only one of your recruits."


@dataclass(frozen=True, slots=True)
class Recruiting(Boarding):
    def options(self, state: GameState) -> list[Action]:
        return [a for a in Boarding.options(self, state) if a.target not in self.boarded]

    def question(self, state: GameState) -> str:
        if len(self.options(state)) > state.players[self.seat].supply:
            return "Too few astronauts for every ship: choose which to board"
        return f"Board every {'other ' if self.boarded else ''}ship, or choose which"


@dataclass(frozen=True, slots=True)
class Replacing(Part):
    verb: ClassVar[Verb] = Verb.REPLACE
    deed: ClassVar[str] = "take a rival’s seat"
    doing: ClassVar[str] = "choosing a rival’s seat"
    uses_supply: ClassVar[bool] = True

    def options(self, state: GameState) -> list[Action]:
        if not state.players[self.seat].supply:
            return []
        return [
            Action(Verb.REPLACE, dock, victim)
            for dock, ship in state.docked()
            for victim in sorted(set(ship.crew) - {self.seat})
        ]

    def question(self, state: GameState) -> str:
        return "Choose a rival astronaut whose seat you take"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, dock, victim = action
        ship = state.ship(dock)
        place = ship.crew.index(victim)
        crew = (*ship.crew[:place], self.seat, *ship.crew[place + 1 :])
        state.docks[dock] = ship._replace(crew=crew)
        state.players[self.seat].supply -= 1
        state.players[victim].lost += 1
        state.emit(events, Replaced, self.seat, dock, ship.zone, victim, place)

    def objection(self, state: GameState, action: Action) -> str:
        if action.other == self.seat:
            return "You can only replace a rival’s astronaut."
        return _gone(state, action.target) or "That rival has nobody on that ship."


@dataclass(frozen=True, slots=True)
class Sabotaging(Part):
    verb: ClassVar[Verb] = Verb.SABOTAGE
    deed: ClassVar[str] = "blow up a ship"
    doing: ClassVar[str] = "planting a bomb"

    def options(self, state: GameState) -> list[Action]:
        return [Action(Verb.SABOTAGE, dock) for dock, _ in state.docked()]

    def question(self, state: GameState) -> str:
        return "Choose a ship to blow up"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        ship = state.ship(action.target)
        retire(state, action.target)
        for victim in ship.crew:
            state.players[victim].lost += 1
        state.emit(events, Sabotaged, self.seat, action.target, ship)

    def objection(self, state: GameState, action: Action) -> str:
        return _gone(state, action.target) or "Choose a docked ship."


@dataclass(frozen=True, slots=True)
class Redirecting(Part):
    verb: ClassVar[Verb] = Verb.REDIRECT
    deed: ClassVar[str] = "change a destination"
    doing: ClassVar[str] = "plotting a new course"

    def options(self, state: GameState) -> list[Action]:
        free = [zone for zone, tokens in enumerate(state.all_free_tokens()) if tokens]
        return [
            _REDIRECTS[dock][zone]
            for dock, ship in state.docked()
            for zone in free
            if zone != ship.zone
        ]

    def question(self, state: GameState) -> str:
        return "Choose a ship, then its new destination"

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, dock, zone = action
        ship = state.ship(dock)
        state.docks[dock] = ship._replace(token=zone)
        state.emit(events, Redirected, self.seat, dock, ship.zone, zone)

    def objection(self, state: GameState, action: Action) -> str:
        _, dock, zone = action
        if reason := _gone(state, dock):
            return reason
        if zone not in ZONES:
            return "A ship must be sent to a zone."
        if zone == state.ship(dock).zone:
            return "That ship is going there already."
        return f"Both destination tokens for {state.board.zones[zone]} are on other ships."


def _gone(state: GameState, dock: int) -> str | None:
    ship = state.docks[dock] if dock in range(len(state.docks)) else None
    if ship is None:
        return "That dock is empty until the next round."
    return "That ship has lifted off, and is out of reach." if ship.launched else None
