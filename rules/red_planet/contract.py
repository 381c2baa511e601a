"""The engine's `State` and `View` for Mission: Red Planet."""

from dataclasses import dataclass
from random import Random

from rules.core.steps import SteppedView
from rules.red_planet import position, scoring, secrets
from rules.red_planet.actions import Action, notation
from rules.red_planet.state import GameState, Phase, Pile


@dataclass(slots=True)
class RedPlanetState(GameState):
    def scores(self) -> list[int]:
        return scoring.scores(self, secrets=True)

    def standings(self) -> list[tuple[int, ...]]:
        return [(score, sum(self.players[seat].tokens)) for seat, score in enumerate(self.scores())]

    def traits(self, seat: int) -> dict[str, str]:
        player = self.players[seat]
        traits = {"starting dock": str(self.starting_docks.index(seat) + 1)}
        if held := [card for card, _ in player.scored] or player.cards:
            traits["mission"] = self.board.cards[held[0]].name
        return traits

    def view(self, seat: int) -> "RedPlanetView":
        state = self.copy()
        return RedPlanetView(seat, state, secrets.hide(state, seat))

    def verb(self, action: Action) -> str:
        return action.verb

    def notation(self, action: Action) -> str:
        return notation(action, self.board)

    def position(self) -> position.Position | None:
        opening = self.phase is Phase.CHOOSING and self.players[0].chosen is None
        return position.write(self) if opening or self.phase is Phase.OVER else None


@dataclass(frozen=True, slots=True)
class RedPlanetView(SteppedView[Action]):
    seat: int
    state: RedPlanetState
    """A copy of the state in which each card that this seat cannot see is HIDDEN."""
    unseen: Pile
    """The event cards that were hidden, sorted so that their places are not given away."""

    def scores(self) -> list[int]:
        return scoring.scores(self.state, secrets=False)

    def breakdown(self) -> dict[str, list[int]]:
        return scoring.breakdown(self.state, secrets=True)

    def sample(self, rng: Random) -> RedPlanetState:
        state = self.state.copy()
        secrets.guess(state, self.unseen, rng)
        return state
