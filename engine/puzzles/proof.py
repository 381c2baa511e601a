"""An AND-OR search that proves a goal can be reached in this turn, however dice and secrets fall.

The solver needs one line that works. Wherever chance or a rival acts, every outcome must work.
"""

from collections.abc import Callable, Hashable, Mapping
from random import Random
from typing import NamedTuple

from engine.ai.plans import Plan
from engine.puzzles.task import after
from rules.core.contract import CHANCE, AnyState
from rules.core.strategy import AnyStrategy, ExpectimaxStrategy

MOST_NODES = 3000
_WIDTHS = (1, 2, 4, 8)
"""How many of the solver's options are tried at each decision, in each pass."""

Reached = Callable[[AnyState, int], bool]


class Proof(NamedTuple):
    """A way to the goal. If it has no branches, the goal is met once the plan is played."""

    plan: Plan
    branches: Mapping[Hashable, "Proof"]
    """How to go on after each action that chance or a rival could take next."""


class _OutOfNodesError(Exception):
    pass


class _Search:
    def __init__(self, strategy: AnyStrategy, state: AnyState, reached: Reached, most: int) -> None:
        self._strategy, self._reached, self._nodes_left = strategy, reached, most
        self._seat = state.actor

    def through(self, state: AnyState, plan: Plan, width: int) -> Proof | None:
        rest = self._prove(after(state, plan), width)
        return rest and Proof(plan + rest.plan, rest.branches)

    def _prove(self, state: AnyState, width: int) -> Proof | None:
        strategy, seat = self._strategy, self._seat
        if self._reached(state, seat):
            return Proof((), {})
        # Any other kind of strategy can have a whole line checked, but not completed.
        if not isinstance(strategy, ExpectimaxStrategy) or strategy.actions_left(state, seat) == 0:
            return None
        self._nodes_left -= 1
        if self._nodes_left < 0:
            raise _OutOfNodesError
        if state.actor == seat:
            proofs = (
                self.through(state, plan, width) for _, plan in strategy.options(state, width)
            )
            return next(filter(None, proofs), None)
        if (outcomes := strategy.every_outcome(state, seat)) is None:
            return None
        branches = {}
        for action, outcome in outcomes.items():
            if (proof := self._prove(outcome, width)) is None:
                return None
            branches[action] = proof
        return Proof((), branches)


def prove(
    strategy: AnyStrategy,
    state: AnyState,
    reached: Reached,
    opening: Plan = (),
    most_nodes: int = MOST_NODES,
) -> Proof | None:
    """Return a proof for the actor that begins with `opening`, or None if none was found."""
    search = _Search(strategy, state, reached, most_nodes)
    try:
        return next(filter(None, (search.through(state, opening, w) for w in _WIDTHS)), None)
    except _OutOfNodesError:
        return None


def follow(proof: Proof, state: AnyState, rng: Random) -> Plan:
    """Return every action of one way that the proof could go. Rivals choose at random."""
    actions: list[Hashable] = []
    while True:
        state = after(state, proof.plan)
        actions += proof.plan
        if not proof.branches:
            return tuple(actions)
        weights = state.weights() if state.actor == CHANCE else None
        actions += rng.choices(state.actions(), weights)
        state.apply(actions[-1])
        proof = proof.branches[actions[-1]]
