"""The game's implementation of the contract: the whole state, and each seat's view of it."""

from dataclasses import dataclass
from random import Random

from rules.core.steps import SteppedView
from rules.planet_hexx import position, secrets
from rules.planet_hexx.actions import Action, notation
from rules.planet_hexx.pack import HexType, Pile
from rules.planet_hexx.state import GameState
from rules.planet_hexx.turns import Act


@dataclass(slots=True)
class HexxState(GameState):
    def scores(self) -> list[int]:
        return [player.uploaded for player in self.players]

    def standings(self) -> list[tuple[int, ...]]:
        return [(player.uploaded, player.data) for player in self.players]

    def traits(self, seat: int) -> dict[str, str]:
        mission = self.players[seat].mission
        if mission is None or self.first is None:
            return {}
        place = self.in_order(self.first).index(seat) + 1
        return {"starting place": str(place), "mission": mission.name}

    def view(self, seat: int) -> "HexxView":
        state = self.copy()
        return HexxView(seat, state, secrets.hide(state, seat))

    def verb(self, action: Action) -> str:
        return action.verb

    def notation(self, action: Action) -> str:
        return notation(action, self.pack, self.galaxy)

    def position(self) -> position.Position | None:
        fresh = not self.turn.taken and self.pending == [Act(self.active)]
        return position.write(self) if fresh or not self.pending else None


@dataclass(frozen=True, slots=True)
class HexxView(SteppedView[Action]):
    seat: int
    state: HexxState
    """The state, with each hex that this seat cannot see replaced by HIDDEN."""
    unseen: Pile
    """The hexes that were replaced, in sorted order."""

    def scores(self) -> list[int]:
        return self.state.scores()

    def breakdown(self) -> dict[str, list[int]]:
        card, players = self.state.card, self.state.players
        filed = [[card(c).type for c in player.uploads if c is not None] for player in players]
        return {kind.label: [types.count(kind) for types in filed] for kind in HexType}

    def sample(self, rng: Random) -> HexxState:
        state = self.state.copy()
        secrets.guess(state, self.unseen, rng)
        return state
