"""The row of nine characters. It is the viewer's hand, and then it is the countdown."""

from collections.abc import Iterable
from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.tween import span
from rules.core.events import NOBODY, Event
from rules.red_planet import events
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.state import Phase
from scenes.core import card_row
from scenes.red_planet import cards, tooltips, words
from scenes.red_planet.moment import Moment
from sprites.shapes import CLEAR, Colour

_GAP = 7
_WIDEST = 140
_LIFT = 14
TURNED = 0.22
"""A character that is called has turned face up by this point, and is then held up."""


def slots(area: FRect) -> dict[Character, FRect]:
    return card_row.slots(area, CHARACTERS, _WIDEST, _GAP)


def prepare(now: Moment) -> None:
    for character, slot in slots(now.places.layout.hand).items():
        cards.back(now.ui, slot.size, f"{character:d}")
        for dim in (False, True):
            cards.face(now.ui, character, slot.size, dim=dim)


def draw(now: Moment) -> None:
    view = now.render.view
    if isinstance(now.render.event, events.CardScored | events.MonopolyScored):
        return  # The card that is scored lies here.
    if now.choices and view.state.players[view.seat].offered:
        _draw_offer(now)
        return
    row = slots(now.places.layout.hand)
    _add_row(now.ui, "characters", row.values())
    for character, slot in row.items():
        _draw_character(now, character, slot)


def _add_row(ui: Frame, name: str, slots: Iterable[FRect]) -> None:
    """Add a hotspot around a whole row, for lessons to frame."""
    first, *rest = slots
    ui.add(Hotspot(name, first.unionall(rest), focusable=False))


def _draw_character(now: Moment, character: Character, slot: FRect) -> None:
    ui, render, target = now.ui, now.render, ("character", int(character))
    view, state = render.view, render.view.state
    about = partial(tooltips.character_tip, state, render.voice, character)
    pointed, lit = card_row.add_card(ui, now.choices, target, slot, about, character)
    players = [seat for seat in state.clockwise() if state.players[seat].revealed is character]
    me = None if view.seat == NOBODY else state.players[view.seat]
    mine = me is not None and me.chosen is character
    called = state.called is character and bool(players)
    raised = called or (mine and state.phase is Phase.CHOOSING) or (pointed and lit)
    rect = slot.move(0, -ui.tween(("character rise", character), _LIFT * raised, 20))

    before, after = (_side(now, v, character, slot) for v in (render.before, view))
    turned = 1 if before is after else span(render.t, 0, _turning(render.event))
    if isinstance(render.event, events.Recovered):
        turned = span(render.t * 14, 9 - character, 14 - character) if before is not after else 1
    if (lit or raised) and turned == 1:
        ui.halo(rect, theme.GOLD, 12, 0.95 if raised else 0.3 + 0.3 * ui.pulse())
    cards.draw_turning(ui, (before, after), Vector2(rect.center), turned)
    if state.phase in (Phase.COUNTDOWN, Phase.LANDING) and turned == 1:
        _draw_players(now, rect, players)
    if mine and not players:
        _draw_tag(ui, rect, "Yours", theme.SEATS[view.seat], words.SOOT)
    if state.phase is Phase.CHOOSING and me and character not in me.hand:
        _draw_tag(ui, rect, "Spent", words.SOOT, words.SEPIA)
    if pointed:
        widgets.focus_ring(ui, rect)


def _turning(event: Event | None) -> float:
    """The share of an event in which cards turn over."""
    return TURNED if isinstance(event, events.NumberCalled) and event.seats else 0.6


def _draw_tag(ui: Frame, card: FRect, text: str, fill: Colour, ink: Colour) -> None:
    tag = FRect(card.x + 5, cards.portrait_box(ui, card).bottom - 28, card.w - 10, 26)
    ui.panel(tag, fill, words.SOOT, 13, 1.5)
    ui.text(text, theme.LABEL, tag.center, ink, 0.5, 56)


def _side(now: Moment, view: RedPlanetView, character: Character, slot: FRect) -> pygame.Surface:
    """Face down until its number is called, and dim if it is spent or nobody played it."""
    state = view.state
    me = None if view.seat == NOBODY else state.players[view.seat]
    if state.phase not in (Phase.COUNTDOWN, Phase.LANDING):
        return cards.face(now.ui, character, slot.size, dim=bool(me and character not in me.hand))
    if state.called and character < state.called and not (me and me.chosen is character):
        return cards.back(now.ui, slot.size, f"{character:d}")
    played = any(player.chosen is character for player in state.players)
    return cards.face(now.ui, character, slot.size, dim=not played)


def _draw_players(now: Moment, card: FRect, players: list[int]) -> None:
    ui, step = now.ui, min(36, (card.w - 34) / max(len(players) - 1, 1))
    for index, seat in enumerate(players):
        x = card.centerx + (index - (len(players) - 1) / 2) * step
        at = x, cards.portrait_box(ui, card).bottom - 15
        acting = seat == now.render.view.state.acting
        ui.disc(at, 19, theme.WHITE if acting else words.SOOT)
        ui.badge(seat, at, 16)


def _draw_offer(now: Moment) -> None:
    ui, view, area = now.ui, now.render.view, now.places.layout.hand
    row = card_row.slots(area, view.state.players[view.seat].offered, ui.grown(560) - 9, 18)
    _add_row(ui, "offer", row.values())
    for number, (card, slot) in enumerate(row.items(), 1):
        target, leaflet = ("event", card), view.state.board.cards[card]
        about = partial(tooltips.event_tip, view.state, view.seat, card)
        pointed = card_row.add_card(ui, now.choices, target, slot, about, number).pointed
        rect = slot.move(0, -ui.tween(target, 8 * pointed, 14, start=-slot.h))
        ui.halo(rect, theme.GOLD, 14, 0.95 if pointed else 0.3 + 0.3 * ui.pulse())
        ui.stamp(cards.leaflet(ui, cards.event_leaflet(leaflet), slot.size), rect.center)
        if pointed:
            ui.panel(rect, CLEAR, theme.WHITE, 14, 2.5)
