"""The discards, spread out so that a player can look through them or take one."""

from collections.abc import Callable
from functools import partial
from math import ceil

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP, Button
from rules.core.hexes import ROOT_3
from rules.core.language import _
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import Card
from scenes.planet_hexx import faces, palette
from scenes.planet_hexx.choices import HexxChoices
from sprites import shapes

CLOSE = "close the discards"
_PITCH = Vector2(2.1, 1.85)
"""The distance from one hex to the next, in radii."""


def offer(ui: Frame, area: FRect, choices: HexxChoices) -> None:
    _spread(ui, area, choices.view, [action.target for action in choices.view.actions()], choices)


def show(ui: Frame, area: FRect, view: HexxView, close: Callable[[], object]) -> None:
    """Show each discarded design once, latest first. A press anywhere else closes them."""
    ui.add(Hotspot("beside the discards", ui.rect, close, focusable=False))
    ui.panel(area.inflate(40, 20), theme.faded(palette.INK, 200), shapes.CLEAR)
    row = widgets.row_height(ui)
    room = FRect(area.topleft, (area.w, area.h - row - 2 * GAP))
    tray = _spread(ui, room, view, [*dict.fromkeys(reversed(view.state.discards))], None)
    box = FRect(0, 0, ui.grown(200), row).move_to(midtop=(tray.centerx, tray.bottom + 2 * GAP))
    widgets.button(ui, box, Button(_("Close"), close, pygame.K_ESCAPE, name=CLOSE))


def _spread(
    ui: Frame, area: FRect, view: HexxView, cards: list[int], choices: HexxChoices | None
) -> FRect:
    name = "salvage" if choices else "discard"
    needs = view.state.players[view.seat].needs if view.seat >= 0 else []
    for radius in range(90, 10, -6):
        rows = ceil(len(cards) / (area.w // (_PITCH.x * radius)))
        across = ceil(len(cards) / rows)
        size = _PITCH.elementwise() * Vector2(across, rows) * radius
        if size.y <= area.h:
            break
    tray = FRect((0, 0), size).move_to(center=area.center)

    def paint() -> None:
        ui.panel(tray.inflate(20, 20), ui.skin.solid, palette.YELLOW, 16, 2)
        for index, card in enumerate(cards):
            row, column = divmod(index, across)
            at = _PITCH.elementwise() * Vector2(column + 0.5, row + 0.5) * radius + tray.topleft
            box = FRect(0, 0, 2 * radius, ROOT_3 * radius).move_to(center=at)
            press = partial(choices.press, (name, card)) if choices else None
            if ui.add(Hotspot((name, card), box, press, previews=True)):
                rim = palette.YELLOW if press else theme.WHITE
                ui.stamp(shapes.hexagon(ui.px(radius * 1.06), rim), at)
            design = view.state.card(card)
            _draw_hex(ui, design, at, radius, fits=design.type in needs)

    ui.add(Hotspot(("tray", name), tray, focusable=False))
    ui.layer(("tray", name), tray.inflate(22, 22), (cards, needs, choices), paint)
    return tray


def _draw_hex(ui: Frame, design: Card, at: Vector2, radius: float, *, fits: bool) -> None:
    faces.draw(ui, design, at, radius)
    if fits:
        tick = at + Vector2(-0.66, -0.1) * radius
        ui.disc(tick, radius * 0.2, theme.GOOD, palette.INK, 3)
        ui.icon("tick", tick, radius * 0.22, palette.INK)
