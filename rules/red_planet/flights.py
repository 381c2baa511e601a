"""The steps by which a ship docks, lifts off, lands and is discarded."""

from collections import Counter
from functools import cache, lru_cache

from rules.core.events import NOBODY, Events
from rules.core.piles import without
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.board import UNKNOWN, Ship
from rules.red_planet.events import Boarded, Docked, Landed, Launched
from rules.red_planet.state import GameState, Phase, RedStep


class Dock(RedStep):
    dock: int
    chance = "ship"

    def begin(self, state: GameState, events: Events) -> bool:
        if not state.ship_deck:
            state.ship_deck, state.used_ships = state.used_ships, ()
        return True

    def actions(self, state: GameState) -> list[Action]:
        return list(map(_docking, _drawable(state.ship_deck, state.phase)))

    def weights(self, state: GameState) -> list[int]:
        return list(_drawable(state.ship_deck, state.phase).values())

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        ship = state.docks[self.dock] = Ship(action.target, action.other)
        state.ship_deck = without(state.ship_deck, ship)
        state.emit(events, Docked, NOBODY, self.dock, ship)


@lru_cache(maxsize=8)
def _drawable(deck: tuple[Ship, ...], phase: Phase) -> Counter[Ship]:
    # At setup a ship of unknown destination goes back, which is the same as never drawing it.
    return Counter([s for s in deck if s.printed != UNKNOWN] if phase is Phase.SETUP else deck)


@cache
def _docking(ship: Ship) -> Action:
    return Action(Verb.SHIP, ship.printed, ship.seats)


def embark(state: GameState, seat: int, dock: int, events: Events) -> None:
    """Put an astronaut aboard. If that fills the ship, it lifts off before anything else."""
    printed, seats, crew, token, _ = state.ship(dock)
    ship = state.docks[dock] = Ship(printed, seats, (*crew, seat), token)
    state.players[seat].supply -= 1
    state.emit(events, Boarded, seat, dock, ship.zone)
    if not ship.room:
        state.then(Launch(NOBODY, dock))


class Launch(RedStep):
    dock: int
    chance = "destination"

    def begin(self, state: GameState, events: Events) -> bool:
        if state.ship(self.dock).zone == UNKNOWN:
            return True
        self._lift_off(state, events, drawn=False)
        return False

    def actions(self, state: GameState) -> list[Action]:
        zones = zip(grid(Verb.DESTINATION), state.all_free_tokens(), strict=True)
        return [actions[0] for actions, free in zones if free]

    def weights(self, state: GameState) -> list[int]:
        return [free for free in state.all_free_tokens() if free]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.docks[self.dock] = state.ship(self.dock)._replace(token=action.target)
        self._lift_off(state, events, drawn=True)

    def _lift_off(self, state: GameState, events: Events, *, drawn: bool) -> None:
        ship = state.docks[self.dock] = Ship(*state.ship(self.dock)[:-1], launched=True)
        state.emit(events, Launched, NOBODY, self.dock, ship.zone, not ship.room, drawn)


def land_all(state: GameState, events: Events) -> None:
    ships = tuple([(dock, ship) for dock, ship in enumerate(state.docks) if ship])
    for dock, ship in ships:
        discard_ship(state, dock)
        for seat in ship.crew:
            state.add(ship.zone, seat)
    state.emit(events, Landed, NOBODY, ships)


def discard_ship(state: GameState, dock: int) -> None:
    state.used_ships = tuple(sorted((*state.used_ships, state.ship(dock).card)))
    state.docks[dock] = None
