"""Text that forks: on the die, or on a player's choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from rules.core.events import Events, Voice
from rules.core.steps import asking
from rules.planet_hexx.abilities import Cause, doing, happen
from rules.planet_hexx.actions import FACES, Action, Verb
from rules.planet_hexx.effects import Choice, Gamble
from rules.planet_hexx.events import Chose, Rolled
from rules.planet_hexx.state import GameState, HexxStep
from rules.planet_hexx.wording import option_text


@dataclass(frozen=True, slots=True)
class TryLuck(HexxStep):
    needs: int
    win: tuple[HexxStep, ...]
    lose: tuple[HexxStep, ...] = ()

    chance: ClassVar[str] = "luck"

    def actions(self, state: GameState) -> Sequence[Action]:
        return FACES

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if events is not None:
            events.append(Rolled(self.seat, action.target, self.needs))
        state.then(*(self.win if action.target >= self.needs else self.lose))


@dataclass(frozen=True, slots=True)
class Choose(HexxStep):
    choice: Choice
    cause: Cause

    def options(self) -> list[str]:
        """The two options, in words for the seat that chooses."""
        own = self.seat == self.cause.seat
        return [option_text(branch, own=own) for branch in (self.choice.first, self.choice.second)]

    def actions(self, state: GameState) -> list[Action]:
        return [Action(Verb.OPTION, 0), Action(Verb.OPTION, 1)]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        effects = self.choice.second if action.target else self.choice.first
        if events is not None:
            events.append(Chose(self.seat, effects, own=self.seat == self.cause.seat))
        state.then(*doing(effects, self.cause))

    def prompt(self, state: GameState, voice: Voice) -> str:
        name = state.card(self.cause.card).name
        return asking(voice, self.seat, f"{name}: choose one", f"facing {name}")

    def refusal(self, state: GameState, action: Action) -> str:
        return "Choose one of the two options."


@happen.register
def _gamble(effect: Gamble, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    win, lose = tuple(doing(effect.win, cause)), tuple(doing(effect.lose, cause))
    state.then(TryLuck(seat, effect.needs, win, lose))


@happen.register
def _choice(effect: Choice, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    state.then(Choose(seat, effect, cause if seat == cause.seat else cause._replace(them=seat)))
