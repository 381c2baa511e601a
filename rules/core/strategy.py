"""What a game tells the bots about good play. The searching is the engine's."""

from collections.abc import Hashable, Sequence
from typing import Any, Protocol, TypeGuard, TypeVar

from rules.core.contract import A, AnyState
from rules.core.valuation import BY_SCORE, Valuation

S_contra = TypeVar("S_contra", contravariant=True)


class Strategy(Protocol[S_contra, A]):
    """Every state handed to a strategy is a sample: its secrets are guesses.

    It may also have any of these:

    - `valuation`, from which the engine estimates each seat's chances. Without one, the score does.
    - `value(state, seat)`, in points, to judge play-outs by in place of the valuation.
    - `guess(view, rng)`, a sample weighted by how rivals tend to play.
    - `obvious(state)`, the action that play-outs take without rating any, or None.
    - `turn(state)`, which names the actor's turn if that is shorter than the horizon.
    """

    def rate(self, state: S_contra, foresight: int = 1) -> list[tuple[float, A]]:
        """The actor's sensible actions, each with its worth by rule of thumb, in points.

        Never empty, and only the differences between ratings mean anything. `foresight` is how
        many of the actor's own moves to weigh, this one included; at 1 it must be quick, since
        play-outs use it. Uses only what the actor knows, since rivals are played this way too.
        """

    def horizon(self, state: S_contra) -> int:
        """A number that rises where a look ahead should stop and be valued."""


class TurnStrategy(Strategy[S_contra, A], Protocol[S_contra, A]):
    """For a game whose turn is many steps with no chance between them. Bots plan it whole."""

    first_glance: Valuation
    """How a newcomer would judge a position. `easy` plays by it."""
    rule_of_thumb: Valuation
    """How a keen player would. `normal` plays by it, and `hard` by the fitted `valuation`."""

    def plans(self, state: S_contra, breadth: int) -> list[tuple[A, ...]]:
        """About `breadth` legal runs of steps that are worth trying next."""

    def steps_left(self, state: S_contra) -> int:
        """Every plan lowers this. At 0 the turn can only stop."""

    def stop(self, state: S_contra) -> A | None:
        """The action that ends the turn, if it may end here."""

    def wasteful(self, state: S_contra) -> bool:
        """Whether to stop here would look like a blunder, even where it is a sound sacrifice."""

    def key(self, state: S_contra) -> Hashable:
        """Equal for two states of one turn only if nothing but the steps left tells them apart."""


class ActionStrategy(Strategy[S_contra, A], Protocol[S_contra, A]):
    """For a game whose turn is a few actions, with dice and choices inside them."""

    def options(self, state: S_contra, most: int) -> list[tuple[float, tuple[A, ...]]]:
        """The actor's likeliest runs of steps, each with a rating, best first. Never empty."""

    def outcomes(self, state: S_contra) -> Sequence[tuple[float, AnyState]]:
        """Where chance or a rival has the say: a few next states for them all, with weights."""

    def actions_left(self, state: S_contra, seat: int) -> int | None:
        """None in the middle of one of the seat's actions, and 0 outside its turn."""

    def key(self, state: S_contra) -> Hashable:
        """Between actions, equal for two states of one turn only if they are the same position."""


def valuation_of(strategy: "AnyStrategy") -> Valuation:
    return getattr(strategy, "valuation", BY_SCORE)


def plans_turns(strategy: "AnyStrategy") -> TypeGuard["AnyTurnStrategy"]:
    return hasattr(strategy, "plans")


def plans_actions(strategy: "AnyStrategy") -> TypeGuard["AnyActionStrategy"]:
    return hasattr(strategy, "actions_left")


AnyStrategy = Strategy[Any, Any]
AnyTurnStrategy = TurnStrategy[Any, Any]
AnyActionStrategy = ActionStrategy[Any, Any]
