"""Plans of several actions, and the cache that lets a bot play one out without searching again."""

from collections.abc import Hashable

from rules.core.contract import AnyState, AnyView

Plan = tuple[Hashable, ...]
"""Actions that one seat takes in a row."""


class PlanCache:
    """Keeps the rest of the last plan, because a bot is asked for only one action at a time."""

    def __init__(self) -> None:
        self._steps: list[tuple[tuple[str, AnyView], Hashable]] = []

    def store(self, level: str, state: AnyState, plan: Plan) -> None:
        """Keep each action but the first, with the view in which it should be played."""
        seat, state, self._steps = state.actor, state.copy(), []
        for action in plan:
            self._steps.append(((level, state.view(seat)), action))
            state.apply(action)
        del self._steps[0]

    def pop(self, level: str, view: AnyView) -> Hashable | None:
        """Return the next action if the view is the expected one, or else None."""
        if self._steps and self._steps[0][0] == (level, view):
            return self._steps.pop(0)[1]
        return None
