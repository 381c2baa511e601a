"""The row of nine characters, which shows the viewer's hand and then the countdown."""

from collections.abc import Callable, Iterable
from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip
from engine.ui.tween import span
from rules.core.events import NOBODY
from rules.core.language import _
from rules.red_planet import events
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.state import HIDDEN, Phase
from scenes.core import card_row
from scenes.red_planet import cards, tooltips
from scenes.red_planet.context import DrawContext
from scenes.red_planet.palette import SEPIA, SOOT
from sprites.shapes import CLEAR, Colour

_GAP = 7
_WIDEST = 144
_LIFT = 14
_LAID_HERE = (
    events.CardScored,
    events.MonopolyScored,
    events.DiscoveryRevealed,
    events.DiscoveryScored,
)
"""These events lay a card in place of the row."""
TURNED = 0.22
"""By this share of its animation, a called character has turned face up."""


def slots(area: FRect) -> dict[Character, FRect]:
    return card_row.slots(area, CHARACTERS, _WIDEST, _GAP)


def prepare(ctx: DrawContext) -> None:
    for character, slot in slots(ctx.places.layout.hand).items():
        cards.back(ctx.ui, slot.size, f"{character:d}")
        for dim in (False, True):
            cards.face(ctx.ui, ctx.render.view.state.board, character, slot.size, dim=dim)


def draw(ctx: DrawContext) -> None:
    view = ctx.render.view
    event = ctx.render.event
    if isinstance(event, _LAID_HERE) or (isinstance(event, events.Peeked) and event.card != HIDDEN):
        return
    if ctx.choices and not view.masked and view.state.players[view.seat].offered:
        _draw_offer(ctx)
        return
    row = slots(ctx.places.layout.hand)
    _add_row(ctx.ui, "characters", row.values())
    for character, slot in row.items():
        _draw_character(ctx, character, slot)


def _add_row(ui: Frame, name: str, slots: Iterable[FRect]) -> None:
    """Add a hotspot around a whole row, for lessons to frame."""
    first, *rest = slots
    ui.add(Hotspot(name, first.unionall(rest), focusable=False))


def _aside(ui: Frame, about: Callable[[], Tooltip]) -> Callable[[], Tooltip]:
    """Put a card's tooltip over the column, clear of the ships and zones being weighed."""
    edge = FRect(ui.rect.right, ui.rect.h * 0.81, 1, 1)
    return lambda: about()._replace(beside=edge)


def _draw_character(ctx: DrawContext, character: Character, slot: FRect) -> None:
    ui, render, target = ctx.ui, ctx.render, ("character", int(character))
    view, state = render.view, render.view.state
    about = _aside(ui, partial(tooltips.character_tooltip, state, ctx.render.voice, character))
    pointed, lit = card_row.add_card(ui, ctx.choices, target, slot, about, character)
    players = [seat for seat in state.clockwise() if state.players[seat].revealed is character]
    me = None if view.viewer == NOBODY else state.players[view.viewer]
    mine = me is not None and me.chosen is character
    called = state.called is character and bool(players)
    raised = called or (mine and state.phase is Phase.CHOOSING) or (pointed and lit)
    rect = slot.move(0, -ui.tween(("character rise", character), _LIFT * raised, 20))

    before, after = (_side(ctx, v, character, slot) for v in (render.before, view))
    share = TURNED if isinstance(render.event, events.NumberCalled) and render.event.seats else 0.6
    turned = 1 if before is after else span(render.t, 0, share)
    if isinstance(render.event, events.Recovered):
        turned = span(render.t * 14, 9 - character, 14 - character) if before is not after else 1
    if (lit or raised) and turned == 1:
        ui.halo(rect, theme.GOLD, 12, 0.95 if raised else 0.3 + 0.3 * ui.pulse())
    cards.draw_turning(ui, (before, after), Vector2(rect.center), turned)
    if state.phase in (Phase.COUNTDOWN, Phase.LANDING) and turned == 1:
        _draw_players(ctx, rect, players)
    if mine and not players:
        _draw_tag(ui, rect, _("Yours"), theme.SEATS[view.seat], SOOT)
    if state.phase is Phase.CHOOSING and me and character not in me.hand:
        _draw_tag(ui, rect, _("Spent"), SOOT, SEPIA)
    if pointed:
        widgets.focus_ring(ui, rect)


def _draw_tag(ui: Frame, card: FRect, text: str, fill: Colour, ink: Colour) -> None:
    tag = FRect(card.x + 5, cards.portrait_box(ui, card).bottom - 28, card.w - 10, 26)
    ui.panel(tag, fill, SOOT, 13, 1.5)
    ui.text(text, theme.LABEL, tag.center, ink, 0.5, tag.w - 8)


def _side(
    ctx: DrawContext, view: RedPlanetView, character: Character, slot: FRect
) -> pygame.Surface:
    """Face down until its number is called, and dim if it is spent or nobody played it."""
    state = view.state
    me = None if view.viewer == NOBODY else state.players[view.viewer]
    face = partial(cards.face, ctx.ui, state.board, character, slot.size)
    if state.phase not in (Phase.COUNTDOWN, Phase.LANDING):
        return face(dim=bool(me and character not in me.hand))
    if state.called and character < state.called and not (me and me.chosen is character):
        return cards.back(ctx.ui, slot.size, f"{character:d}")
    played = any(player.chosen is character for player in state.players)
    return face(dim=not played)


def _draw_players(ctx: DrawContext, card: FRect, players: list[int]) -> None:
    ui, step = ctx.ui, min(36, (card.w - 34) / max(len(players) - 1, 1))
    for index, seat in enumerate(players):
        x = card.centerx + (index - (len(players) - 1) / 2) * step
        at = x, cards.portrait_box(ui, card).bottom - 15
        acting = seat == ctx.render.view.state.acting
        ui.disc(at, 19, theme.WHITE if acting else SOOT)
        ui.badge(seat, at, 16)


def _draw_offer(ctx: DrawContext) -> None:
    ui, view, area = ctx.ui, ctx.render.view, ctx.places.layout.hand
    row = card_row.slots(area, view.state.players[view.seat].offered, ui.grown(560) - 9, 18)
    _add_row(ui, "offer", row.values())
    for number, (card, slot) in enumerate(row.items(), 1):
        target, wide_card = ("event", card), view.state.board.cards[card]
        about = _aside(ui, partial(tooltips.event_tooltip, view.state, view.seat, card))
        pointed, lit = card_row.add_card(ui, ctx.choices, target, slot, about, number)
        pointed = pointed and lit  # A discovery that is being placed is only there to be read.
        rect = slot.move(0, -ui.tween(target, 8 * pointed, 14, start=-slot.h))
        ui.halo(rect, theme.GOLD, 14, 0.95 if pointed else lit * (0.3 + 0.3 * ui.pulse()))
        ui.stamp(cards.wide_card(ui, cards.event_card(wide_card), slot.size), rect.center)
        if pointed:
            ui.panel(rect, CLEAR, theme.WHITE, 14, 2.5)
