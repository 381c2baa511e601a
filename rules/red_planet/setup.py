"""Setting up a new game, or one at a stored position."""

from rules.core.errors import BadInputError
from rules.core.events import NOBODY, Events
from rules.core.game import Setup
from rules.red_planet import position
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import ZONES, build_board
from rules.red_planet.contract import RedPlanetState
from rules.red_planet.effects import CARDS_OFFERED, Draw, Keep
from rules.red_planet.events import FirstPlayerSet
from rules.red_planet.flights import Dock, embark
from rules.red_planet.rounds import BeginRound
from rules.red_planet.scoring import FinalScoring
from rules.red_planet.state import GameState, Player, RedStep


def start(setup: Setup) -> RedPlanetState:
    state = _empty_state(setup)
    seats = state.seats
    state.then(
        *(Dock(NOBODY, dock) for dock in seats),
        *(FirstAstronaut(NOBODY, dock) for dock in seats),
        *(Draw(seat) for seat in seats for _ in range(CARDS_OFFERED)),
        *map(Keep, seats),
        BeginRound(NOBODY, 1),
    )
    state.run()
    return state


def restore(setup: Setup, recorded: position.Position) -> RedPlanetState:
    state = _empty_state(setup)
    position.read(recorded, state)
    state.then(FinalScoring(NOBODY) if recorded.over else BeginRound(NOBODY, state.round))
    state.run()
    return state


def _empty_state(setup: Setup) -> RedPlanetState:
    assert setup.map is not None
    board, seats = build_board(setup.map, setup.cards), setup.seats
    if (missions := len(board.pack.missions)) < CARDS_OFFERED * seats:
        raise BadInputError(
            f"{seats} players are dealt {CARDS_OFFERED * seats} missions, and there are {missions}."
        )
    return RedPlanetState(
        board,
        players=[Player() for _ in range(seats)],
        astronauts=[(0,) * seats for _ in ZONES],
        resources=[None for _ in ZONES],
        docks=[None] * seats,
        ship_deck=board.ships,
        event_deck=tuple(range(len(board.cards))),
    )


class FirstAstronaut(RedStep):
    dock: int
    chance = "astronaut"

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.ASTRONAUT, s) for s in state.seats if s not in state.starting_docks]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.starting_docks += (action.target,)
        embark(state, action.target, self.dock, events)
        if self.dock == 0:
            state.first = action.target
            state.emit(events, FirstPlayerSet, action.target)
