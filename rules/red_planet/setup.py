"""Setting up a new game, or one at a stored position."""

from collections.abc import Mapping
from pathlib import Path

from rules.core.errors import BadInputError
from rules.core.events import NOBODY, Events
from rules.core.game import Option, OptionValue, Setup
from rules.core.language import N_, _
from rules.red_planet import editions, position
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import COLOURS, PHOBOS, ZONES, Board, build_board
from rules.red_planet.contract import RedPlanetState
from rules.red_planet.effects import CARDS_OFFERED, Draw, Keep
from rules.red_planet.events import FirstPlayerSet
from rules.red_planet.flights import Dock, embark, redirect
from rules.red_planet.rounds import BeginRound
from rules.red_planet.scoring import FinalScoring
from rules.red_planet.state import GameState, Player, RedStep

BOARD = Option(
    "board",
    N_("Board"),
    {
        "standard": N_("Two central zones, and seven around them."),
        "crater": N_("Syrtis Major is one step from every zone of Mars."),
        "canyons": N_("Chasms leave one winding road through the zones."),
    },
    added=True,
    names={"standard": N_("Standard"), "crater": N_("Crater"), "canyons": N_("Canyons")},
)


def map_file(seats: int, options: Mapping[str, OptionValue] | None = None) -> Path:
    name = options[BOARD.key] if options else BOARD.default
    return Path(__file__).parent / "maps" / f"{'mars' if name == BOARD.default else name}.tmx"


def start(setup: Setup) -> RedPlanetState:
    state = _empty_state(setup)
    seats, docks = state.seats, range(len(state.docks))
    state.then(
        *(Dock(NOBODY, dock) for dock in docks),
        *[SendToPhobos(NOBODY)] * state.board.edition.starts_for_phobos,
        *(FirstAstronaut(NOBODY, dock) for dock in docks),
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


def board_for(setup: Setup) -> Board:
    assert setup.map is not None
    board = build_board(setup.map, setup.cards, editions.chosen(setup.options))
    if bool(board.recallers) != (board.edition.recovery_round is None):
        raise BadInputError(
            _(
                "The pack has a character with a recall, so it is for the boxed edition. "
                "Choose that edition, or remove the characters from the pack."
            )
            if board.recallers
            else _(
                "The pack has no character with a recall, so it is for the standard edition. "
                "Choose that edition, or remove the characters from the pack."
            )
        )
    return board


def _empty_state(setup: Setup) -> RedPlanetState:
    board, seats = board_for(setup), setup.seats
    colours = seats if seats in COLOURS else 2 * seats
    if (missions := len(board.pack.missions)) < CARDS_OFFERED * seats:
        raise BadInputError(
            _("{seats} players are dealt {number} missions, and there are {missions}.").format(
                seats=seats, number=CARDS_OFFERED * seats, missions=missions
            )
        )
    return RedPlanetState(
        board,
        seats=range(seats),
        players=[Player() for _ in range(colours)],
        astronauts=[(0,) * colours for _ in ZONES],
        stock=[0 for _ in ZONES],
        discoveries=[None for _ in ZONES],
        resources=[None for _ in ZONES],
        docks=[None] * colours,
        ship_deck=board.ships,
        event_deck=tuple(range(len(board.cards))),
    )


class SendToPhobos(RedStep):
    def begin(self, state: GameState, events: Events) -> bool:
        if all(ship.zone != PHOBOS for _, ship in state.docked()):
            redirect(state, NOBODY, len(state.docks) - 1, PHOBOS, events)
        return False


class FirstAstronaut(RedStep):
    dock: int
    chance = "astronaut"

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.ASTRONAUT, s) for s in state.colours if s not in state.starting_docks]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.starting_docks += (action.target,)
        embark(state, action.target, self.dock, events)
        if self.dock == 0:
            state.first = action.target
            state.emit(events, FirstPlayerSet, action.target)
