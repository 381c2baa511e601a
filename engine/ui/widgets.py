"""Buttons, choosers and switches. Each works by mouse, touch and keyboard."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect

from engine.ui import theme
from engine.ui.controls import Device
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from engine.ui.keys import ENTER
from engine.ui.theme import Style
from rules.core.language import N_, _
from sprites.shapes import CLEAR, Colour

T = TypeVar("T", bound=Hashable)
GAP = 12
_KEY = theme.SMALL._replace(size=16, growth=0.6)
_KEY_NAMES = {
    pygame.K_RETURN: N_("Enter", "a key"),
    pygame.K_ESCAPE: N_("Esc", "a key"),
    pygame.K_F1: "F1",
}


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    press: Callable[[], object]
    key: int | None = None
    main: bool = False
    """It is the screen's default button, which stands out and is pressed by Enter."""
    dimmed: bool = False
    """It looks disabled, but can still be pressed so that the player is told why."""
    lit: bool = False
    tooltip: Tooltip | None = None
    name: Hashable = None
    previews: bool = False
    """On a touch screen, the first tap shows its tooltip and the second presses it."""
    icon: str = ""
    quiet: bool = False
    """It has no background until it has the focus."""
    holds: bool = False
    """It works for as long as it is held down."""


def row_height(ui: Frame) -> float:
    return ui.grown(56, 0.4)


def columns(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / count
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def cells(rect: FRect, count: int, gap: float = GAP) -> list[FRect]:
    """Divide a wide rectangle into columns, or a tall one into rows."""
    if rect.h < rect.w / 2:
        return columns(rect, count, gap)
    gap = min(gap, 2)
    height = (rect.h - gap * (count - 1)) / count
    return [FRect(rect.x, rect.y + i * (height + gap), rect.w, height) for i in range(count)]


def focus_ring(ui: Frame, rect: FRect, radius: float = 12) -> None:
    if ui.by_keys:
        ring = theme.INK if ui.skin.paper else theme.WHITE
        ui.panel(rect.inflate(10, 10), CLEAR, ring, radius + 5, 2.5)


def button(ui: Frame, rect: FRect, spec: Button, style: Style = theme.BUTTON) -> None:
    keys = (*(ENTER if spec.main else ()), *([] if spec.key is None else [spec.key]))
    name = spec.name or spec.label
    hotspot = Hotspot(name, rect, spec.press, lambda: spec.tooltip, keys, previews=spec.previews)
    hotspot.holds = spec.holds
    pointed = ui.add(hotspot)
    if pointed and ui.controls.holding:
        rect = rect.move(0, 2)
    fill, edge, ink, hint = ui.skin.raised, ui.skin.edge, theme.TEXT, theme.MUTED
    if spec.dimmed:
        fill, ink, hint = ui.skin.solid, theme.FAINT, theme.FAINT
    elif spec.main:
        fill, edge, ink, hint = ui.skin.main, ui.skin.main, theme.INK, (74, 54, 12)
        ui.halo(rect, theme.GOLD, 16, 0.55 if pointed else 0.3)
    elif spec.lit:
        fill, edge, ink = ui.skin.raised, theme.GOLD, theme.GOLD
    if pointed and not spec.dimmed:
        fill, edge = theme.mix(fill, theme.WHITE, 0.13), theme.mix(edge, theme.WHITE, 0.35)
    if spec.dimmed and ui.skin.button:
        ui.button_face(rect, ui.skin.well, theme.mix(edge, ui.skin.well, 0.6))
    elif spec.dimmed:
        ui.panel(rect, fill, edge, 12)
    elif pointed or not spec.quiet:
        ui.button_face(rect, fill, edge)
    if pointed:
        focus_ring(ui, rect)
    _label(ui, rect, spec, style, _key_name(ui, spec, keys, pointed), ink, hint)


def _label(
    ui: Frame, rect: FRect, spec: Button, style: Style, key: str, ink: Colour, hint: Colour
) -> None:
    """Centre the label in the button, or in the space beside the key cap if they would overlap."""
    icon_size = ui.grown(style.size, style.growth) * bool(spec.icon)
    indent, room = icon_size * (1.45 if spec.label else 1), rect.w - 20
    width = ui.measure(spec.label, style)
    if spec.label and width + indent > room:
        icon_size = indent = 0
    width = min(width + indent, room)
    x = rect.centerx - width / 2
    if key:
        cap = FRect(0, 0, ui.measure(key, _KEY) + 12, ui.line_height(_KEY) + 4)
        cap.midright = rect.right - 10, rect.centery
        if (last := cap.x - 7 - width) >= rect.x + 12:
            x = x if x + 10 <= last else min((rect.x + cap.x - width) / 2 + 2, last)
            ui.panel(cap, CLEAR, theme.faded(hint, 110), 6)
            ui.text(key, _KEY, cap.center, hint, align=0.5)
    if icon_size:
        ui.icon(spec.icon, (x + icon_size / 2, rect.centery + 1), icon_size, ink)
    ui.text(spec.label, style, (x + indent, rect.centery), ink, room=room - indent)


def _key_name(ui: Frame, spec: Button, keys: tuple[int, ...], pointed: bool) -> str:
    if not keys or ui.controls.device is Device.TOUCH:
        return ""
    if spec.main and ui.by_keys and ui.controls.focus is not None and not pointed:
        return ""  # Enter would press the focused hotspot instead.
    return _KEY_NAMES.get(keys[0]) or chr(keys[0]).upper()


def button_row(ui: Frame, rect: FRect, *specs: Button) -> None:
    for box, spec in zip(cells(rect, len(specs)), specs, strict=True):
        button(ui, box, spec)


def chooser(
    ui: Frame,
    rect: FRect,
    name: Hashable,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    notes: Mapping[T, str] | None = None,
) -> None:
    """Draw a row of choices, with the chosen one highlighted. The `notes` are their tooltips."""
    ui.panel(rect, ui.skin.well, ui.skin.edge, 12)
    inner = rect.inflate(-8, -8 if rect.h < rect.w / 2 else 0)
    boxes = dict(zip(labels, cells(inner, len(labels), 2), strict=True))
    if chosen in boxes:
        knob = boxes[chosen].copy()
        knob.x = rect.x + ui.tween((name, "knob"), knob.x - rect.x, 22)
        ui.panel(knob, ui.skin.raised, ui.skin.ink(theme.GOLD), 9, 2)
    for value, cell in boxes.items():
        about = partial(tooltip, labels[value], notes[value]) if notes else None
        pointed = ui.add(Hotspot((name, value), cell.inflate(2, 8), partial(choose, value), about))
        ink = theme.GOLD if value == chosen else theme.TEXT if pointed else theme.MUTED
        ui.text(labels[value], theme.STRONG, cell.center, ink, align=0.5, room=cell.w - 8)
        if pointed:
            focus_ring(ui, cell, 9)


def switch(
    ui: Frame, rect: FRect, name: Hashable, on: bool, change: Callable[[bool], object]
) -> None:
    """Draw an on/off switch at the right of `rect`, with its state in words beside it."""
    track = FRect(0, 0, 84, 44).move_to(midright=rect.midright)
    hit_area = FRect(0, 0, min(ui.grown(170), rect.w), rect.h).move_to(midright=rect.midright)
    pointed = ui.add(Hotspot(name, hit_area, partial(change, not on)))
    edge = theme.WHITE if pointed else theme.GOLD if on else theme.FAINT
    ui.panel(track, theme.GOLD if on else ui.skin.well, ui.skin.ink(edge), 22, 1.5)
    knob = track.x + 22 + 40 * ui.tween((name, "knob"), on, 22), track.centery
    ui.disc(knob, 16, theme.INK if on else ui.skin.ink(theme.MUTED))
    at = track.x - 14, track.centery
    ui.text(_("On") if on else _("Off"), theme.STRONG, at, theme.GOLD if on else theme.MUTED, 1)
    if pointed:
        focus_ring(ui, track, 22)
