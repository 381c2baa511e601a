"""The life of a ship: it docks, lifts off, lands and is used again."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import ClassVar

from rules.core.events import NOBODY, Events
from rules.red_planet.actions import Action, Verb, grid
from rules.red_planet.events import Boarded, Docked, Landed, Launched
from rules.red_planet.ships import UNKNOWN, Ship
from rules.red_planet.table import Phase, RedStep, Table, without


@dataclass(frozen=True, slots=True)
class Dock(RedStep):
    dock: int
    chance: ClassVar[str] = "ship"

    def begin(self, table: Table, events: Events) -> bool:
        if not table.ship_deck:
            table.ship_deck, table.used_ships = table.used_ships, ()
        return True

    def actions(self, table: Table) -> list[Action]:
        return list(map(_docking, _drawable(table.ship_deck, table.phase)))

    def weights(self, table: Table) -> list[int]:
        return list(_drawable(table.ship_deck, table.phase).values())

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        ship = table.docks[self.dock] = Ship(action.target, action.other)
        table.ship_deck = without(table.ship_deck, ship)
        table.tell(events, Docked, NOBODY, self.dock, ship)


@lru_cache(maxsize=8)
def _drawable(deck: tuple[Ship, ...], phase: Phase) -> Counter[Ship]:
    # At setup a ship of unknown destination goes back, which is the same as never drawing it.
    return Counter([s for s in deck if s.printed != UNKNOWN] if phase is Phase.SETUP else deck)


@cache
def _docking(ship: Ship) -> Action:
    return Action(Verb.SHIP, ship.printed, ship.seats)


def embark(table: Table, seat: int, dock: int, events: Events) -> None:
    """Put an astronaut aboard. If that fills the ship, it lifts off before anything else."""
    printed, seats, crew, token, _ = table.ship(dock)
    ship = table.docks[dock] = Ship(printed, seats, (*crew, seat), token)
    table.players[seat].supply -= 1
    table.tell(events, Boarded, seat, dock, ship.zone)
    if not ship.room:
        table.then(Launch(NOBODY, dock))


@dataclass(frozen=True, slots=True)
class Launch(RedStep):
    dock: int
    chance: ClassVar[str] = "destination"

    def begin(self, table: Table, events: Events) -> bool:
        if table.ship(self.dock).zone == UNKNOWN:
            return True
        self._lift_off(table, events, drawn=False)
        return False

    def actions(self, table: Table) -> list[Action]:
        zones = zip(grid(Verb.DESTINATION), table.all_free_tokens(), strict=True)
        return [actions[0] for actions, free in zones if free]

    def weights(self, table: Table) -> list[int]:
        return [free for free in table.all_free_tokens() if free]

    def resolve(self, table: Table, action: Action, events: Events) -> None:
        table.docks[self.dock] = table.ship(self.dock)._replace(token=action.target)
        self._lift_off(table, events, drawn=True)

    def _lift_off(self, table: Table, events: Events, *, drawn: bool) -> None:
        ship = table.docks[self.dock] = Ship(*table.ship(self.dock)[:-1], launched=True)
        table.tell(events, Launched, NOBODY, self.dock, ship.zone, not ship.room, drawn)


def land_all(table: Table, events: Events) -> None:
    ships = tuple([(dock, ship) for dock, ship in enumerate(table.docks) if ship])
    for dock, ship in ships:
        retire(table, dock)
        for seat in ship.crew:
            table.add(ship.zone, seat)
    table.tell(events, Landed, NOBODY, ships)


def retire(table: Table, dock: int) -> None:
    table.used_ships = tuple(sorted((*table.used_ships, table.ship(dock).card)))
    table.docks[dock] = None
