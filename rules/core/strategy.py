"""What a game tells the bots about good play. The searching is the engine's."""

from typing import Any, Protocol, TypeGuard, TypeVar

from rules.core.contract import A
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

    def value(self, state: S_contra, seat: int) -> float:
        """How well the seat stands against its rivals, in points."""

    def plans(self, state: S_contra, breadth: int) -> list[tuple[A, ...]]:
        """About `breadth` legal runs of steps that are worth trying next. The turn must run out."""

    def weigh(self, state: S_contra, seat: int) -> tuple[float, float]:
        """The seat's value if it stopped here, and the value to hope for if it went on."""

    def stop(self, state: S_contra) -> A | None:
        """The action that ends the turn, if it may end here."""


def valuation_of(strategy: "AnyStrategy") -> Valuation:
    return getattr(strategy, "valuation", BY_SCORE)


def plans_turns(strategy: "AnyStrategy") -> TypeGuard["AnyTurnStrategy"]:
    return hasattr(strategy, "plans")


AnyStrategy = Strategy[Any, Any]
AnyTurnStrategy = TurnStrategy[Any, Any]
