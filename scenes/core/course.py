"""A game's teaching material: its tutorial, demo, tips, rules page and galleries."""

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

Draw = Callable[[Frame, FRect], object]


class Tip(NamedTuple):
    """A tip that is shown the first time that a mechanism comes up in a real game."""

    title: str
    text: str
    when: When
    topic: str
    """The heading in the rules that says more."""
    taught: bool = False
    """Whether the tutorial covers it. If so, a player who has finished that never sees it."""


class Entry(NamedTuple):
    """A card, faction or character."""

    title: str
    kind: str
    text: Sequence[str]
    draw: Draw


def sprite(name: str, share: float) -> Draw:
    """An entry's picture: a sprite that takes this share of its width."""
    return lambda ui, rect: ui.sprite(name, rect.center, rect.w * share)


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
    """The hotspots that the picture must include."""
    pressing: Sequence[Hashable] = ()
    pointing: Hashable = None
    """The hotspot whose preview is shown, after those in `pressing` have been pressed."""
    margin: float = 40
    tooltip: bool = True
    """Whether that hotspot's tooltip is drawn too."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Course:
    tutorial: Script
    demo: Script
    """The kiosk's demo. It starts late in a game, and the visitor plays the ending unscripted."""
    demo_for_two: Script | None = None
    """The same for two people at one screen."""
    tips: Sequence[Tip]
    rules: Path
    """A Markdown file, with figures/ beside it. Each second-level heading is a topic."""
    figures: Sequence[Figure]
    topic: Callable[[Event | None, Any], str]
    """Returns the topic that explains an event or, given None, the view's current decision."""
    galleries: Callable[[Setup], Sequence[Gallery]]
