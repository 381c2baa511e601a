"""Rules as a stack of pending steps, so that every decision stays small."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, ClassVar, Generic, Self, TypeVar

from rules.core.contract import CHANCE, OVER, A, State, View
from rules.core.events import NOBODY, Events, Voice
from rules.core.record import Record

S = TypeVar("S")


class Step(Record, Generic[S, A]):
    """One decision, roll or automatic effect.

    Steps are public and immutable, so copies and views share them. A step that needs no choice does
    all its work in `begin`.
    """

    seat: int

    _guarded = False  # The guard would triple the cost of making a step.

    chance: ClassVar[str] = ""
    """If not empty, chance decides this step, and this is the kind of chance."""

    reaction: ClassVar[bool] = False
    """The step is asked whether or not the seat holds the secret that would answer it."""

    simultaneous: ClassVar[bool] = False
    """In a run of these steps, no seat's choices depend on what the seats before it chose."""

    @property
    def secret(self) -> bool:
        """Whether the seat needs to see its secrets to decide. A subclass may set it to True."""
        return self.reaction

    def begin(self, state: S, events: Events) -> bool:
        """Return True if there is a decision to make; or else finish, and return False."""
        return True

    def actions(self, state: S) -> Sequence[A]:
        raise NotImplementedError

    def open_actions(self, state: S) -> Sequence[A]:
        """The actions that may be chosen in public. The state may have its secrets hidden."""
        return () if self.secret else self.actions(state)

    def reactors(self, state: S) -> Sequence[int]:
        """In a reaction, this seat and then any others who are asked the same question next."""
        return (self.seat,)

    def weights(self, state: S) -> Sequence[int]:
        return [1] * len(self.actions(state))

    def resolve(self, state: S, action: A, events: Events) -> None:
        raise NotImplementedError

    def prompt(self, state: S, voice: Voice) -> str:
        """The question for the step's seat. For any other listener, what that seat is doing."""
        return ""

    def refusal(self, state: S, action: A) -> str | None:
        """Why an action is illegal here, if there is more to say than the prompt."""
        return None


class SteppedState(State[A]):
    """A state whose top step decides what can happen next. The game is over when none is left."""

    __slots__ = ("actor", "pending")

    pending: list[Step[Any, A]]
    round: int

    def actions(self) -> Sequence[A]:
        return self.pending[-1].actions(self) if self.pending else ()

    def weights(self) -> Sequence[int]:
        return self.pending[-1].weights(self)

    def chance(self) -> tuple[str, int]:
        step = self.pending[-1]
        return step.chance, step.seat

    def apply(self, action: A, events: Events = None) -> None:
        self.pending.pop().resolve(self, action, events)
        self.run(events)

    def then(self, *steps: Step[Any, A]) -> None:
        """Push steps so that they happen next, in the order given."""
        self.pending += steps[::-1]

    def run(self, events: Events = None) -> None:
        """Run the automatic steps, up to the next decision or roll."""
        pending = self.pending
        while pending:
            step = pending.pop()
            if step.begin(self, events):
                pending.append(step)
                self.actor = CHANCE if step.chance else step.seat
                return
        self.actor = OVER


@dataclass(frozen=True, slots=True)
class SteppedView(View[A]):
    """A view of a stepped state with its secrets hidden. The top step gives the prompt."""

    seat: int
    state: SteppedState[A]
    masked: bool = field(default=False, kw_only=True)

    @property
    def actor(self) -> int:
        return self.state.actor

    @property
    def step(self) -> Step[Any, A] | None:
        return self.state.pending[-1] if self.state.pending else None

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def reacting(self) -> bool:
        return self.step is not None and self.step.reaction

    @property
    def secret(self) -> bool:
        return self.actor >= 0 and self.state.pending[-1].secret

    @property
    def reactors(self) -> Sequence[int]:
        return self.state.pending[-1].reactors(self.state) if self.reacting else ()

    @property
    def choosers(self) -> Sequence[int]:
        if not self.secret or (top := self.step) is None:
            return ()
        run = takewhile(lambda step: type(step) is type(top), reversed(self.state.pending))
        return [step.seat for step in run] if top.simultaneous else self.reactors or (self.actor,)

    def open_actions(self) -> Sequence[A]:
        return self.state.pending[-1].open_actions(self.state) if self.actor >= 0 else ()

    def actions(self) -> Sequence[A]:
        if self.actor != self.seat:
            return ()
        return self.open_actions() if self.masked else self.state.actions()

    def masked_for_actor(self) -> Self:
        assert self.seat == NOBODY, "A seat's view would show that seat's secrets."
        return replace(self, seat=self.actor, masked=True)

    def prompt(self, voice: Voice) -> str:
        return self.step.prompt(self.state, voice) if self.step else "The game is over"

    def refusal(self, action: A) -> str:
        assert self.step is not None
        # Steps may assume the game's own type of action, which a stray value need not have.
        known = isinstance(action, type(self.state.actions()[0]))
        reason = self.step.refusal(self.state, action) if known else None
        return reason or "That is not one of your choices now."
