"""A row of cards: where each one lies, and its hotspot, number key and highlight."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeVar

import pygame
from pygame import FRect

from engine.ui import widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Tooltip
from scenes.core.choices import AnyChoices, hotspot

T = TypeVar("T", bound=Hashable)


class CardState(NamedTuple):
    pointed: bool
    lit: bool
    """Pressing the card leads somewhere."""


def slots(area: FRect, cards: Sequence[T], widest: float, gap: float) -> dict[T, FRect]:
    """Each card's place, in a centred row. The cards narrow until they fit the area."""
    if not cards:
        return {}
    row = area.inflate(min((widest + gap) * len(cards) - gap - area.w, 0), 0)
    return dict(zip(cards, widgets.columns(row, len(cards), gap), strict=True))


def add_card(
    ui: Frame,
    choices: AnyChoices | None,
    name: Hashable,
    slot: FRect,
    tooltip: Callable[[], Tooltip | None],
    number: int,
    idle: Callable[[], object] | None = None,
) -> CardState:
    """Add a card's hotspot to the frame. The key for its `number`, from 1 to 9, presses it too."""
    keys = (pygame.K_0 + number,) if number <= 9 else ()
    pointed = ui.add(hotspot(choices, name, slot, tooltip, idle=idle, keys=keys))
    return CardState(pointed, choices is not None and choices.lit(name))
