"""The viewer's hexes in a row of cards, and the buttons over the one that is picked up."""

from functools import lru_cache, partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, shortcut
from rules.planet_hexx import events
from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import Pile
from rules.planet_hexx.state import HAND
from scenes.core import card_row
from scenes.core.choices import CANCEL, Commands
from scenes.core.render_state import RenderState
from scenes.planet_hexx import cards, faces, palette, tooltips
from scenes.planet_hexx.buttons import for_card
from scenes.planet_hexx.cards import Fit
from scenes.planet_hexx.choices import Held, HexxChoices, card_name, copies
from sprites.shapes import CLEAR

_GAP = 6
_LIFT = 10
_BAR_PAD = 7


def slots(area: FRect, view: HexxView) -> dict[Held, FRect]:
    return _slots(view.state.players[view.viewer].hand if view.viewer >= 0 else (), *area)


@lru_cache(maxsize=4)
def _slots(hand: Pile, x: float, y: float, width: float, height: float) -> dict[Held, FRect]:
    """Cards keep the width that they have in a full hand."""
    pitch = min(cards.WIDTH + _GAP, (width + _GAP) // max(len(hand), HAND))
    return card_row.slots(FRect(x, y, width, height), copies(hand), pitch - _GAP, _GAP)


def draw(
    ui: Frame,
    area: FRect,
    deck: Vector2,
    render: RenderState[HexxView],
    choices: HexxChoices | None,
    commands: Commands,
) -> None:
    view = render.view
    ui.add(Hotspot("hand", area, focusable=False))
    if view.viewer < 0:
        choosing = render.current and view.secret and not view.reacting
        holder = view.actor if choosing else view.state.active
        _draw_backs(ui, area, len(view.state.players[holder].hand))
        return
    needs, in_use = view.state.players[view.seat].needs, choices and choices.held
    for number, (held, box) in enumerate(slots(area, view).items(), 1):
        card, design, picked = held.card, view.state.card(held.card), held == in_use
        about = partial(tooltips.for_card, view, choices, card)
        idle = partial(_refuse, commands, view, card)
        name = card_name(view, held)
        pointed, lit = card_row.add_card(ui, choices, name, box, about, number, idle)
        asked = lit and choices is not None and not choices.free
        ready = choices is not None and Action(Verb.UPLOAD, card) in choices.legal
        fit = Fit.NOW if ready else Fit.LATER if design.type in needs else Fit.NONE
        usable = lit and in_use in (None, held) and (ready or not design.is_map)
        label = _add_labels(ui, box, fit, choices, held) if choices and usable else None
        pointed |= label is not None
        drawn = isinstance(render.event, events.Drew)
        source = deck if drawn else Vector2(box.centerx, box.centery + box.h)
        raised = box.centery - _LIFT * (pointed or picked or asked)
        at = Vector2(
            ui.tween(("hand x", held), box.centerx, 13, source.x),
            ui.tween(("hand y", held), raised, 13, source.y),
        )
        turn = choices.selection.turn if choices and picked else 0
        face = cards.image(ui, design, box, turn or 0, fit)
        if choices and not picked and (in_use or not lit):
            face = cards.shaded(face)
        elif picked or asked or pointed or ready:
            rim = palette.YELLOW if picked or asked else theme.WHITE if pointed else theme.GOOD
            ui.panel(cards.paper(box.move_to(center=at)).inflate(8, 8), CLEAR, rim, 14, 6)
        ui.stamp(face, at)
        if label:
            ui.panel(label.move(at - box.center), (255, 255, 255, 70), theme.WHITE, 10, 3)
    if choices and choices.held:
        _draw_buttons(ui, area, choices, choices.held)


def _add_labels(ui: Frame, box: FRect, fit: Fit, choices: HexxChoices, held: Held) -> FRect | None:
    """Make a card's Play and Upload labels pressable, and return the one that is pointed at."""
    uses, pointed = (Verb.EVENT, Verb.UPLOAD), None
    for verb, label in zip(uses, cards.labels(box, fit), strict=True):
        action = Action(verb, held.card)
        if action in choices.legal and label.w >= FINGERTIP:
            name = *card_name(choices.view, held), action
            press = partial(choices.press_label, held, action)
            rect = label.inflate(0, FINGERTIP - label.h).move_to(bottom=label.bottom)
            if ui.add(Hotspot(name, rect, press, previews=True, tab_stop=False)):
                pointed = label
    return pointed


def bar_height(ui: Frame) -> float:
    return widgets.row_height(ui) + 2 * _BAR_PAD


def _draw_buttons(ui: Frame, area: FRect, choices: HexxChoices, held: Held) -> None:
    ui.add(shortcut("put back", partial(choices.press, CANCEL), pygame.K_ESCAPE))
    buttons = for_card(choices, held.card)
    bar = FRect(0, 0, min(ui.grown(176, 0.7) * len(buttons), area.w), bar_height(ui))
    bar.midbottom = slots(area, choices.view)[held].centerx, area.y - _LIFT - 4
    bar.x = min(max(bar.x, area.x), area.right - bar.w)
    ui.add(Hotspot("uses", bar, focusable=False))
    ui.panel(bar, ui.skin.well, palette.YELLOW, 18, 2)
    widgets.button_row(ui, bar.inflate(-2 * _BAR_PAD, -2 * _BAR_PAD), *buttons)


def _draw_backs(ui: Frame, area: FRect, count: int) -> None:
    """An onlooker sees only how many hexes are held."""
    pitch = min(2.1 * cards.RADIUS, area.w / max(count, 1))
    for index in range(count):
        at = area.centerx + (index - (count - 1) / 2) * pitch, area.centery
        ui.stamp(faces.back(ui.px(cards.RADIUS)), at)


def _refuse(commands: Commands, view: HexxView, card: int) -> None:
    commands.refuse(tooltips.why_it_waits(view, card))
