"""A script as a flat list of lines, and how they change when a learner finds another way."""

from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.match.script import Do, Goal, Script
from rules.core.contract import CHANCE, AnyState

_MOST_SEARCHED = 3000
"""This many positions take a moment at most, and are enough for the few moves of one step."""


class Line(NamedTuple):
    text: str
    step: int
    """The index of its step, or -1 if it is played before the first."""
    mover: int | None = None
    """The learner who must play it. If this is None, it is played for them."""
    goal: Goal | None = None

    @property
    def task(self) -> tuple[int, int | None]:
        """The same for all the lines that one learner plays in a row within a step."""
        return self.step, self.mover


def lines_of(script: Script) -> list[Line]:
    lines = [Line(text, -1) for text in script.before]
    learners = {str(seat): seat for seat in range(script.learners)}
    for index, step in enumerate(script.steps):
        for text in step.lines:
            mover = learners.get(text.partition(":")[0])
            asked = isinstance(step, Do) and mover is not None
            goal = step.goal if isinstance(step, Do) else None
            lines.append(Line(text, index, mover, goal) if asked else Line(text, index))
    return lines


def legal_lines(state: AnyState) -> dict[str, Hashable]:
    actor = "chance" if state.actor == CHANCE else state.actor
    return {f"{actor}: {state.notation(action)}": action for action in state.actions()}


def revised(
    lines: Sequence[Line], played: int, states: Sequence[AnyState], plan: Sequence[Hashable]
) -> list[Line] | None:
    """Return the lines with a plan in place of the next ones, or None if it misses their goal.

    `states` has the state before each of the `played` lines, and then the present one. A plan
    that stops short of the goal is accepted if it wastes no move on the way there.
    """
    line, state = lines[played], states[played].copy()
    if line.goal is None:
        return None
    first = end = played
    while first and lines[first - 1].task == line.task:
        first -= 1
    while end < len(lines) and lines[end].task == line.task:
        end += 1
    texts = []
    for action in plan:
        if state.actor != line.mover or action not in (legal := state.actions()):
            return None
        action = legal[legal.index(action)]
        texts.append(f"{line.mover}: {state.notation(action)}")
        state.apply(action)
    rest = _way_to_goal(line, states[first], state, end - played - len(plan))
    if rest is None:
        return None
    _play(state, rest)
    own = [line._replace(text=text) for text in (*texts, *rest)]
    return [*lines[:played], *own, *_still_playable(state, lines[end:])]


def _still_playable(state: AnyState, lines: Sequence[Line]) -> list[Line]:
    """Adapt later lines to the state, and end before the first step that cannot be adapted."""
    kept: list[Line] = []
    for _, group in groupby(lines, key=lambda line: line.task):
        task = list(group)
        line, texts, before = task[0], [line.text for line in task], state.copy()
        if line.mover is None:
            texts = _play_or_pass(state, texts)
        elif not (_play(state, texts) and _meets_goal(line, before, state)):
            way = _way_to_goal(line, before, before, len(task) + 1) if line.goal else None
            if not way:
                return [earlier for earlier in kept if earlier.step < line.step]
            state, texts = before, way
            _play(state, way)
        kept += [line._replace(text=text) for text in texts]
    return kept


def _play_or_pass(state: AnyState, texts: Sequence[str]) -> list[str]:
    """Play lines that no learner chooses, and return them as they were played.

    A line is left out if its decision does not come up. If it does but the line is illegal, the
    last action is taken instead, because games list passing last.
    """
    played = []
    for text in texts:
        legal = legal_lines(state)
        own = [line for line in legal if line.partition(":")[0] == text.partition(":")[0]]
        if own:
            played.append(text if text in own else own[-1])
            state.apply(legal[played[-1]])
    return played


def _way_to_goal(line: Line, before: AnyState, start: AnyState, most: int) -> list[str] | None:
    """Search breadth first for the mover's shortest way to the goal, of at most `most` moves."""
    queue: list[tuple[AnyState, list[str]]] = [(start, [])]
    for state, way in queue:
        if _meets_goal(line, before, state):
            return way
        if state.actor == line.mover and len(way) < most and len(queue) < _MOST_SEARCHED:
            for text, action in legal_lines(state).items():
                (after := state.copy()).apply(action)
                queue.append((after, [*way, text]))
    return None


def _meets_goal(line: Line, before: AnyState, after: AnyState) -> bool:
    if line.goal is None or line.mover is None:
        return True
    return bool(line.goal(before.view(line.mover), after.view(line.mover)))


def _play(state: AnyState, texts: Sequence[str]) -> bool:
    """Play lines in place, and return whether all of them were legal."""
    for text in texts:
        if text not in (legal := legal_lines(state)):
            return False
        state.apply(legal[text])
    return True
