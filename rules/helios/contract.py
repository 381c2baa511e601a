"""The state and the view that the engine's contract asks for."""

from dataclasses import dataclass
from random import Random

from rules.core.events import Events
from rules.core.steps import SteppedView
from rules.helios import position, scoring, secrets
from rules.helios.actions import Action, notation
from rules.helios.cards import Pile
from rules.helios.state import GameState, Phase


@dataclass(slots=True)
class HeliosState(GameState):
    def apply(self, action: Action, events: Events = None) -> None:
        self.at_boundary = False
        self.pending.pop().resolve(self, action, events)
        self.run(events)

    def scores(self) -> list[int]:
        return scoring.scores(self)

    def standings(self) -> list[tuple[int, ...]]:
        return [(s, p.military) for s, p in zip(self.scores(), self.players, strict=True)]

    def traits(self, seat: int) -> dict[str, str]:
        traits = {"starting place": str(self.first_initiative.index(seat) + 1)}
        if (faction := self.players[seat].faction) is not None:
            traits["faction"] = faction.title
        return traits

    def view(self, seat: int) -> "HeliosView":
        state = self.copy()
        return HeliosView(seat, state, secrets.hide(state, seat))

    def verb(self, action: Action) -> str:
        return action.verb

    def notation(self, action: Action) -> str:
        return notation(action, self.board)

    def position(self) -> position.Position | None:
        return position.write(self) if self.at_boundary else None


@dataclass(frozen=True, slots=True)
class HeliosView(SteppedView[Action]):
    seat: int
    state: HeliosState
    """The state, with each card that this seat cannot see replaced by HIDDEN."""
    unseen: tuple[Pile, ...]
    """For each seat, one pool of the cards that were replaced."""

    def scores(self) -> list[int]:
        if self.state.phase is Phase.OVER:
            return self.state.scores()
        # Until the final count, nobody else knows how much Damage was jettisoned.
        players = self.state.players
        return [scoring.territory(self.state, seat) - p.hits for seat, p in enumerate(players)]

    def breakdown(self) -> dict[str, list[int]]:
        return scoring.breakdown(self.state)

    def sample(self, rng: Random) -> HeliosState:
        state = self.state.copy()
        secrets.guess(state, self.unseen, rng)
        return state
