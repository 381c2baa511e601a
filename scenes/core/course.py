"""What a game gives the teacher."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from pygame import FRect

from engine.match.script import Script
from engine.ui.frame import Frame
from rules.core.events import Event
from rules.core.game import Setup
from scenes.core.triggers import When


class FirstTime(NamedTuple):
    """One line, for the first time that a mechanism comes up in a real game."""

    title: str
    text: str
    when: When
    topic: str
    """The heading in the rules that says more."""
    taught: bool = False
    """The tutorial covers it, so whoever has finished that is spared."""


class Entry(NamedTuple):
    """A card, faction or character."""

    title: str
    kind: str
    text: Sequence[str]
    draw: Callable[[Frame, FRect], object]


class Gallery(NamedTuple):
    title: str
    entries: Sequence[Entry]
    aspect: float
    """The width of a picture over its height."""
    from_pack: bool = False
    """It shows what a card pack holds."""


class Figure(NamedTuple):
    """A picture for the rules, cut from the real table."""

    name: str
    script: Script
    around: Sequence[Hashable]
    """The spots that it must show."""
    pressing: Sequence[Hashable] = ()
    pointing: Hashable = None
    """The spot whose preview it shows, once the others have been pressed."""
    margin: float = 40
    tooltip: bool = True
    """Whether that spot's tip is drawn too."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Course:
    tutorial: Script
    demo: Script
    """For a booth: it starts near the good part, and the visitor plays the ending unscripted."""
    tips: Sequence[FirstTime]
    rules: Path
    """Markdown. Each second-level heading is a topic, and figures/ lies beside it."""
    figures: Sequence[Figure]
    topic: Callable[[Event | None, Any], str]
    """The heading that explains this event, or with None the decision in this view."""
    galleries: Callable[[Setup], Sequence[Gallery]]
