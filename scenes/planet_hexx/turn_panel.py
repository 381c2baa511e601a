"""The panel beside the hand, which shows the actions left, the die, the deck and the discards."""

from collections.abc import Callable

import pygame
from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from rules.core.language import N_, _, ngettext
from rules.planet_hexx import events
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import UPLOAD_COST
from rules.planet_hexx.state import ACTIONS, HAND, GameState
from scenes.core.dice import draw_die
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.planet_hexx import faces, palette
from sprites import pictures

PILE_RADIUS = 28
_STRIP = 68
_COUNT = theme.LABEL._replace(growth=0)
_PIPS_WIDTH = 136
_ACTIONS = (
    ("planet_hexx/mark-planet.png", N_("Place a map hex")),
    ("common/die-5.png", N_("Roll and fly")),
    ("planet_hexx/file.png", N_("Upload, for {upload_cost} data").fill(upload_cost=UPLOAD_COST)),
    ("planet_hexx/mark-alien.png", N_("Play an event")),
    ("", N_("Refresh a hex")),
)
"""Each action's picture and name. With no picture, the back of a hex is drawn."""


def strip(layout: Layout) -> FRect:
    return FRect(layout.players.x, layout.players.bottom - _STRIP, layout.players.w, _STRIP)


def deck(layout: Layout) -> Vector2:
    return discards(layout) - (62, 0)


def discards(layout: Layout) -> Vector2:
    return Vector2(strip(layout).midright) - (40, 0)


def draw(
    ui: Frame, layout: Layout, render: RenderState[HexxView], browse: Callable[[], object]
) -> None:
    """The five actions are listed if the seats leave room. `browse` spreads out the discards."""
    state, rect = render.counted.state, strip(layout)
    listing = (len(_ACTIONS) + 1) * row_height(ui) + 8
    if rect.y - listing >= layout.seats[-1].bottom + 10:
        rect = FRect(rect.x, rect.y - listing, rect.w, rect.h + listing)
    rolling = isinstance(render.event, events.Rolled)
    roll = state.flight.roll if state.flight and not rolling else 0
    key = state.turn.actions, state.active, state.first, len(state.deck), state.discards, roll

    def paint() -> None:
        ui.panel(rect)
        ui.add(Hotspot("console", rect, focusable=False))
        foot = strip(layout)
        if rect.h > foot.h:
            _list_actions(ui, rect)
        pips = FRect(foot.x + 10, foot.y, _PIPS_WIDTH, foot.h)
        if state.first is not None:
            _draw_pips(ui, pips, state)
        if roll:
            draw_die(ui, roll, ((pips.right + deck(layout).x - PILE_RADIUS) / 2, foot.centery), 36)
        _draw_piles(ui, layout, state, browse)

    ui.layer("console", rect, key, paint)


def row_height(ui: Frame) -> float:
    return ui.line_height(theme.SMALL) + 3


def _list_actions(ui: Frame, rect: FRect) -> None:
    step, room = row_height(ui), rect.w - 36
    y = rect.y + 8 + step / 2
    ui.text(_("EACH BOLT IS ONE ACTION"), theme.LABEL, (rect.x + 18, y), theme.MUTED, room=room)
    for picture, words in _ACTIONS:
        y += step
        size = ui.px(33 if "die" in picture else 26)  # A die's picture has a wide margin.
        image = pictures.sprite(picture, size) if picture else faces.back(size // 2)
        ui.stamp(image, (rect.x + 31, y))
        ui.text(words, theme.SMALL, (rect.x + 54, y), room=room - 36)


def _draw_piles(ui: Frame, layout: Layout, state: GameState, browse: Callable[[], object]) -> None:
    radius, box = ui.px(PILE_RADIUS), FRect(0, 0, 2 * PILE_RADIUS, _STRIP)
    for at in (deck(layout), discards(layout)):
        ui.stamp(faces.outline(radius, ui.skin.edge), at)
    if state.deck:
        ui.stamp(faces.back(radius), deck(layout))
    about = tooltip(
        _("{count} in the deck").format(count=len(state.deck)),
        _("You draw back up to {hand} as your turn ends.").format(hand=HAND),
    )
    ui.add(Hotspot("deck", box.move_to(center=deck(layout)), tooltip=lambda: about, tab_stop=False))
    if state.discards:
        top, box.center = state.discards[-1], discards(layout)
        count = tooltip(
            _("{count} in the discards").format(count=len(state.discards)),
            _("Press to look through them."),
        )
        ui.stamp(faces.thumbnail(state.card(top), radius), box.center)
        ui.add(Hotspot(("pile", top), box, browse, lambda: count, (pygame.K_d,), tab_stop=False))
    for at, pile in ((deck(layout), state.deck), (discards(layout), state.discards)):
        tag = FRect(0, 0, ui.measure(str(len(pile)), _COUNT) + 14, 22)
        tag.center = at.x, at.y + 19
        ui.panel(tag, palette.INK, ui.skin.edge, 11)
        ui.text(str(len(pile)), _COUNT, tag.center, align=0.5)


def _draw_pips(ui: Frame, rect: FRect, state: GameState) -> None:
    left = state.turn.actions
    count = max(ACTIONS, left)
    for index in range(count):
        at = rect.x + 21 + index * (rect.w - 42) / (count - 1), rect.centery
        if index < left:
            ui.disc(at, 19, theme.SEATS[state.active], palette.INK, 3)
        else:
            ui.disc(at, 19, ui.skin.well, ui.skin.edge, 1.5)
        ui.icon("bolt", at, 24, palette.INK if index < left else ui.skin.edge)
    about = tooltip(
        ngettext("{count} action left", "{count} actions left", left).format(count=left),
        _("Each is one of: place a map hex, move, upload, refresh, or play an event."),
    )
    ui.add(Hotspot("actions", rect, tooltip=lambda: about, tab_stop=False))
