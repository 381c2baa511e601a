"""The effects that act on docked ships."""

from rules.core.events import Events
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.board import ZONES
from rules.red_planet.events import Redirected, Replaced, Sabotaged
from rules.red_planet.flights import discard_ship, embark
from rules.red_planet.parts import Part, RepeatedPart
from rules.red_planet.state import GameState

_BOARDS, _REDIRECTS = grid(Verb.BOARD), grid(Verb.REDIRECT)


class Boarding(RepeatedPart):
    verb = Verb.BOARD
    purpose = "board a ship"
    doing = "boarding"
    question = "Put an astronaut on a ship"
    uses_supply = True

    def options(self, state: GameState) -> list[Action]:
        if not state.players[self.seat].supply:
            return []
        return [_BOARDS[dock][0] for dock, s in enumerate(state.docks) if s and not s.launched]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        self.repeat(state, action.target)
        embark(state, self.seat, action.target, events)

    def why_illegal(self, state: GameState, action: Action) -> str:
        return (
            _why_unreachable(state, action.target) or "Each ship takes only one of your recruits."
        )


class Recruiting(Boarding):
    def options(self, state: GameState) -> list[Action]:
        return [a for a in Boarding.options(self, state) if a.target not in self.done]

    def ask(self, state: GameState) -> str:
        if len(self.options(state)) > state.players[self.seat].supply:
            return "Too few astronauts for every ship: choose which to board"
        return f"Board every {'other ' if self.done else ''}ship, or choose which"


class Replacing(Part):
    verb = Verb.REPLACE
    purpose = "take a rival’s seat"
    doing = "choosing a rival’s seat"
    question = "Choose a rival astronaut whose seat you take"
    uses_supply = True

    def options(self, state: GameState) -> list[Action]:
        if not state.players[self.seat].supply:
            return []
        return [
            Action(Verb.REPLACE, dock, victim)
            for dock, ship in state.docked()
            for victim in sorted(set(ship.crew) - {self.seat})
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, dock, victim = action
        ship = state.ship(dock)
        place = ship.crew.index(victim)
        crew = (*ship.crew[:place], self.seat, *ship.crew[place + 1 :])
        state.docks[dock] = ship._replace(crew=crew)
        state.players[self.seat].supply -= 1
        state.players[victim].lost += 1
        state.emit(events, Replaced, self.seat, dock, ship.zone, victim, place)

    def why_illegal(self, state: GameState, action: Action) -> str:
        if action.other == self.seat:
            return "You can only replace a rival’s astronaut."
        return _why_unreachable(state, action.target) or "That rival has nobody on that ship."


class Sabotaging(Part):
    verb = Verb.SABOTAGE
    purpose = "blow up a ship"
    doing = "choosing a ship to blow up"
    question = "Choose a ship to blow up"

    def options(self, state: GameState) -> list[Action]:
        return [Action(Verb.SABOTAGE, dock) for dock, _ in state.docked()]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        ship = state.ship(action.target)
        discard_ship(state, action.target)
        for victim in ship.crew:
            state.players[victim].lost += 1
        state.emit(events, Sabotaged, self.seat, action.target, ship)

    def why_illegal(self, state: GameState, action: Action) -> str:
        return _why_unreachable(state, action.target) or "Choose a docked ship."


class Redirecting(Part):
    verb = Verb.REDIRECT
    purpose = "change a destination"
    doing = "changing a destination"
    question = "Choose a ship, then its new destination"

    def options(self, state: GameState) -> list[Action]:
        free = [zone for zone, tokens in enumerate(state.all_free_tokens()) if tokens]
        return [
            _REDIRECTS[dock][zone]
            for dock, ship in state.docked()
            for zone in free
            if zone != ship.zone
        ]

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        _, dock, zone = action
        ship = state.ship(dock)
        state.docks[dock] = ship._replace(token=zone)
        state.emit(events, Redirected, self.seat, dock, ship.zone, zone)

    def why_illegal(self, state: GameState, action: Action) -> str:
        _, dock, zone = action
        if reason := _why_unreachable(state, dock):
            return reason
        if zone not in ZONES:
            return "A ship must be sent to a zone."
        if zone == state.ship(dock).zone:
            return "That ship is going there already."
        return f"Both destination tokens for {state.board.zones[zone]} are on other ships."


def _why_unreachable(state: GameState, dock: int) -> str | None:
    ship = state.docks[dock] if dock in range(len(state.docks)) else None
    if ship is None:
        return "That dock is empty until the next round."
    return "That ship has lifted off, and is out of reach." if ship.launched else None
