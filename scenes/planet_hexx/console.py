"""The strip above the hand: actions left, the die, what the held hex can do, and the piles."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import Spot, tip
from rules.core.events import plural
from rules.planet_hexx import events
from rules.planet_hexx.state import HexxView
from rules.planet_hexx.table import ACTIONS, HAND, Table
from scenes.planet_hexx import comic, faces
from scenes.planet_hexx.choices import Choices
from scenes.table.dice import draw_die
from scenes.table.parts import Showing

HEIGHT = 64
PILE_RADIUS = 28
_PIPS_WIDTH = 150
_PILES_WIDTH = 136


def deck(rect: FRect) -> Vector2:
    return Vector2(rect.right - 102, rect.centery)


def discards(rect: FRect) -> Vector2:
    return Vector2(rect.right - 40, rect.centery)


def draw(
    ui: Frame,
    rect: FRect,
    showing: Showing[HexxView],
    choices: Choices | None,
    browse: Callable[[], object],
) -> None:
    """`browse` spreads out the discards."""
    table = showing.counted.table
    middle = FRect(rect.x + _PIPS_WIDTH, rect.y + 5, 0, rect.h - 10)
    middle.w = rect.right - _PILES_WIDTH - middle.x
    buttons = choices.card_buttons() if choices else []
    words = "" if buttons else _words(showing, choices)
    flight = None if isinstance(showing.event, events.Rolled) else table.flight
    key = table.turn, table.active, table.first, len(table.deck), table.discards, words, flight
    ui.layer("console", rect, key, partial(_draw_panel, ui, rect, middle, table, words, browse))
    if buttons:
        width = min(ui.grown(190) * len(buttons), middle.w)
        widgets.button_row(ui, middle.inflate(width - middle.w, 0), *buttons)
    elif flight and flight.roll:
        left = middle.centerx - ui.measure(words, theme.BODY) / 2
        draw_die(ui, flight.roll, (left - 36, rect.centery), 38)


def _words(showing: Showing[HexxView], choices: Choices | None) -> str:
    table = showing.counted.table
    if table.flight and (table.flight.roll or table.flight.left > 0):
        rolling = isinstance(showing.event, events.Rolled)
        return "" if rolling else f"{plural(table.flight.left, 'hex', 'hexes')} of the Move left"
    return "Choose a hex to place, play, upload or refresh" if choices and choices.free else ""


def _draw_panel(
    ui: Frame, rect: FRect, middle: FRect, table: Table, words: str, browse: Callable[[], object]
) -> None:
    ui.panel(rect)
    ui.text(words, theme.BODY, middle.center, theme.MUTED, 0.5, middle.w)
    if table.first is not None:
        _draw_pips(ui, FRect(rect.x + 10, rect.y, _PIPS_WIDTH - 18, rect.h), table)
    radius = ui.px(PILE_RADIUS)
    for at in (deck(rect), discards(rect)):
        ui.stamp(faces.outline(radius, ui.skin.edge), at)
    if table.deck:
        ui.stamp(faces.back(radius), deck(rect))
    box = FRect(0, 0, 2 * PILE_RADIUS, rect.h)
    about = tip(f"{len(table.deck)} in the deck", f"You draw back up to {HAND} as your turn ends.")
    ui.add(Spot("deck", box.move_to(center=deck(rect)), tip=lambda: about, tab_stop=False))
    if table.discards:
        top, count = (
            table.discards[-1],
            tip(f"{len(table.discards)} in the discards", "Press to look through them."),
        )
        ui.stamp(faces.thumbnail(table.card(top), radius), discards(rect))
        box.center = discards(rect)
        ui.add(Spot(("pile", top), box, browse, lambda: count, (pygame.K_d,), tab_stop=False))


def _draw_pips(ui: Frame, rect: FRect, table: Table) -> None:
    left = table.turn.actions
    count = max(ACTIONS, left)
    for index in range(count):
        at = rect.x + 21 + index * (rect.w - 42) / (count - 1), rect.centery
        if index < left:
            ui.disc(at, 19, theme.SEATS[table.active], comic.INK, 3)
        else:
            ui.disc(at, 19, ui.skin.well, ui.skin.edge, 1.5)
        ui.icon("bolt", at, 24, comic.INK if index < left else ui.skin.edge)
    about = tip(
        f"{plural(left, 'action')} left",
        "Each is one of: place a map hex, move, upload, refresh, or play an event.",
    )
    ui.add(Spot("actions", rect, tip=lambda: about, tab_stop=False))
