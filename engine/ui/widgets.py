"""Buttons and fields. Each works by mouse, touch and keyboard, and follows the text size."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from engine.ui import theme
from engine.ui.controls import ENTER, Device, Typing
from engine.ui.frame import Frame
from engine.ui.spots import Spot, Tip
from sprites.shapes import CLEAR

T = TypeVar("T", bound=Hashable)
GAP = 12
_KEY_NAMES = {pygame.K_RETURN: "Enter", pygame.K_ESCAPE: "Esc", pygame.K_F1: "F1"}


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    press: Callable[[], object]
    key: int | None = None
    main: bool = False
    """The one gold button of a screen. Enter presses it."""
    dimmed: bool = False
    """It is not allowed now. It still takes a press, to say why."""
    lit: bool = False
    tip: Tip | None = None
    name: Hashable = None
    previews: bool = False
    """On touch, the first tap shows its tip and the second presses it."""


def row_height(ui: Frame) -> float:
    return ui.grown(56, 0.4)


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def focus_ring(ui: Frame, rect: FRect, radius: float = 12) -> None:
    if ui.by_keys:
        ui.panel(rect.inflate(10, 10), CLEAR, theme.WHITE, radius + 5, 2.5)


def button(ui: Frame, rect: FRect, spec: Button) -> None:
    keys = (*(ENTER if spec.main else ()), *([] if spec.key is None else [spec.key]))
    name = spec.name or spec.label
    pointed = ui.add(Spot(name, rect, spec.press, lambda: spec.tip, keys, previews=spec.previews))
    if pointed and ui.controls.holding:
        rect = rect.move(0, 2)
    fill, edge, ink, hint = ui.skin.raised, ui.skin.edge, theme.TEXT, theme.MUTED
    if spec.dimmed:
        fill, ink, hint = ui.skin.solid, theme.FAINT, theme.FAINT
    elif spec.main:
        fill, edge, ink, hint = theme.GOLD, theme.GOLD, theme.INK, (74, 54, 12)
        ui.halo(rect, theme.GOLD, 16, 0.55 if pointed else 0.3)
    elif spec.lit:
        fill, edge, ink = ui.skin.raised, theme.GOLD, theme.GOLD
    if pointed and not spec.dimmed:
        fill, edge = theme.mix(fill, theme.WHITE, 0.13), theme.mix(edge, theme.WHITE, 0.35)
    ui.panel(rect, fill, edge, 12)
    if pointed:
        focus_ring(ui, rect)

    room, key = rect.w - 32, _key_name(ui, spec, keys, pointed)
    if key and ui.measure(spec.label, theme.BUTTON) + ui.measure(key, theme.SMALL) + 10 <= room:
        ui.text(key, theme.SMALL, (rect.right - 16, rect.centery), hint, align=1)
        ui.text(spec.label, theme.BUTTON, (rect.x + 18, rect.centery), ink)
    else:
        ui.text(spec.label, theme.BUTTON, rect.center, ink, align=0.5, room=room + 12)


def _key_name(ui: Frame, spec: Button, keys: tuple[int, ...], pointed: bool) -> str:
    if not keys or ui.controls.device is Device.TOUCH:
        return ""
    if spec.main and ui.by_keys and ui.controls.focus is not None and not pointed:
        return ""  # Enter belongs to whatever has the focus
    return _KEY_NAMES.get(keys[0]) or chr(keys[0]).upper()


def button_row(ui: Frame, rect: FRect, *specs: Button) -> None:
    for box, spec in zip(columns(rect, len(specs)), specs, strict=True):
        button(ui, box, spec)


def chooser(
    ui: Frame,
    rect: FRect,
    name: Hashable,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """A row of choices of which one is lit."""
    ui.panel(rect, ui.skin.well, ui.skin.edge, 12)
    cells = dict(zip(labels, columns(rect.inflate(-8, -8), len(labels), 2), strict=True))
    if chosen in cells:
        knob = cells[chosen].copy()
        knob.x = rect.x + ui.glide((name, "knob"), knob.x - rect.x, 22)
        ui.panel(knob, ui.skin.raised, theme.GOLD, 9, 2)
    for value, cell in cells.items():
        pointed = ui.add(Spot((name, value), cell.inflate(2, 8), partial(choose, value)))
        ink = theme.GOLD if value == chosen else theme.TEXT if pointed else theme.MUTED
        ui.text(labels[value], theme.STRONG, cell.center, ink, align=0.5, room=cell.w - 8)
        if pointed:
            focus_ring(ui, cell, 9)


def switch(
    ui: Frame, rect: FRect, name: Hashable, on: bool, turn: Callable[[bool], object]
) -> None:
    chooser(ui, rect, name, {False: "Off", True: "On"}, on, turn)


def text_field(
    ui: Frame, rect: FRect, name: Hashable, text: str, change: Callable[[str], object]
) -> None:
    """`change` may tidy what was typed: the field goes on from the `text` it is next given."""
    controls = ui.controls

    def begin() -> None:
        controls.typing = Typing(name, text, change, on_screen=not ui.by_keys)

    pointed = ui.add(Spot(name, rect, begin))
    typing = controls.typing if controls.typing and controls.typing.name == name else None
    edge = theme.GOLD if typing else theme.MUTED if pointed else ui.skin.edge
    ui.panel(rect, ui.skin.well, edge, 12)
    room, height = rect.w - 36, ui.line_height(theme.STRONG)
    width = min(ui.measure(text, theme.STRONG), room)
    if typing:
        typing.text = text
        box = FRect(rect.x + 14, rect.centery - height / 2, width + 4, height)
        if typing.selected:
            ui.panel(box, (52, 84, 150), CLEAR, 4)
        elif ui.pulse(6) >= 0.3:
            ui.panel(FRect(box.right, box.y, 2, height), theme.GOLD, CLEAR, 1)
    elif pointed:
        focus_ring(ui, rect)
    ui.text(text, theme.STRONG, (rect.x + 16, rect.centery), room=room)
