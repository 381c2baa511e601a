"""The viewer's hand. Copies of a card share a place, so that each stays wide enough to read."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip
from rules.core.events import NOBODY
from rules.helios.actions import Action, Verb
from rules.helios.cards import Card, kinds
from rules.helios.contract import HeliosView
from rules.helios.forecast import grown
from rules.helios.state import Phase, Player
from scenes.core.render_state import RenderState
from scenes.helios import cards, words
from scenes.helios.choices import Choices
from sprites.shapes import CLEAR

_GAP = 6
_LIFT = 16
_VEIL = (6, 8, 20, 115)


def slots(ui: Frame, area: FRect, view: HeliosView) -> dict[Card, FRect]:
    """Where each kind of card in the viewer's hand lies."""
    held = [] if view.seat == NOBODY else kinds(view.state.players[view.seat].hand)
    if not held:
        return {}
    width = min(ui.grown(cards.WIDTH, 0.6), (area.w + _GAP) / len(held) - _GAP)
    row = area.inflate((width + _GAP) * len(held) - _GAP - area.w, 0)
    return dict(zip(held, widgets.columns(row, len(held), _GAP), strict=True))


def draw(ui: Frame, area: FRect, render: RenderState[HeliosView], choices: Choices | None) -> None:
    view = render.view
    if view.seat != NOBODY:
        state = view.state
        held = view.seat, state.players[view.seat], state.phase, state.stack
        key = held, choices, choices and choices.face_down
        ui.layer("hand", area.inflate(60, 100), key, partial(_draw_cards, ui, area, view, choices))


def _draw_cards(ui: Frame, area: FRect, view: HeliosView, choices: Choices | None) -> None:
    planning, player = view.state.phase is Phase.PLANNING, _holder(view)
    for index, (card, slot) in enumerate(slots(ui, area, view).items()):
        playable = choices is not None and choices.for_card(card) in choices.legal
        wanted = playable or bool(choices and choices.for_card(card).verb is Verb.RETREAT)
        spot = Hotspot(
            ("card", card),
            slot,
            partial(choices.take, choices.for_card(card)) if choices else None,
            partial(_tooltip, view, card, choices),
            keys=(pygame.K_1 + index,),
            previews=True,
            tab_stop=playable,
        )
        pointed = ui.add(spot)
        rise = ui.tween(("card rise", card), _LIFT * pointed, 20, start=-slot.h)
        rect = slot.move_to(centerx=ui.tween(("card x", card), slot.centerx), y=slot.y - rise)
        face = cards.face(ui, card, slot.size, player)
        copies = player.hand.count(card)
        if playable and choices and (pointed or not _is_jettison(choices, card)):
            ui.halo(rect, words.CARDS[card].colour, 14, 0.9 if pointed else 0.55)
        if copies > 1:
            edge = words.CARDS[card].colour
            ui.panel(rect.move(0, -7).inflate(-14, 0), theme.SOLID, edge, 12, 1.5)
        ui.stamp(face, rect.center)
        # While the stack runs the hand steps back, until one of its cards is wanted.
        if card is Card.DAMAGE if planning else not (wanted or pointed):
            ui.panel(rect, _VEIL, CLEAR, 14)
        _draw_marks(ui, rect, card, copies, choices)
        if pointed:
            widgets.focus_ring(ui, rect, 14)


def _holder(view: HeliosView) -> Player:
    """While planning, a card is shown as it will be once the stack has run as far as it."""
    return grown(view) if view.state.phase is Phase.PLANNING else view.state.players[view.seat]


def _is_jettison(choices: Choices, card: Card) -> bool:
    """Any card may be jettisoned, but only Damage should beckon."""
    return choices.for_card(card).verb is Verb.JETTISON and card is not Card.DAMAGE


def _draw_marks(ui: Frame, rect: FRect, card: Card, copies: int, choices: Choices | None) -> None:
    corner = Vector2(rect.right - 24, rect.y + 24)
    if copies > 1:
        ui.disc(corner, 17, theme.faded(theme.INK, 230), theme.TEXT, 1.5)
        ui.text(f"×{copies}", theme.LABEL, corner, align=0.5, room=30)
    if choices is None:
        return
    corner.x = rect.x + 24
    if (outlook := choices.outlooks.get(card)) and outlook.warning:
        ui.disc(corner, 17, theme.faded(theme.INK, 230))
        ui.icon("warning", corner - (0, 1), 21, theme.WARNING)
    if choices.face_down and outlook:
        ui.panel(rect, (150, 90, 255, 40), words.CARDS[Card.RUSE].colour, 14, 3)


def _tooltip(view: HeliosView, card: Card, choices: Choices | None) -> Tooltip:
    outlook = choices.outlooks.get(card) if choices else None
    about = cards.card_tip(card, _holder(view), outlook)
    if choices and Action(Verb.JETTISON, card) in choices.legal:
        result = "It stops costing you 1 VP." if card is Card.DAMAGE else "It never comes back."
        lines = [(result, theme.GOOD if card is Card.DAMAGE else theme.WARNING), *about.lines]
        return Tooltip(f"Jettison {card.title}: +1 movement", lines, theme.GOLD)
    return about
