"""The steps by which a ship docks, lifts off, lands and is discarded."""

from collections import Counter
from functools import cache, lru_cache

from rules.core.events import NOBODY, Events, Voice
from rules.core.language import _
from rules.core.piles import added, without
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.board import UNKNOWN, ZONES, Ship
from rules.red_planet.events import Boarded, Docked, Landed, Launched, Redirected
from rules.red_planet.production import arrive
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


def embark(state: GameState, seat: int, dock: int, events: Events, count: int = 1) -> None:
    """Put astronauts aboard. If that fills the ship, it lifts off before anything else."""
    printed, seats, crew, token, _ = state.ship(dock)
    zone = printed if token is None else token
    for _ in range(count):
        crew += (seat,)
        state.docks[dock] = Ship(printed, seats, crew, token)
        state.players[seat].supply -= 1
        state.emit(events, Boarded, seat, dock, zone)
    if len(crew) == seats:
        state.then(Launch(NOBODY, dock))
    if zone == UNKNOWN and state.board.edition.boarder_sets_destination:
        state.then(Aiming(seat, dock))


def redirect(state: GameState, seat: int, dock: int, zone: int, events: Events) -> None:
    ship = state.ship(dock)
    state.docks[dock] = Ship(ship.printed, ship.seats, ship.crew, zone, ship.launched)
    state.emit(events, Redirected, seat, dock, ship.zone, zone)


def why_no_token(state: GameState, zone: int) -> str:
    if zone not in ZONES:
        return _("A ship must be sent to a zone.")
    return _("Both destination tokens for {zone} are on other ships.").format(
        zone=state.board.zones[zone]
    )


def _destinations(state: GameState) -> list[Action]:
    zones = zip(grid(Verb.DESTINATION), state.all_free_tokens(), strict=True)
    return [actions[0] for actions, free in zones if free]


class Aiming(RedStep):
    """The first to board a ship of unknown destination chooses where it goes."""

    dock: int

    def actions(self, state: GameState) -> list[Action]:
        return _destinations(state)

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        redirect(state, self.seat, self.dock, action.target, events)

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("Choose where the ship goes")
        return state.asking(voice, self.seat, question, _("{name} is choosing a destination"))

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb is not Verb.DESTINATION:
            return _("You are the first aboard, so you must choose where the ship goes.")
        return why_no_token(state, action.target)


class Launch(RedStep):
    dock: int
    chance = "destination"

    def begin(self, state: GameState, events: Events) -> bool:
        if state.ship(self.dock).zone == UNKNOWN:
            return True
        self._lift_off(state, events, drawn=False)
        return False

    def actions(self, state: GameState) -> list[Action]:
        return _destinations(state)

    def weights(self, state: GameState) -> list[int]:
        return [free for free in state.all_free_tokens() if free]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.docks[self.dock] = state.ship(self.dock)._replace(token=action.target)
        self._lift_off(state, events, drawn=True)

    def _lift_off(self, state: GameState, events: Events, *, drawn: bool) -> None:
        ship = state.docks[self.dock] = Ship(*state.ship(self.dock)[:-1], True)
        if events is None:
            return
        early = state.phase is not Phase.LANDING
        state.emit(events, Launched, NOBODY, self.dock, ship.zone, not ship.room, drawn, early)


def land_all(state: GameState, events: Events) -> None:
    ships = tuple([(dock, s) for dock, s in enumerate(state.docks) if s and s.launched])
    state.used_ships = added(state.used_ships, *[ship.card for _, ship in ships])
    for dock, ship in ships:
        state.docks[dock], zone = None, ship.zone
        for seat in ship.crew:
            state.add(zone, seat)
    if ships or not state.board.edition.ships_wait:
        state.emit(events, Landed, NOBODY, ships)
    arrive(state, (ship.zone for _, ship in ships if ship.crew))


def discard_ship(state: GameState, dock: int) -> None:
    state.used_ships = added(state.used_ships, state.ship(dock).card)
    state.docks[dock] = None
