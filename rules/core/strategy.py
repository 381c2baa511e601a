"""What a game tells the bots about good play. The searches themselves are in engine/ai.

A strategy declares its search by its base class: `MonteCarloStrategy`, `BeamStrategy` or
`ExpectimaxStrategy`. It declares its evaluator with `evaluation`.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeVar, cast

from rules.core.contract import A, AnyState
from rules.core.evaluation import BY_SCORE, Evaluation
from rules.core.habits import Habits

S = TypeVar("S")

THOROUGH = 6
"""At this depth a strategy may also offer actions that it thinks poor, for a search to test."""


class Strategy(ABC, Generic[S, A]):
    """What every search needs. A state given to a strategy is a sample: its secrets are guesses."""

    evaluation: Evaluation = BY_SCORE
    """How the searches and the coach judge a position."""
    level_evaluations: Mapping[str, Evaluation] = {}
    """By level, a weaker evaluation for that level to search with."""
    network_levels: tuple[str, ...] = ("expert",)
    """The levels that use the evaluation's networks."""
    habits: Habits = Habits()
    """The kinds of move that a rival's style favours or avoids."""

    @abstractmethod
    def rate(self, state: S, depth: int = 1) -> list[tuple[float, A]]:
        """Return the actor's sensible actions, at least one, each with a heuristic rating.

        Ratings are in points, and only their differences matter. `depth` is how many of the
        actor's own moves to consider, this one included. Depth 1 must be fast, because playouts
        use it. Use only what the actor knows, because rivals are simulated this way too.
        """

    @abstractmethod
    def horizon(self, state: S) -> int:
        """Return a number, such as the round, that changes where a playout should stop."""

    def turn(self, state: S) -> Hashable:
        """Identify the actor's turn. All the decisions in one turn share their thinking time."""
        return self.horizon(state)

    def guess(self, view: Any, rng: Random) -> S:
        """Sample a state from a view. Override this to make likely secrets come up more often."""
        return cast(S, view.sample(rng))

    def obvious(self, state: S) -> A | None:
        """Return an action that a playout can take without calling `rate`, if there is one."""
        return None

    def situation(self, state: S) -> Hashable:
        """Return a key under which the playouts of one search may share a move, or None.

        The key may leave out details, but an action that `rate` gives must be legal wherever the
        key is the same.
        """
        return None


class MonteCarloStrategy(Strategy[S, A]):
    """Searched by flat Monte Carlo: the best-rated actions are played out to the horizon."""


class BeamStrategy(Strategy[S, A]):
    """Searched by a beam over the whole turn, which is many steps with no chance between them."""

    @abstractmethod
    def plans(self, state: S, breadth: int) -> list[tuple[A, ...]]:
        """Return about `breadth` legal sequences of steps that are worth trying next."""

    @abstractmethod
    def steps_left(self, state: S) -> int:
        """Return the steps left in the turn. Every plan lowers it, and at 0 the turn must stop."""

    @abstractmethod
    def stop(self, state: S) -> A | None:
        """Return the action that ends the turn, if it may end here."""

    @abstractmethod
    def wasteful(self, state: S) -> bool:
        """Whether stopping here would look like a blunder, even if it is a sound sacrifice."""

    @abstractmethod
    def key(self, state: S) -> Hashable:
        """Return a transposition key: equal only if two states differ at most in steps left."""


class ExpectimaxStrategy(Strategy[S, A]):
    """Searched by expectimax over the turn, which is a few actions with dice and choices inside."""

    @abstractmethod
    def options(
        self, state: S, most: int, /, *, thorough: bool = False
    ) -> list[tuple[float, tuple[A, ...]]]:
        """Return the actor's best sequences of steps, at least one, rated and best first.

        If `thorough`, they may include some that the ratings alone would never play.
        """

    @abstractmethod
    def outcomes(self, state: S, /) -> Sequence[tuple[float, AnyState]]:
        """Where chance or a rival acts, return a few representative next states, with weights."""

    def every_outcome(self, state: S, seat: int, /) -> Mapping[A, AnyState] | None:
        """Where chance or a rival acts, return all that could happen for all that the seat knows.

        Each action comes with the state after it. Return None if they cannot all be listed. A
        puzzle's proof then avoids this line.
        """
        return None

    @abstractmethod
    def actions_left(self, state: S, seat: int, /) -> int | None:
        """Return the seat's actions left: None in the middle of one, and 0 outside its turn."""

    @abstractmethod
    def key(self, state: S, /) -> Hashable:
        """Return a transposition key for a state between two actions of a turn."""


AnyStrategy = Strategy[Any, Any]
AnyBeamStrategy = BeamStrategy[Any, Any]
AnyExpectimaxStrategy = ExpectimaxStrategy[Any, Any]
