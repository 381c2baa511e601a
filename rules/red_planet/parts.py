"""What all the parts of an effect share: each may be skipped, and may find nothing to do."""

from dataclasses import dataclass
from typing import ClassVar

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.red_planet.actions import SKIP, Action, Verb
from rules.red_planet.events import Declined, Fizzled
from rules.red_planet.state import GameState, RedStep


@dataclass(frozen=True, slots=True)
class Part(RedStep):
    verb: ClassVar[Verb]
    """Of every action here but SKIP."""
    deed: ClassVar[str]
    """Finishes "chose not to ..."."""
    doing: ClassVar[str]
    """Finishes "Ann is ..."."""
    uses_supply: ClassVar[bool] = False

    @property
    def begun(self) -> bool:
        """Whether some of it is done already, so that stopping is no news."""
        return False

    def options(self, state: GameState) -> list[Action]:
        raise NotImplementedError

    def question(self, state: GameState) -> str:
        raise NotImplementedError

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        raise NotImplementedError

    def objection(self, state: GameState, action: Action) -> str:
        """Why an action with the right verb is illegal."""
        raise NotImplementedError

    def begin(self, state: GameState, events: Events) -> bool:
        if self.options(state):
            return True
        if not self.begun:
            empty_supply = self.uses_supply and not state.players[self.seat].supply
            state.emit(events, Fizzled, self.seat, self.verb, empty_supply)
        return False

    def actions(self, state: GameState) -> list[Action]:
        return [*self.options(state), SKIP]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action.verb is not Verb.SKIP:
            self.perform(state, action, events)
        elif not self.begun:
            state.emit(events, Declined, self.seat, self.verb)

    def prompt(self, state: GameState, voice: Voice) -> str:
        return asking(voice, self.seat, self.question(state), self.doing)

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb is self.verb:
            return self.objection(state, action)
        return f"For now you may only {self.deed}, or skip that."


def count_off(done: int, times: int) -> str:
    return f" ({done + 1} of {times})" if times > 1 else ""
