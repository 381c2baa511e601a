"""The base classes for the parts of an effect. Most may be skipped, and any may have no target."""

from typing import ClassVar

from rules.core.events import Events, Voice
from rules.core.language import _
from rules.red_planet.actions import SKIP, Action, Verb
from rules.red_planet.events import Declined, Fizzled
from rules.red_planet.state import GameState, RedStep


class Part(RedStep):
    """One decision within a character's or a card's effect."""

    verb: ClassVar[Verb]
    """The verb of the actions here, apart from SKIP."""
    other_verb: ClassVar[Verb | None] = None
    """The verb of a second kind of action, if the part offers a choice of two."""
    restriction: ClassVar[str]
    """The refusal for any other kind of action."""
    waste: ClassVar[str]
    """The warning before it is skipped."""
    doing: ClassVar[str]
    """What the others are told that {name} is doing."""
    question: ClassVar[str]
    uses_supply: ClassVar[bool] = False

    @property
    def begun(self) -> bool:
        """Whether some of it is done already. If so, stopping is not logged."""
        return False

    def options(self, state: GameState) -> list[Action]:
        raise NotImplementedError

    def may_skip(self, state: GameState) -> bool:
        """A neutral colour must board, or its player would often keep it out of the game."""
        return not (state.is_neutral(self.seat) and self.verb is Verb.BOARD)

    def lacks_supply(self, state: GameState) -> bool:
        return self.uses_supply and not state.players[self.seat].supply

    def ask(self, state: GameState) -> str:
        return self.question

    def perform(self, state: GameState, action: Action, events: Events) -> None:
        raise NotImplementedError

    def why_illegal(self, state: GameState, action: Action) -> str:
        """Why an action with the right verb is illegal, if there is more to say than that it is."""
        return ""

    def begin(self, state: GameState, events: Events) -> bool:
        if self.options(state):
            return True
        if not self.begun:
            state.emit(events, Fizzled, self.seat, self.verb, self.lacks_supply(state))
        return False

    def actions(self, state: GameState) -> list[Action]:
        return self.options(state) + [SKIP] * self.may_skip(state)

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action.verb is not Verb.SKIP:
            self.perform(state, action, events)
        elif not self.begun:
            state.emit(events, Declined, self.seat, self.verb)

    def prompt(self, state: GameState, voice: Voice) -> str:
        return state.asking(voice, self.seat, self.ask(state), self.doing)

    def refusal(self, state: GameState, action: Action) -> str:
        if action.verb in (self.verb, self.other_verb):
            return self.why_illegal(state, action)
        if not self.may_skip(state):
            return _("A neutral colour must board if it can.")
        return self.restriction


class RepeatedPart(Part):
    times: int = 1
    done: tuple[int, ...] = ()
    """The dock or zone where each astronaut has gone so far."""

    @property
    def begun(self) -> bool:
        return bool(self.done)

    def counted(self, question: str) -> str:
        """Add which of its repeats this is."""
        if self.times == 1:
            return question
        number = len(self.done) + 1
        return _("{question} ({number} of {times})").format(
            question=question, number=number, times=self.times
        )

    def ask(self, state: GameState) -> str:
        return self.counted(self.question)

    def repeat(self, state: GameState, place: int) -> None:
        """Push the next repetition, if there is one."""
        if len(self.done) + 1 < self.times:
            state.then(type(self)(self.seat, self.times, (*self.done, place)))
