"""What a game puts on a seat's phone: its cards, and the secret choices that they offer."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from pygame import Surface

from scenes.core.choices import AnyChoices
from sprites.shapes import Colour

Note = tuple[str, Colour]
"""A line as in a tooltip. The page keeps only the colours for good news and for warnings."""
Options = Mapping[Any, str]
"""A button's label for each action. Those that are not legal now are left off the page."""


class HandCard(NamedTuple):
    title: str
    """Cards with the same title have the same art."""
    art: Callable[[], Surface]
    colour: Colour
    text: Sequence[Note]
    details: Sequence[Note] = ()
    """They are shown once the card is tapped."""
    tag: str = ""
    dimmed: bool = False
    options: Options = MappingProxyType({})


class Hand(NamedTuple):
    groups: Mapping[str, Sequence[HandCard]]
    """The cards under each heading. An empty group is left out."""
    options: Options
    """The choices that belong to no card."""
    status: str = ""


def legal(options: Options, choices: AnyChoices | None) -> dict[Hashable, str]:
    return {a: label for a, label in options.items() if choices and a in choices.legal}
