"""The strip under the mission file: the actions left, the die, the deck and the discards."""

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
from scenes.core.game_table import Aside
from scenes.core.render_state import RenderState
from scenes.planet_hexx import faces, palette

PILE_RADIUS = 28
HEIGHT = 68
_COUNT = theme.LABEL._replace(growth=0)
_PIPS_WIDTH = 150
_ACTIONS = {
    "planet_hexx/mark-planet.png": N_("Place a map hex"),
    "common/die-5.png": N_("Roll and fly"),
    "planet_hexx/file.png": N_("Upload, for {upload_cost} data").fill(upload_cost=UPLOAD_COST),
    "planet_hexx/mark-alien.png": N_("Play an event"),
    "planet_hexx/mark-space.png": N_("Refresh a hex"),
}
AID = Aside(N_("EACH BOLT IS ONE ACTION"), [(text, "") for text in _ACTIONS.values()], [*_ACTIONS])


def deck(strip: FRect) -> Vector2:
    return discards(strip) - (66, 0)


def discards(strip: FRect) -> Vector2:
    return Vector2(strip.midright) - (48, 3)


def draw(
    ui: Frame, rect: FRect, render: RenderState[HexxView], browse: Callable[[], object]
) -> None:
    """`browse` spreads out the discards."""
    state, rolling = render.counted.state, isinstance(render.event, events.Rolled)
    roll = state.flight.roll if state.flight and not rolling else 0
    key = state.turn.actions, state.active, state.first, len(state.deck), state.discards, roll

    def paint() -> None:
        ui.plate(rect)
        ui.add(Hotspot("console", rect, focusable=False))
        pips = FRect(rect.x + 16, rect.y, _PIPS_WIDTH, rect.h - 2)
        if state.first is not None:
            _draw_pips(ui, pips, state)
        if roll:
            draw_die(ui, roll, ((pips.right + deck(rect).x - PILE_RADIUS) / 2, pips.centery), 40)
        _draw_piles(ui, rect, state, browse)

    ui.layer("console", rect, key, paint)


def _draw_piles(ui: Frame, strip: FRect, state: GameState, browse: Callable[[], object]) -> None:
    radius, box = ui.px(PILE_RADIUS), FRect(0, 0, 2 * PILE_RADIUS, HEIGHT)
    for at in (deck(strip), discards(strip)):
        ui.stamp(faces.outline(radius, ui.skin.edge), at)
    if state.deck:
        ui.stamp(faces.back(radius), deck(strip))
    about = tooltip(
        _("{count} in the deck").format(count=len(state.deck)),
        _("You draw back up to {hand} as your turn ends.").format(hand=HAND),
    )
    ui.add(Hotspot("deck", box.move_to(center=deck(strip)), tooltip=lambda: about, tab_stop=False))
    if state.discards:
        top, box.center = state.discards[-1], discards(strip)
        count = tooltip(
            _("{count} in the discards").format(count=len(state.discards)),
            _("Press to look through them."),
        )
        ui.stamp(faces.thumbnail(state.card(top), radius), box.center)
        ui.add(Hotspot(("pile", top), box, browse, lambda: count, (pygame.K_d,), tab_stop=False))
    for at, pile in ((deck(strip), state.deck), (discards(strip), state.discards)):
        tag = FRect(0, 0, ui.measure(str(len(pile)), _COUNT) + 14, 22)
        tag.center = at.x, at.y + 19
        ui.panel(tag, ui.skin.solid, ui.skin.edge, 11)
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
        ui.icon("bolt", at, 24, palette.INK, 1 if index < left else 0.25)
    about = tooltip(
        ngettext("{count} action left", "{count} actions left", left).format(count=left),
        _("Each is one of: place a map hex, move, upload, refresh, or play an event."),
    )
    ui.add(Hotspot("actions", rect, tooltip=lambda: about, tab_stop=False))
