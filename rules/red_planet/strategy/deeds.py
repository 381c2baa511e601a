"""What each step of an effect gains, and what the rest of a turn would, played greedily."""

from collections.abc import Callable, Iterable
from typing import Any

from rules.red_planet import launchpad, surface
from rules.red_planet.actions import Action, Verb
from rules.red_planet.characters import Character
from rules.red_planet.effects import Researching, carry_out
from rules.red_planet.flights import Launch
from rules.red_planet.pack import Effect
from rules.red_planet.parts import Part
from rules.red_planet.production import Take
from rules.red_planet.state import GameState, without
from rules.red_planet.strategy import rivals
from rules.red_planet.strategy.judge import Judge, landed, shifted
from rules.red_planet.strategy.yields import Counts, yet_to_act

Ratings = list[tuple[float, Action]]

EVENT_CARD = 6.0
"""The points that the better of two events usually brings."""
_SHUT_OUT = 1.2
"""The gain from filling a ship that rivals might still have boarded."""
_MEDDLERS = {Character.SABOTEUR: 1.0, Character.FEMME_FATALE: 0.6, Character.PILOT: 0.8}
_LAST_STEPS = (Verb.PICK, Verb.RESEARCH, Verb.PROSPECT)
"""Their ratings count all that they lead to."""


class Planner:
    def __init__(self, judge: Judge) -> None:
        self.judge, self.seat = judge, judge.seat
        self._risk = _risk(judge)

    def gains(self, state: GameState, part: Part) -> Ratings:
        """Each option of a part, with its gain over skipping. That includes its `opening`."""
        rate, zones = _RATERS[type(part)], landed(state)
        return [(rate(self, state, zones, part, action), action) for action in part.options(state)]

    def opening(self, state: GameState, action: Action) -> float:
        """What a new course adds to the best berth, if the seat has yet to board this turn."""
        if action.verb is not Verb.REDIRECT:
            return 0
        if not any(isinstance(step, launchpad.Boarding) for step in state.pending):
            return 0
        zones, own, judge = landed(state), (self.seat,), self.judge
        usual = max(judge.recrew(zones, ship.zone, (), own) for _, ship in state.docked())
        zones[action.other] = shifted(zones[action.other], state.ship(action.target).crew)
        return max(judge.change(zones, action.other, own) - usual, 0)

    def rehearse(self, state: GameState, effects: Iterable[Effect]) -> float:
        state = state.copy()
        state.pending = []
        carry_out(state, self.seat, effects)
        return self.finish(state)

    def finish(self, state: GameState) -> float:
        """The gain from what is left of the seat's turn. It spoils the table."""
        total = 0.0
        while state.pending:
            step = state.pending.pop()
            if isinstance(step, Launch):  # an unknown destination stays unknown
                state.docks[step.dock] = state.ship(step.dock)._replace(launched=True)
            elif isinstance(step, Take):
                total += step.count * self.judge.prices[step.resource]
            elif not isinstance(step, Part):
                break
            elif (ratings := self.gains(state, step)) and (best := max(ratings))[0] > 0:
                total += best[0] - self.opening(state, best[1])  # boarding will count it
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

    def _board(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        ship, judge = state.ship(action.target), self.judge
        gain = judge.recrew(zones, ship.zone, ship.crew, (*ship.crew, self.seat))
        if ship.room > 1 or not self._risk:
            return gain * (1 - self._risk)
        cargo = -judge.recrew(zones, ship.zone, ship.crew, ())
        return gain + self._risk * cargo + _SHUT_OUT * judge.clock.rest

    def _replace(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        ship, victim = state.ship(action.target), action.other
        crew = (*without(ship.crew, victim), self.seat)
        return self.judge.recrew(zones, ship.zone, ship.crew, crew) + self.judge.mourn([victim])

    def _sabotage(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        ship = state.ship(action.target)
        gain = self.judge.recrew(zones, ship.zone, ship.crew, ()) + self.judge.mourn(ship.crew)
        return gain + _SHUT_OUT * self.judge.clock.rest

    def _redirect(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        ship, judge = state.ship(action.target), self.judge
        opening = self.opening(state, action)
        # Looking ahead, a bot thinks only of steering its own; it may do better when it is time.
        if not opening and state is not judge.state and self.seat not in ship.crew:
            return 0
        leaving = judge.recrew(zones, ship.zone, ship.crew, ())
        return opening + leaving + judge.change(zones, action.other, ship.crew)

    def _move(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        own, change = (self.seat,), self.judge.change
        return change(zones, action.target, (), own) + change(zones, action.other, own)

    def _pick(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        _, zone, owner = action
        if owner != self.seat:  # each swap of the seat's own is found from its own side
            return -1
        partners = surface.partners(state, zone, owner)
        return max(self._exchange(zones, zone, owner, *partner) for partner in partners)

    def _swap(
        self, state: GameState, zones: list[Counts], part: surface.Swapping, action: Action
    ) -> float:
        return self._exchange(zones, part.zone, part.owner, action.target, action.other)

    def _exchange(self, zones: list[Counts], here: int, one: int, there: int, other: int) -> float:
        change = self.judge.change
        return change(zones, here, (other,), (one,)) + change(zones, there, (one,), (other,))

    def _shoot(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        victim = (action.other,)
        return self.judge.change(zones, action.target, (), victim) + self.judge.mourn(victim)

    def _reinforce(
        self, state: GameState, zones: list[Counts], part: Part, action: Action
    ) -> float:
        return self.judge.change(zones, action.target, (self.seat,))

    def _prospect(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        return self.judge.prizes[action.target]

    def _research(self, state: GameState, zones: list[Counts], part: Part, action: Action) -> float:
        return EVENT_CARD


_RATERS: dict[type, Callable[[Planner, GameState, list[Counts], Any, Action], float]] = {
    launchpad.Boarding: Planner._board,
    launchpad.Recruiting: Planner._board,
    launchpad.Replacing: Planner._replace,
    launchpad.Sabotaging: Planner._sabotage,
    launchpad.Redirecting: Planner._redirect,
    surface.Moving: Planner._move,
    surface.Picking: Planner._pick,
    surface.Swapping: Planner._swap,
    surface.Shooting: Planner._shoot,
    surface.Reinforcing: Planner._reinforce,
    surface.Prospecting: Planner._prospect,
    Researching: Planner._research,
}


def _risk(judge: Judge) -> float:
    """The chance that a rival still to act meddles with a given ship that stays in dock."""
    state = judge.state
    if not judge.careful:
        return 0.1 * judge.clock.rest
    meddlers = sum(
        chance * _MEDDLERS.get(character, 0)
        for rival in yet_to_act(state, judge.seat)
        for character, chance in rivals.likelihoods(state, rival).items()
    )
    return min(meddlers / max(len(state.docked()), 1), 0.8)
