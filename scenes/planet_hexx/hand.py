"""The viewer's hexes in a row of cards, and the buttons over the one that is picked up."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, shortcut
from rules.planet_hexx import events
from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.state import HAND
from scenes.core.legacy import Attempt
from scenes.core.render_state import RenderState
from scenes.planet_hexx import cards, comic, faces, tooltips
from scenes.planet_hexx.cards import Fit
from scenes.planet_hexx.choices import Choices, Held
from sprites.shapes import CLEAR

_GAP = 6
_LIFT = 10
_BAR_PAD = 7


def slots(area: FRect, view: HexxView) -> dict[Held, FRect]:
    hand = view.state.players[view.seat].hand if view.seat >= 0 else ()
    pitch = min(cards.WIDTH + _GAP, (area.w + _GAP) // max(len(hand), HAND))
    left = area.centerx - (len(hand) * pitch - _GAP) / 2
    return {
        (card, hand[:index].count(card)): FRect(left + index * pitch, area.y, pitch - _GAP, area.h)
        for index, card in enumerate(hand)
    }


def draw(
    ui: Frame,
    area: FRect,
    deck: Vector2,
    render: RenderState[HexxView],
    choices: Choices | None,
    attempt: Attempt,
) -> None:
    view = render.view
    ui.add(Hotspot("hand", area, focusable=False))
    if view.seat < 0:
        _draw_backs(ui, area, len(view.state.players[view.state.active].hand))
        return
    needs, free = view.state.players[view.seat].needs, choices is not None and choices.free
    if choices and choices.held:
        ui.add(shortcut("put back", partial(choices.hold, None), pygame.K_ESCAPE))
    for index, (held, box) in enumerate(slots(area, view).items()):
        card, design = held[0], view.state.card(held[0])
        asked = choices is not None and not free and choices.for_card(card) in choices.legal
        spot = Hotspot(
            ("card", design.name, held[1]),
            box,
            partial(choices.press_card, held)
            if choices
            else partial(_too_soon, attempt, view, card),
            partial(tooltips.for_card, view, choices, card),
            keys=(pygame.K_1 + index,) if index < 9 else (),
            previews=not free,
            tab_stop=free or asked,
        )
        pointed, picked = ui.add(spot), choices is not None and choices.held == held
        ready = choices is not None and Action(Verb.UPLOAD, card) in choices.legal
        fit = Fit.NOW if ready else Fit.LATER if design.type in needs else Fit.NONE
        label = _offer_labels(ui, box, fit, choices, held) if choices else None
        pointed |= label is not None
        drawn = isinstance(render.event, events.Drew)
        source = deck if drawn else Vector2(box.centerx, box.centery + box.h)
        raised = box.centery - _LIFT * (pointed or picked or asked)
        at = Vector2(
            ui.tween(("hand x", held), box.centerx, 13, source.x),
            ui.tween(("hand y", held), raised, 13, source.y),
        )
        face = cards.image(ui, design, box, choices.turn if choices and picked else 0, fit)
        if choices and not picked and (choices.held or not (free or asked)):
            face = cards.shaded(face)
        elif picked or asked or pointed or ready:
            rim = comic.YELLOW if picked or asked else theme.WHITE if pointed else theme.GOOD
            ui.panel(cards.paper(box.move_to(center=at)).inflate(8, 8), CLEAR, rim, 14, 6)
        ui.stamp(face, at)
        if label:
            ui.panel(label.move(at - box.center), (255, 255, 255, 70), theme.WHITE, 10, 3)


def _offer_labels(ui: Frame, box: FRect, fit: Fit, choices: Choices, held: Held) -> FRect | None:
    """A press on Play or Upload does it at once. Returns the label that is pointed at."""
    card, pointed = held[0], None
    actions = Action(Verb.EVENT, card), Action(Verb.UPLOAD, card)
    for action, label, word in zip(
        actions, cards.labels(box, fit), ("Play", "Upload"), strict=True
    ):
        if action in choices.legal and choices.held in (None, held) and label.w >= FINGERTIP:
            spot = Hotspot(
                ("card", choices.state.card(card).name, held[1], word),
                label.inflate(0, FINGERTIP - label.h).move_to(bottom=label.bottom),
                partial(choices.use_at_once, held, action),
                previews=True,
                tab_stop=False,
            )
            pointed = label if ui.add(spot) else pointed
    return pointed


def bar_height(ui: Frame) -> float:
    return widgets.row_height(ui) + 2 * _BAR_PAD


def draw_buttons(ui: Frame, area: FRect, choices: Choices) -> None:
    """What can be done with the hex that is picked up, within a short reach of it."""
    if choices.held is None:
        return
    buttons = choices.card_buttons()
    bar = FRect(0, 0, min(ui.grown(176, 0.7) * len(buttons), area.w), bar_height(ui))
    bar.midbottom = slots(area, choices.view)[choices.held].centerx, area.y - _LIFT - 4
    bar.x = min(max(bar.x, area.x), area.right - bar.w)
    ui.add(Hotspot("uses", bar, focusable=False))
    ui.panel(bar, ui.skin.well, comic.YELLOW, 18, 2)
    widgets.button_row(ui, bar.inflate(-2 * _BAR_PAD, -2 * _BAR_PAD), *buttons)


def _draw_backs(ui: Frame, area: FRect, count: int) -> None:
    """An onlooker sees only how many hexes are held."""
    pitch = min(2.1 * cards.RADIUS, area.w / max(count, 1))
    for index in range(count):
        at = area.centerx + (index - (count - 1) / 2) * pitch, area.centery
        ui.stamp(faces.back(ui.px(cards.RADIUS)), at)


def _too_soon(attempt: Attempt, view: HexxView, card: int) -> None:
    attempt(refusal=tooltips.why_it_waits(view, card))
