"""The viewer's hexes, in a row. Those that fit the mission file wear its orange tag."""

from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.spots import Spot, shortcut
from rules.core.hexes import ROOT_3
from rules.planet_hexx import events
from rules.planet_hexx.actions import Action, Verb
from rules.planet_hexx.cards import Card, HexType
from rules.planet_hexx.state import HexxView
from rules.planet_hexx.table import Stock
from scenes.planet_hexx import comic, faces, tips
from scenes.planet_hexx.choices import Choices, Held
from scenes.table.parts import Attempt, Showing
from sprites import shapes
from sprites.cache import cached

RADIUS = 90
HEIGHT = RADIUS * ROOT_3 + 6


def slots(area: FRect, view: HexxView) -> tuple[dict[Held, Vector2], float]:
    """Where each hex lies, and their radius."""
    hand = view.table.players[view.seat].hand if view.seat >= 0 else ()
    radius = min(RADIUS, area.w / max(len(hand), 1) / 2.06 // 1)
    places = {
        (card, hand[:index].count(card)): Vector2(area.center)
        + Vector2((index - (len(hand) - 1) / 2) * radius * 2.06, 0)
        for index, card in enumerate(hand)
    }
    return places, radius


def draw(
    ui: Frame,
    area: FRect,
    deck: Vector2,
    showing: Showing[HexxView],
    choices: Choices | None,
    attempt: Attempt,
) -> None:
    view = showing.view
    places, radius = slots(area, view)
    needs = view.table.players[view.seat].needs if places else []
    ui.add(Spot("hand", area, focusable=False))
    if choices and choices.held:
        ui.add(shortcut("put back", partial(choices.hold, None), pygame.K_ESCAPE))
    for index, (held, place) in enumerate(places.items()):
        card, design = held[0], view.table.card(held[0])
        free = choices is not None and choices.free
        asked = choices is not None and not free and choices.for_card(card) in choices.legal
        spot = Spot(
            ("card", design.name, held[1]),
            FRect(0, 0, 2 * radius, ROOT_3 * radius).move_to(center=place),
            partial(choices.press_card, held)
            if choices
            else partial(_too_soon, attempt, view, card),
            partial(tips.for_card, view, choices, card),
            keys=(pygame.K_1 + index,) if index < 9 else (),
            previews=not free,
            tab_stop=free or asked,
        )
        pointed, picked = ui.add(spot), choices is not None and choices.held == held
        source = deck if isinstance(showing.event, events.Drew) else place + Vector2(0, 2 * radius)
        at = Vector2(
            ui.glide(("hand x", held), place.x, 13, source.x),
            ui.glide(("hand y", held), place.y - 8 * (pointed or picked), 13, source.y),
        )
        if picked or pointed or asked:
            colour = comic.YELLOW if picked or asked else theme.WHITE
            ring = shapes.hexagon(ui.px(radius * 1.03), colour, colour, ui.px(5))
            ui.stamp(ring, at, 1 if picked or pointed else 0.5 + 0.5 * ui.pulse(5))
        elif choices and not choices.held and Action(Verb.UPLOAD, card) in choices.legal:
            ui.stamp(shapes.hexagon(ui.px(radius * 1.03), theme.GOOD, theme.GOOD, ui.px(5)), at)
        turn = choices.turn if choices and picked else 0
        ui.stamp(tagged(design, ui.px(radius), turn, needs), at)
        if choices and not picked and (choices.held or not (free or asked)):
            ui.stamp(faces.veil(ui.px(radius)), at, 0.55)


def _too_soon(attempt: Attempt, view: HexxView, card: int) -> None:
    attempt(refusal=tips.why_it_waits(view, card))


def tagged(design: Card, radius: int, turn: int, needs: list[HexType]) -> Surface:
    """A face with its type, whether the file wants it, and the data that it comes with."""
    stock = Stock(design.cubes, design.orange)
    return _tagged(faces.face(design, radius, turn), design.type, design.type in needs, stock)


@cached
def _tagged(face: Surface, kind: HexType, fits: bool, stock: Stock) -> Surface:
    ui = Canvas(face.copy(), scale=face.width / 200)
    middle = ui.rect.centery
    tag = shapes.hexagon(ui.px(23), comic.ORANGE if fits else comic.INK, comic.INK, ui.px(4))
    ui.stamp(tag, (27, middle))
    comic.mark(ui, kind, (27, middle), 40)
    if fits:
        ui.disc((40, middle - 25), 12, theme.GOOD, comic.INK, 3)
        ui.icon("tick", (40, middle - 25), 14, comic.INK)
    if stock.data:
        comic.cube(ui, (171, middle - 12), 36, orange=stock.orange > 0)
        comic.letter(ui, str(stock.data), (171, middle + 12), 30, theme.WHITE)
    return ui.surface
