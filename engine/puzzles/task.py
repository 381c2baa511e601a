"""What a puzzle asks for, and its solution. Moves are written as in a save's history."""

from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.ai.plans import Plan
from engine.match.schema import Count, Text
from rules.core.contract import OVER, AnyState, AnyView
from rules.core.errors import BadInputError

Goal = Literal["best", "score", "win"]
Moves = Annotated[list[Text], Meta(min_length=1, max_length=100)]
Chance = Annotated[float, Meta(ge=0, le=1)]


class Task(Struct, frozen=True, omit_defaults=True):
    goal: Goal
    """To find the best move, to reach a score in this turn, or to win in this turn."""
    solution: Moves
    """The solver's moves, as far as the first roll, draw or decision of a rival."""
    tempting: Moves
    """A worse line to compare it with: the quick heuristic's, or the player's own mistake."""
    target: Count = 0
    """The score to reach."""
    chances: dict[Text, Chance] = {}
    """The chance of winning after each line that has been measured, by `line_name`."""

    def reached(self, state: AnyState, seat: int) -> bool:
        """Whether a goal of "score" or "win" is met. Winning meets either."""
        if state.actor == OVER and state.winners() == [seat]:
            return True
        return self.goal == "score" and state.scores()[seat] >= self.target


def line_name(moves: Sequence[str]) -> str:
    return " / ".join(moves)


def write_plan(view: AnyView, plan: Plan) -> list[str]:
    state, moves = view.sample(Random(0)), []
    for action in plan:
        moves.append(str(state.notation(action)))
        state.apply(action)
    return moves


def read_plan(view: AnyView, moves: Sequence[str]) -> Plan:
    """Return the viewer's actions that these moves name. Raises BadInputError if one is illegal."""
    state, plan = view.sample(Random(0)), []
    for move in moves:
        legal = {state.notation(action): action for action in state.actions()}
        if state.actor != view.seat or move not in legal:
            raise BadInputError(f"Its move {move[:60]!r} cannot be played.")
        plan.append(legal[move])
        state.apply(plan[-1])
    return tuple(plan)


def after(state: AnyState, plan: Plan) -> AnyState:
    """Return a copy of the state with the plan played."""
    state = state.copy()
    for action in plan:
        state.apply(action)
    return state
