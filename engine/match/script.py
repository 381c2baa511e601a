"""The script of a tutorial or a demo: a position, and steps with their text and moves."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

LEARNER = 0

Goal = Callable[[Any, Any], object]
"""Given the mover's views before and after some moves, tells whether they did what was asked."""


class LessonStep:
    """One step of a lesson. Its lines are history entries, such as "0: ..." or "chance: ..."."""

    def __init__(
        self, text: str, *lines: str, about: Sequence[Hashable] = (), previewing: Hashable = None
    ) -> None:
        """`about` names the hotspots to frame, and `previewing` one whose preview is shown."""
        self.text, self.lines, self.about, self.previewing = text, lines, about, previewing


class Say(LessonStep):
    """The text stays until the learner goes on. Any lines are played under it."""


class Do(LessonStep):
    """The learners make the moves among these lines that are theirs."""

    def __init__(
        self,
        text: str,
        *lines: str,
        about: Sequence[Hashable] = (),
        previewing: Hashable = None,
        goal: Goal | None = None,
    ) -> None:
        """With a `goal`, the lines are only a suggestion, and any moves that meet it will do."""
        super().__init__(text, *lines, about=about, previewing=previewing)
        self.goal = goal


class Then(LessonStep):
    """Lines that are played with no comment, even the learner's own."""

    def __init__(self, *lines: str) -> None:
        super().__init__("", *lines)


@dataclass(frozen=True, slots=True, kw_only=True)
class Script:
    """A scripted game. If it goes on after the last step, real dice and bots take over."""

    seats: int
    learners: int = 1
    """How many of the seats, counting from the first, are people."""
    options: Mapping[str, object] = field(default_factory=dict)
    position: object = None
    """Where it starts, in the game's own terms. None is a new game."""
    before: Sequence[str] = ()
    """Lines that have been played by the time the learner sits down."""
    steps: Sequence[LessonStep] = ()

    def until(self, words: str) -> "Script":
        """The same script, but starting at the step whose text contains these words."""
        index = next(i for i, step in enumerate(self.steps) if words in step.text)
        played = [line for step in self.steps[:index] for line in step.lines]
        return replace(self, before=[*self.before, *played], steps=self.steps[index:])
