"""Setting up: a new game, or one at a recorded position."""

from collections.abc import Sequence

from rules.core.events import Events, Voice
from rules.core.game import Option, Setup
from rules.core.language import N_, _
from rules.planet_hexx import position
from rules.planet_hexx.actions import FACES, Action, Verb
from rules.planet_hexx.board import Galaxy, Tile
from rules.planet_hexx.contract import HexxState
from rules.planet_hexx.events import FileDealt, MissionChosen, RolledForFirst, WentFirst
from rules.planet_hexx.hand import DrawHexes
from rules.planet_hexx.pack import Mission, Pack
from rules.planet_hexx.state import COLONY_CUBES, HAND, GameState, HexxStep, Player, Stock
from rules.planet_hexx.turns import Act, BeginTurn

NO_BOUNCING = Option(
    "no_bouncing",
    N_("No bouncing"),
    {
        True: N_("The rulebook’s way: the last two planets you landed on are closed."),
        False: N_("Only your last planet is closed, so you may bounce between two."),
    },
)
LEGACY = "legacy_rules"
"""The option that only saves of revision 1 have. It sets `GameState.legacy`."""


def start(setup: Setup) -> HexxState:
    state, seats = empty_state(setup), range(setup.seats)
    state.then(*map(DealFile, seats), *map(ChooseSide, seats), RollForFirst(0, tuple(seats)))
    state.run()
    return state


def restore(setup: Setup, recorded: position.Position) -> HexxState:
    state = empty_state(setup)
    position.read(recorded, state)
    if not recorded.over:
        state.then(Act(state.active))
    state.run()
    return state


def empty_state(setup: Setup) -> HexxState:
    pack = setup.cards
    assert isinstance(pack, Pack)
    tiles = Tile(pack.number(pack.base), (0, 0)), Tile(pack.number(pack.colony), (1, 0))
    return HexxState(
        pack,
        closes=2 if setup.options[NO_BOUNCING.key] else 1,
        galaxy=Galaxy.of(pack, tiles),
        stocks=[Stock(), Stock(COLONY_CUBES)],
        players=[Player() for _ in range(setup.seats)],
        deck=pack.deck(),
        legacy=LEGACY in setup.options,
    )


class DealFile(HexxStep):
    chance = "file"

    def actions(self, state: GameState) -> list[Action]:
        dealt = {player.file for player in state.players}
        return [Action(Verb.FILE, n) for n in range(len(state.pack.files)) if n not in dealt]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        state.players[self.seat].file = action.target
        if events is not None:
            events.append(FileDealt(self.seat))


class ChooseSide(HexxStep):
    def sides(self, state: GameState) -> tuple[Mission, Mission]:
        file = state.players[self.seat].file
        assert file is not None
        return state.pack.files[file].sides

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.SIDE, 0), Action(Verb.SIDE, 1)]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        mission = self.sides(state)[action.target]
        state.players[self.seat].set_mission(mission)
        if events is not None:
            events.append(MissionChosen(self.seat, mission))

    def prompt(self, state: GameState, voice: Voice) -> str:
        return voice.ask(self.seat, _("Choose your mission"), _("{name} is choosing a mission"))

    def refusal(self, state: GameState, action: Action) -> str:
        return _("First choose a side of your mission file.")


class RollForFirst(HexxStep):
    """Two rolls for each contender. Those tied for the highest total go again."""

    contenders: tuple[int, ...]
    faces: tuple[int, ...] = ()

    chance = "first"

    def actions(self, state: GameState) -> Sequence[Action]:
        return FACES

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        contenders, faces = self.contenders, (*self.faces, action.target)
        if events is not None:
            earlier = self.faces[-1] if len(self.faces) % 2 else 0
            events.append(RolledForFirst(self.seat, action.target, earlier))
        if len(faces) < 2 * len(contenders):
            state.then(RollForFirst(contenders[len(faces) // 2], contenders, faces))
            return
        totals = [sum(faces[2 * n : 2 * n + 2]) for n in range(len(contenders))]
        best = tuple(seat for n, seat in enumerate(contenders) if totals[n] == max(totals))
        if len(best) > 1:
            state.then(RollForFirst(best[0], best))
            return
        first = state.first = state.active = best[0]
        if events is not None:
            events.append(WentFirst(first))
        state.then(*(DrawHexes(seat, HAND) for seat in state.in_order(first)), BeginTurn(first))
