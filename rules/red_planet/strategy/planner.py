"""The gain from each step of an effect, and from playing the rest of a turn greedily."""

from collections.abc import Iterable

from rules.core.piles import without
from rules.red_planet import launchpad, surface
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import Ship
from rules.red_planet.characters import Character
from rules.red_planet.effects import push_effects
from rules.red_planet.flights import Launch
from rules.red_planet.pack import Effect
from rules.red_planet.parts import Part
from rules.red_planet.production import Take
from rules.red_planet.state import GameState
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.heuristics import Heuristic, landed, shifted
from rules.red_planet.strategy.yields import Counts, yet_to_act

Ratings = list[tuple[float, Action]]

EVENT_CARD = 6.0
"""The points that the better of two events usually brings."""
_SHUT_OUT = 1.2
"""The gain from filling a ship that rivals might still have boarded."""
_INTERFERENCE = {Character.SABOTEUR: 1.0, Character.FEMME_FATALE: 0.6, Character.PILOT: 0.8}
_LAST_STEPS = (Verb.PICK, Verb.RESEARCH, Verb.PEEK, Verb.PROSPECT)
"""The ratings of these actions include all that follows from them."""


class Planner:
    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic, self.seat = heuristic, heuristic.seat
        self._risk = _risk(heuristic)

    def gains(self, state: GameState, part: Part) -> Ratings:
        """Each option of a part, with its gain over skipping. That includes its `opening`."""
        options, zones = part.options(state), landed(state)
        return list(zip(self._rate(state, zones, part, options), options, strict=True))

    def opening(self, state: GameState, action: Action) -> float:
        """How much a redirection improves the best ship to board, if the seat has yet to board."""
        if action.verb is not Verb.REDIRECT:
            return 0
        if not any(isinstance(step, launchpad.Boarding) for step in state.pending):
            return 0
        zones, own, heuristic = landed(state), (self.seat,), self.heuristic
        usual = max(heuristic.crew_change(zones, ship.zone, (), own) for _, ship in state.docked())
        zones[action.other] = shifted(zones[action.other], state.ship(action.target).crew)
        return max(heuristic.change(zones, action.other, own) - usual, 0)

    def simulate(self, state: GameState, effects: Iterable[Effect]) -> float:
        state = state.copy()
        state.pending = []
        push_effects(state, self.seat, effects)
        return self.finish(state)

    def finish(self, state: GameState) -> float:
        """Play the rest of the seat's turn greedily, changing the state, and return the gain."""
        total = 0.0
        while state.pending:
            step = state.pending.pop()
            if isinstance(step, Launch):  # An unknown destination stays unknown.
                state.docks[step.dock] = state.ship(step.dock)._replace(launched=True)
            elif isinstance(step, Take):
                total += step.count * self.heuristic.prices[step.resource]
            elif not isinstance(step, Part):
                break
            elif (ratings := self.gains(state, step)) and (best := max(ratings))[0] > 0:
                total += best[0] - self.opening(state, best[1])  # Boarding will count it.
                if step.verb not in _LAST_STEPS:
                    step.perform(state, best[1], None)
        return total

    def after(self, state: GameState, action: Action) -> float:
        """The gain from the rest of the turn, once the pending part has taken this step."""
        if action.verb in _LAST_STEPS:
            return 0
        state = state.copy()
        state.pending.pop().resolve(state, action, None)
        return self.finish(state)

    def _rate(
        self, state: GameState, zones: list[Counts], part: Part, options: list[Action]
    ) -> list[float]:
        heuristic, change, own = self.heuristic, self.heuristic.change, (self.seat,)
        match part:
            case launchpad.Infiltrating():
                return [1.0] * len(options)
            case launchpad.Boarding():
                return [self._board(zones, state.ship(a.target)) for a in options]
            case launchpad.Replacing():
                return [self._replace(zones, state.ship(a.target), a.other) for a in options]
            case launchpad.Sabotaging():
                return [self._sabotage(zones, state.ship(a.target)) for a in options]
            case launchpad.Redirecting():
                return [self._redirect(state, zones, a) for a in options]
            case surface.Moving():
                return [change(zones, a, (), own) + change(zones, b, own) for _, a, b in options]
            case surface.Picking():
                return [self._pick(state, zones, zone, owner) for _, zone, owner in options]
            case surface.Swapping(zone=zone, owner=owner):
                return [self._swap(zones, zone, owner, a.target, a.other) for a in options]
            case surface.Shooting():
                return [
                    change(zones, z, (), (v,)) + heuristic.loss_value((v,)) for _, z, v in options
                ]
            case surface.Reinforcing():
                return [change(zones, a.target, own) for a in options]
            case surface.Prospecting():
                return [heuristic.prizes[a.target] for a in options]
        return [EVENT_CARD] * len(options)

    def _board(self, zones: list[Counts], ship: Ship) -> float:
        gain = self.heuristic.crew_change(zones, ship.zone, ship.crew, (*ship.crew, self.seat))
        if ship.room > 1 or not self._risk:
            return gain * (1 - self._risk)
        cargo = -self.heuristic.crew_change(zones, ship.zone, ship.crew, ())
        return gain + self._risk * cargo + _SHUT_OUT * self.heuristic.clock.rest

    def _replace(self, zones: list[Counts], ship: Ship, victim: int) -> float:
        crew = (*without(ship.crew, victim), self.seat)
        return self.heuristic.crew_change(
            zones, ship.zone, ship.crew, crew
        ) + self.heuristic.loss_value([victim])

    def _sabotage(self, zones: list[Counts], ship: Ship) -> float:
        gain = self.heuristic.crew_change(
            zones, ship.zone, ship.crew, ()
        ) + self.heuristic.loss_value(ship.crew)
        return gain + _SHUT_OUT * self.heuristic.clock.rest

    def _redirect(self, state: GameState, zones: list[Counts], action: Action) -> float:
        ship, heuristic = state.ship(action.target), self.heuristic
        opening = self.opening(state, action)
        # To save time, a lookahead considers only ships that carry the seat's own astronauts.
        if not opening and state is not heuristic.state and self.seat not in ship.crew:
            return 0
        leaving = heuristic.crew_change(zones, ship.zone, ship.crew, ())
        return opening + leaving + heuristic.change(zones, action.other, ship.crew)

    def _pick(self, state: GameState, zones: list[Counts], zone: int, owner: int) -> float:
        if owner != self.seat:  # Any swap of the seat's own astronaut can begin with that one.
            return -1
        return max(self._swap(zones, zone, owner, *p) for p in surface.partners(state, zone, owner))

    def _swap(self, zones: list[Counts], here: int, one: int, there: int, other: int) -> float:
        change = self.heuristic.change
        return change(zones, here, (other,), (one,)) + change(zones, there, (one,), (other,))


def _risk(heuristic: Heuristic) -> float:
    """The chance that a rival who has yet to act interferes with a given docked ship."""
    state = heuristic.state
    if not heuristic.careful:
        return 0.1 * heuristic.clock.rest
    threat = sum(
        chance * _INTERFERENCE.get(character, 0)
        for rival in yet_to_act(state, heuristic.seat)
        for character, chance in opponents.likelihoods(state, rival).items()
    )
    return min(threat / max(len(state.docked()), 1), 0.8)
