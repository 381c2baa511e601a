"""The gain from boarding, launching, destroying or redirecting a ship."""

from rules.core.piles import without
from rules.red_planet import pack
from rules.red_planet.board import Ship
from rules.red_planet.pack import Effect
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.heuristics import Heuristic
from rules.red_planet.strategy.yields import Counts, Crew, departure, likely_to_land, yet_to_act

_SHUT_OUT = 1.2
"""The gain from removing a ship that rivals might still have boarded."""
_INTERFERENCE: dict[type[Effect], float] = {pack.Sabotage: 1, pack.Replace: 0.6, pack.Redirect: 0.8}
"""The share of a ship's value that each effect can take away."""


class ShipValues:
    """Each method takes the zones as `landed` gives them, which counts the likely crews already."""

    def __init__(self, heuristic: Heuristic) -> None:
        self._heuristic, self._clock = heuristic, heuristic.clock
        self._waits = heuristic.state.board.edition.ships_wait
        self._risk = _risk(heuristic)
        self._shut_out = _SHUT_OUT * self._clock.rest

    def board(self, zones: list[Counts], ship: Ship, count: int = 1) -> float:
        room, crew = ship.room, ship.crew + (self._heuristic.colour,) * count
        before, after = self._safety(room), self._safety(room - count)
        gain = after * self._change(zones, ship, crew)
        if after != before:
            gain += (after - before) * self._cargo(zones, ship)
        return gain + self._shut_out * (room == count and self._risk > 0)

    def replace(self, zones: list[Counts], ship: Ship, victim: int) -> float:
        gain = self._change(zones, ship, (*without(ship.crew, victim), self._heuristic.colour))
        return self._odds(ship) * gain + self._heuristic.loss_value((victim,))

    def force(self, zones: list[Counts], ship: Ship) -> float:
        return (1 - self._safety(ship.room)) * self._cargo(zones, ship) + self._shut_out

    def sabotage(self, zones: list[Counts], ship: Ship) -> float:
        gain = self._heuristic.loss_value(ship.crew) - self._odds(ship) * self._cargo(zones, ship)
        return gain + self._shut_out

    def redirect(self, zones: list[Counts], ship: Ship, zone: int) -> float:
        if not ship.crew:
            return 0
        there = self._heuristic.change(zones, zone, ship.crew)
        return self._odds(ship) * (there - self._cargo(zones, ship))

    def _odds(self, ship: Ship) -> float:
        """How much of its value a ship delivers, for all that it may wait."""
        return departure(ship.room, self._clock) if self._waits and not ship.launched else 1

    def _safety(self, room: int) -> float:
        """The same for a docked ship with this room, which a rival may also interfere with."""
        if not room:
            return 1
        return (1 - self._risk) * (departure(room, self._clock) if self._waits else 1)

    def _cargo(self, zones: list[Counts], ship: Ship) -> float:
        return -self._change(zones, ship, ()) if ship.crew else 0

    def _change(self, zones: list[Counts], ship: Ship, crew: Crew) -> float:
        """The gain if the ship lands with this crew in place of its own."""
        change, zone = self._heuristic.crew_change, ship.zone
        if not self._waits or ship.launched or likely_to_land(ship.room, self._clock):
            return change(zones, zone, ship.crew, crew)
        return change(zones, zone, (), crew) - change(zones, zone, (), ship.crew)


def _risk(heuristic: Heuristic) -> float:
    """The chance that a rival who has yet to act interferes with a given docked ship."""
    state = heuristic.state
    if not heuristic.careful:
        return 0.1 * heuristic.clock.rest
    threat = sum(
        chance * _INTERFERENCE.get(type(effect), 0)
        for rival in yet_to_act(state, heuristic.colour)
        if state.decider(rival) != heuristic.seat
        for character, chance in opponents.likelihoods(state, rival).items()
        for effect in state.board.characters[character].effects
    )
    return min(threat / max(len(state.docked()), 1), 0.8)
