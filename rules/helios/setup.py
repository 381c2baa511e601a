"""Setting up a new game, or one at a recorded position."""

from collections.abc import Mapping
from pathlib import Path

from rules.core.events import NOBODY, Events, Voice
from rules.core.game import Option, OptionValue, Setup
from rules.core.language import N_, _
from rules.helios import position
from rules.helios.actions import Action, Verb
from rules.helios.board import lay_out, side
from rules.helios.contract import HeliosState
from rules.helios.events import FactionTaken
from rules.helios.factions import Faction
from rules.helios.rounds import Deal, NextCard, NextTurn
from rules.helios.state import GameState, HeliosStep, Phase, Player

FACTIONS = Option(
    "factions",
    N_("Factions"),
    {
        "off": N_("No special abilities. Best for a first game."),
        "dealt": N_("Each player is dealt a faction with its own ability."),
        "chosen": N_("Each player picks a faction; the last to play picks first."),
    },
    names={"off": N_("Off"), "dealt": N_("Dealt"), "chosen": N_("Chosen")},
)
BOARD = Option(
    "board",
    N_("Board"),
    {
        "standard": N_("Scattered sectors around a central wormhole."),
        "halo": N_("A ring of planets, where every sector has neighbours."),
        "frontier": N_("A few planets nearby, and many past the asteroid wall."),
    },
    added=True,
    names={"standard": N_("Standard"), "halo": N_("Halo"), "frontier": N_("Frontier")},
)


def map_file(seats: int, options: Mapping[str, OptionValue] | None = None) -> Path:
    name = options[BOARD.key] if options else BOARD.default
    return Path(__file__).parent / "maps" / f"{side(seats) if name == BOARD.default else name}.tmx"


def start(setup: Setup) -> HeliosState:
    state = _new_state(setup)
    state.then(DrawInitiative(NOBODY, str(setup.options[FACTIONS.key])), Deal())
    state.run()
    return state


def restore(setup: Setup, recorded: position.Position) -> HeliosState:
    state = _new_state(setup)
    position.read(recorded, state)
    if state.phase is Phase.OVER:
        state.at_boundary = True
    else:
        state.then(NextTurn() if state.phase is Phase.PLANNING else NextCard())
    state.run()
    return state


def _new_state(setup: Setup) -> HeliosState:
    assert setup.map is not None
    board = lay_out(setup.map, setup.seats)
    return HeliosState(board, [Player(board.wormhole) for _ in range(setup.seats)])


class DrawInitiative(HeliosStep):
    """The first order of play is drawn one seat at a time. Any factions are then assigned."""

    factions: str
    chance = "initiative"

    def begin(self, state: GameState, events: Events) -> bool:
        if len(state.initiative) < len(state.players):
            return True
        state.first_initiative = state.arrivals = state.initiative
        if self.factions == "dealt":
            state.then(*map(DealFaction, state.initiative))
        elif self.factions == "chosen":
            state.then(*map(ChooseFaction, reversed(state.initiative)))
        return False

    def actions(self, state: GameState) -> list[Action]:
        seats = range(len(state.players))
        return [Action(Verb.INITIATIVE, seat) for seat in seats if seat not in state.initiative]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.initiative += (action.target,)
        state.then(self)


class ChooseFaction(HeliosStep):
    def actions(self, state: GameState) -> list[Action]:
        taken = {player.faction for player in state.players}
        return [Action(Verb.FACTION, faction) for faction in Faction if faction not in taken]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        faction = state.players[self.seat].faction = Faction(action.target)
        if events is not None:
            events.append(FactionTaken(self.seat, faction))

    def prompt(self, state: GameState, voice: Voice) -> str:
        return voice.ask(self.seat, _("Choose your faction"), _("{name} is choosing a faction"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        return _("A rival leads that faction.") if action.verb is Verb.FACTION else None


class DealFaction(ChooseFaction):
    chance = "faction"
