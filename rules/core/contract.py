"""The contract between a game's rules and everything that plays them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, Generic, Self, TypeVar

from rules.core.events import NOBODY, Events, Voice

CHANCE = -1
OVER = -2

A = TypeVar("A", bound=Hashable)


class State(ABC, Generic[A]):
    """A whole game at one moment. It stores no future: dice and draws are CHANCE steps."""

    __slots__ = ()

    actor: int
    """A seat, CHANCE or OVER."""

    @abstractmethod
    def actions(self) -> Sequence[A]:
        """The actor's legal actions, in a fixed order. Empty only at OVER."""

    @abstractmethod
    def weights(self) -> Sequence[int]:
        """At CHANCE, a positive weight for each action."""

    @abstractmethod
    def apply(self, action: A, events: Events = None) -> None:
        """Take a legal action in place, unchecked, and append what happened to `events`."""

    @abstractmethod
    def copy(self) -> Self:
        """An independent state that shares only what never changes."""

    @abstractmethod
    def scores(self) -> Sequence[int]:
        """A number per seat, secrets included."""

    @abstractmethod
    def view(self, seat: int) -> "View[A]":
        """All that the seat may know, and no more."""

    def winners(self) -> list[int]:
        """At OVER, the winning seats."""
        standings = self.standings()
        return [seat for seat, standing in enumerate(standings) if standing == max(standings)]

    # The rest serves the engine and is not part of the public surface.

    def standings(self) -> list[tuple[int, ...]]:
        """For each seat, its score and then its tie-breakers. Higher is better."""
        return [(score,) for score in self.scores()]

    def traits(self, seat: int) -> dict[str, str]:
        """What the seat was dealt at setup. The arena reports wins by each."""
        return {}

    def verb(self, action: A) -> Hashable:
        """The kind of an action. A hint shows a run of actions of one kind as one move."""
        return action

    @abstractmethod
    def chance(self) -> tuple[str, int]:
        """At CHANCE, what is being rolled or drawn, and for which seat."""

    @abstractmethod
    def notation(self, action: A) -> str:
        """The action as text for a save's history. Once released, this text must never change."""

    @abstractmethod
    def position(self) -> object | None:
        """The position for a save to store at a turn boundary, or None elsewhere."""


class View(ABC, Generic[A]):
    """What one seat knows. Views never change, and support == and pickle."""

    __slots__ = ()

    seat: int
    masked: bool = False
    """Whether the seat's own secrets are hidden too, so that it can decide on a public screen."""

    @property
    @abstractmethod
    def actor(self) -> int: ...

    @abstractmethod
    def actions(self) -> Sequence[A]:
        """The legal actions if it is this seat's move, or else none."""

    @abstractmethod
    def scores(self) -> Sequence[int]:
        """The scores as everyone at the table can count them."""

    @abstractmethod
    def sample(self, rng: Random) -> State[A]:
        """A whole state that looks the same to this seat."""

    # The rest serves the table and is not part of the public surface.

    @property
    @abstractmethod
    def round(self) -> int: ...

    @property
    @abstractmethod
    def reacting(self) -> bool:
        """Whether the actor is offered a reaction. Nothing may tell whether it holds one."""

    @property
    def secret(self) -> bool:
        """Whether the actor's choices depend on its secrets, as every reaction's do."""
        return False

    @property
    def reactors(self) -> Sequence[int]:
        """The seats that may react to what has just happened, in order, from the actor on."""
        return ()

    @property
    def choosers(self) -> Sequence[int]:
        """In a secret decision, the actor and then any seats that may decide at the same time."""
        return ()

    @abstractmethod
    def open_actions(self) -> Sequence[A]:
        """The actor's actions that may be chosen with everyone watching. All viewers get the same.

        In a public decision that is all of them, and in a reaction only the one that declines.
        """

    @property
    def viewer(self) -> int:
        """The seat whose secrets it shows."""
        return NOBODY if self.masked else self.seat

    def masked_for_actor(self) -> Self:
        """An onlooker's view, given the actor's seat and open actions. For games with secrets."""
        raise NotImplementedError

    @abstractmethod
    def prompt(self, voice: Voice) -> str:
        """What the actor is being asked."""

    @abstractmethod
    def refusal(self, action: A) -> str:
        """The rule that forbids an illegal action on this seat's move, in a player's words."""

    @abstractmethod
    def breakdown(self) -> dict[str, list[int]]:
        """For each source of points, a number per seat. The viewer's own may count its secrets."""


AnyState = State[Any]
AnyView = View[Any]
