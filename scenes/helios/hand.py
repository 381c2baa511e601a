"""The viewer's hand. Copies of a card share a place, so that each stays wide enough to read."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Tooltip
from rules.core.events import NOBODY
from rules.core.language import _
from rules.helios.actions import Action, Verb
from rules.helios.cards import Card, kinds
from rules.helios.contract import HeliosView
from rules.helios.flight import Fly
from rules.helios.queries import future_player
from rules.helios.state import Phase, Player
from scenes.core import card_row
from scenes.core.render_state import RenderState
from scenes.helios import cards, words
from scenes.helios.choices import HeliosChoices
from sprites.shapes import CLEAR

_GAP = 6
_LIFT = 16
_VEIL = (6, 8, 20, 115)


def slots(ui: Frame, area: FRect, view: HeliosView) -> dict[Card, FRect]:
    """Where each kind of card in the viewer's hand lies."""
    held = [] if view.viewer == NOBODY else kinds(view.state.players[view.seat].hand)
    return card_row.slots(area, held, ui.grown(cards.WIDTH, 0.6), _GAP)


def draw(
    ui: Frame, area: FRect, render: RenderState[HeliosView], choices: HeliosChoices | None
) -> None:
    view = render.view
    if view.viewer != NOBODY:
        state = view.state
        held = view.seat, state.players[view.seat], state.phase, state.stack
        key = held, choices, choices and choices.selection
        paint = partial(_draw_cards, ui, area, view, choices)
        with ui.unhurried():
            ui.layer("hand", area.inflate(60, 100), key, paint)


def _draw_cards(ui: Frame, area: FRect, view: HeliosView, choices: HeliosChoices | None) -> None:
    planning, player = view.state.phase is Phase.PLANNING, holder(view)
    for number, (card, slot) in enumerate(slots(ui, area, view).items(), 1):
        about = partial(_tooltip, view, card, choices)
        pointed, playable = card_row.add_card(ui, choices, ("card", card), slot, about, number)
        wanted = playable or bool(choices and choices.retreating and card is Card.INVASION)
        rise = ui.tween(("card rise", card), _LIFT * pointed, 20, start=-slot.h)
        rect = slot.move_to(centerx=ui.tween(("card x", card), slot.centerx), y=slot.y - rise)
        face = cards.face(ui, card, slot.size, player)
        copies = player.hand.count(card)
        # Any card may be jettisoned, but only Damage glows before it is pointed at.
        if playable and (pointed or card is Card.DAMAGE or not isinstance(view.step, Fly)):
            ui.halo(rect, words.CARDS[card].colour, 14, 0.9 if pointed else 0.55)
        if copies > 1:
            edge = words.CARDS[card].colour
            ui.panel(rect.move(0, -7).inflate(-14, 0), theme.SOLID, edge, 12, 1.5)
        ui.stamp(face, rect.center)
        # While the stack runs the hand is dimmed, except for cards that can be used.
        if card is Card.DAMAGE if planning else not (wanted or pointed):
            ui.panel(rect, _VEIL, CLEAR, 14)
        _draw_marks(ui, rect, card, copies, choices)
        if pointed:
            widgets.focus_ring(ui, rect, 14)


def holder(view: HeliosView) -> Player:
    """While planning, a card is shown as it will be once the stack has run as far as it."""
    return (
        future_player(view) if view.state.phase is Phase.PLANNING else view.state.players[view.seat]
    )


def _draw_marks(
    ui: Frame, rect: FRect, card: Card, copies: int, choices: HeliosChoices | None
) -> None:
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
    if choices.selection and outlook:
        ui.panel(rect, (150, 90, 255, 40), words.CARDS[Card.RUSE].colour, 14, 3)


def _tooltip(view: HeliosView, card: Card, choices: HeliosChoices | None) -> Tooltip:
    outlook = choices.outlooks.get(card) if choices else None
    about = cards.card_tooltip(card, holder(view), outlook)
    if choices and Action(Verb.JETTISON, card) in choices.legal:
        result = (
            _("It stops costing you 1 VP.") if card is Card.DAMAGE else _("It never comes back.")
        )
        lines = [(result, theme.GOOD if card is Card.DAMAGE else theme.WARNING), *about.lines]
        return Tooltip(_("Jettison {card}: +1 movement").format(card=card.title), lines, theme.GOLD)
    return about
