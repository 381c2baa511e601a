"""The panel beside the hand: the actions that are left and what they buy, the die and the piles."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.spots import Spot, tip
from rules.core.events import plural
from rules.planet_hexx import events
from rules.planet_hexx.cards import UPLOAD_COST
from rules.planet_hexx.state import HexxView
from rules.planet_hexx.table import ACTIONS, HAND, Table
from scenes.planet_hexx import comic, faces
from scenes.table.dice import draw_die
from scenes.table.layout import Layout
from scenes.table.parts import Showing
from sprites import pictures

PILE_RADIUS = 28
_STRIP = 68
_PIPS_WIDTH = 136
_ACTIONS = (
    ("planet_hexx/mark-planet.png", "Place a map hex"),
    ("common/die-5.png", "Roll and fly"),
    ("planet_hexx/file.png", f"Upload, for {UPLOAD_COST} data"),
    ("planet_hexx/mark-alien.png", "Play an event"),
    ("", "Refresh a hex"),
)
"""Each with its picture, or none for the back of a hex."""


def strip(layout: Layout) -> FRect:
    return FRect(layout.players.x, layout.players.bottom - _STRIP, layout.players.w, _STRIP)


def deck(layout: Layout) -> Vector2:
    return discards(layout) - (62, 0)


def discards(layout: Layout) -> Vector2:
    return Vector2(strip(layout).midright) - (40, 0)


def draw(
    ui: Frame, layout: Layout, showing: Showing[HexxView], browse: Callable[[], object]
) -> None:
    """The five actions are listed if the seats leave room. `browse` spreads out the discards."""
    table, rect = showing.counted.table, strip(layout)
    listing = (len(_ACTIONS) + 1) * _row(ui) + 8
    if rect.y - listing >= layout.seats[-1].bottom + 10:
        rect = FRect(rect.x, rect.y - listing, rect.w, rect.h + listing)
    rolling = isinstance(showing.event, events.Rolled)
    roll = table.flight.roll if table.flight and not rolling else 0
    key = table.turn.actions, table.active, table.first, len(table.deck), table.discards, roll
    ui.layer("console", rect, key, partial(_draw_panel, ui, layout, rect, table, roll, browse))


def _row(ui: Frame) -> float:
    return ui.line_height(theme.SMALL) + 3


def _draw_panel(
    ui: Frame, layout: Layout, rect: FRect, table: Table, roll: int, browse: Callable[[], object]
) -> None:
    ui.panel(rect)
    ui.add(Spot("console", rect, focusable=False))
    foot = strip(layout)
    if rect.h > foot.h:
        _list_actions(ui, rect)
    pips = FRect(foot.x + 10, foot.y, _PIPS_WIDTH, foot.h)
    if table.first is not None:
        _draw_pips(ui, pips, table)
    if roll:
        draw_die(ui, roll, ((pips.right + deck(layout).x - PILE_RADIUS) / 2, foot.centery), 36)
    _draw_piles(ui, layout, table, browse)


def _list_actions(ui: Frame, rect: FRect) -> None:
    step, room = _row(ui), rect.w - 36
    y = rect.y + 8 + step / 2
    ui.text("EACH BOLT IS ONE ACTION", theme.LABEL, (rect.x + 18, y), theme.MUTED, room=room)
    for picture, words in _ACTIONS:
        y += step
        size = ui.px(33 if "die" in picture else 26)  # a die's picture has room to turn in
        image = pictures.sprite(picture, size) if picture else faces.back(size // 2)
        ui.stamp(image, (rect.x + 31, y))
        ui.text(words, theme.SMALL, (rect.x + 54, y), room=room - 36)


def _draw_piles(ui: Frame, layout: Layout, table: Table, browse: Callable[[], object]) -> None:
    radius, box = ui.px(PILE_RADIUS), FRect(0, 0, 2 * PILE_RADIUS, _STRIP)
    for at in (deck(layout), discards(layout)):
        ui.stamp(faces.outline(radius, ui.skin.edge), at)
    if table.deck:
        ui.stamp(faces.back(radius), deck(layout))
    about = tip(f"{len(table.deck)} in the deck", f"You draw back up to {HAND} as your turn ends.")
    ui.add(Spot("deck", box.move_to(center=deck(layout)), tip=lambda: about, tab_stop=False))
    if table.discards:
        top, box.center = table.discards[-1], discards(layout)
        count = tip(f"{len(table.discards)} in the discards", "Press to look through them.")
        ui.stamp(faces.thumbnail(table.card(top), radius), box.center)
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
