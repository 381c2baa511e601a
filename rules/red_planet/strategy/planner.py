"""The gain from each step of an effect, and from playing the rest of a turn greedily."""

from collections.abc import Iterable

from rules.red_planet import launchpad, surface
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import PHOBOS
from rules.red_planet.effects import Investigating, Recalling, push_effects
from rules.red_planet.flights import Aiming, Launch
from rules.red_planet.pack import Effect
from rules.red_planet.parts import Part
from rules.red_planet.production import Take, TurnUp
from rules.red_planet.state import GameState
from rules.red_planet.strategy.heuristics import Heuristic
from rules.red_planet.strategy.ship_values import ShipValues
from rules.red_planet.strategy.yields import Counts, landed, shifted

Ratings = list[tuple[float, Action]]

_BETTER_EVENT, _ONE_EVENT, _PEEK = 6.0, 3.0, 0.5
"""The points that usually come from the better of two events, from one, and from a look."""
_LAST_STEPS = (Verb.PICK, Verb.RESEARCH, Verb.PEEK, Verb.PROSPECT)
"""The ratings of these actions include all that follows from them."""
_AIMED = (surface.Picking, surface.Swapping, surface.Shooting)
"""The actions of these parts name a zone, and an astronaut's owner."""


class Planner:
    def __init__(self, heuristic: Heuristic) -> None:
        self.heuristic, self.colour = heuristic, heuristic.colour
        self._ships = ShipValues(heuristic)

    def gains(self, state: GameState, part: Part) -> Ratings:
        """Each option of a part, with its gain over skipping. That includes its `opening`."""
        options, zones = part.options(state), self._zones(state)
        if not self.heuristic.careful and isinstance(part, _AIMED):
            options = self._at_leaders(zones, options)
        return list(zip(self._rate(state, zones, part, options), options, strict=True))

    def destinations(self, state: GameState, aiming: Aiming) -> Ratings:
        zones, crew = self._zones(state), state.ship(aiming.dock).crew
        return [(self.heuristic.change(zones, a.target, crew), a) for a in aiming.actions(state)]

    def opening(self, state: GameState, action: Action) -> float:
        """How much a redirection improves the best ship to board, if boarding is yet to come."""
        if action.verb is not Verb.REDIRECT or not _will_board(state):
            return 0
        if (ship := state.ship(action.target)).launched:
            return 0
        zones, own, heuristic = self._zones(state).copy(), (self.colour,), self.heuristic
        usual = max(heuristic.crew_change(zones, ship.zone, (), own) for _, ship in state.docked())
        zones[action.other] = shifted(zones[action.other], ship.crew)
        return max(heuristic.change(zones, action.other, own) - usual, 0)

    def simulate(self, state: GameState, effects: Iterable[Effect]) -> float:
        state = state.copy()
        state.pending = []
        push_effects(state, self.colour, effects)
        return self.finish(state)

    def finish(self, state: GameState) -> float:
        """Play the rest of the colour's turn greedily, changing the state, and return the gain."""
        total = 0.0
        while state.pending:
            match step := state.pending.pop():
                case Part():
                    best = max(self.gains(state, step), default=None)
                    if best and (best[0] > 0 or not step.may_skip(state)):
                        total += best[0] - self.opening(state, best[1])  # Boarding will count it.
                        if best[1].verb not in _LAST_STEPS:
                            step.perform(state, best[1], None)
                case Launch(dock=dock):  # An unknown destination stays unknown.
                    state.docks[dock] = state.ship(dock)._replace(launched=True)
                case Aiming():  # Boarding has counted the best destination.
                    step.resolve(state, max(self.destinations(state, step))[1], None)
                case Take(resource=resource, count=count):
                    total += count * self.heuristic.prices[resource]
                case TurnUp() | Recalling():
                    pass
                case _:
                    break
        return total

    def after(self, state: GameState, action: Action) -> float:
        """The gain from the rest of the turn, once the pending part has taken this step."""
        if action.verb in _LAST_STEPS:
            return 0
        state = state.copy()
        state.pending.pop().resolve(state, action, None)
        return self.finish(state)

    def _zones(self, state: GameState) -> list[Counts]:
        heuristic = self.heuristic
        return heuristic.zones if state is heuristic.state else landed(state, heuristic.clock)

    def _at_leaders(self, zones: list[Counts], options: list[Action]) -> list[Action]:
        """To save time, a quick rating looks at only the strongest rival in each zone."""
        seat, targets = self.heuristic.seat, dict[int, Action]()
        for action in options:
            _, zone, owner = action
            best = targets.get(zone)
            if owner != seat and (not best or zones[zone][owner] > zones[zone][best.other]):
                targets[zone] = action
        return [*targets.values(), *[action for action in options if action.other == seat]]

    def _rate(
        self, state: GameState, zones: list[Counts], part: Part, options: list[Action]
    ) -> list[float]:
        heuristic, change, own = self.heuristic, self.heuristic.change, (self.colour,)
        match part:
            case launchpad.Boarding():
                count = part.times if isinstance(part, launchpad.BoardingTogether) else 1
                return [self._ships.board(zones, state.ship(a.target), count) for a in options]
            case surface.Moving():
                leaving = {z: change(zones, z, (), own) for z in {a.target for a in options}}
                entering = {z: change(zones, z, own) for z in {a.other for a in options}}
                return [leaving[origin] + entering[zone] for _, origin, zone in options]
            case surface.Picking():
                return self._picks(zones, options)
            case surface.Swapping(zone=zone, owner=owner):
                return [
                    change(zones, zone, (other,), (owner,)) + change(zones, z, (owner,), (other,))
                    for _, z, other in options
                ]
            case surface.Shooting():
                losses = [heuristic.loss_value((victim,)) for victim in state.colours]
                return [
                    change(zones, z, (), (victim,)) + losses[victim] for _, z, victim in options
                ]
            case launchpad.Replacing():
                return [
                    self._ships.replace(zones, state.ship(place), victim)
                    if verb is Verb.REPLACE
                    else change(zones, place, own, (victim,)) + heuristic.loss_value((victim,))
                    for verb, place, victim in options
                ]
            case launchpad.Forcing():
                return [self._ships.force(zones, state.ship(a.target)) for a in options]
            case launchpad.Sabotaging():
                return [self._ships.sabotage(zones, state.ship(a.target)) for a in options]
            case launchpad.Redirecting():
                return self._redirections(state, zones, options)
            case surface.Dropping():
                return [
                    change(zones, PHOBOS, (), own) + change(zones, a.target, own) for a in options
                ]
            case surface.Reinforcing():
                return [change(zones, a.target, own) for a in options]
            case surface.Prospecting():
                return [heuristic.prizes[a.target] for a in options]
            case Investigating():
                return [_PEEK if a.verb is Verb.PEEK else _ONE_EVENT for a in options]
        return [_BETTER_EVENT] * len(options)

    def _redirections(
        self, state: GameState, zones: list[Counts], options: list[Action]
    ) -> list[float]:
        heuristic, boards = self.heuristic, _will_board(state)
        # To save time, a lookahead leaves alone the ships that carry only rivals, unless ships
        # wait, and so gather crews that are well worth turning away.
        thorough = state is heuristic.state or state.board.edition.ships_wait
        gains = []
        for action in options:
            ship, gain = state.ship(action.target), self.opening(state, action) if boards else 0
            if gain or thorough or heuristic.seat in ship.crew:
                gain += self._ships.redirect(zones, ship, action.other)
            gains.append(gain)
        return gains

    def _picks(self, zones: list[Counts], options: list[Action]) -> list[float]:
        """Only swaps of the seat's own astronauts are rated, and each can begin with that one."""
        change, seat = self.heuristic.change, self.heuristic.seat
        arrivals = [
            (change(zones, zone, (seat,), (other,)), zone, other)
            for _, zone, other in options
            if other != seat
        ]
        arrivals = sorted(arrivals, reverse=True)[: None if self.heuristic.careful else 2]

        def best_swap(zone: int) -> float:
            partners = {other: gain for gain, there, other in arrivals[::-1] if there != zone}
            gains = [gain + change(zones, zone, (o,), (seat,)) for o, gain in partners.items()]
            return max(gains, default=-1)

        return [best_swap(zone) if owner == seat else -1 for _, zone, owner in options]


def _will_board(state: GameState) -> bool:
    return any(isinstance(step, launchpad.Boarding) for step in state.pending)
