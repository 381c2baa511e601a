"""The faces of the cards."""

from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.core.language import N_, shown
from rules.red_planet.board import Board
from rules.red_planet.characters import Character
from rules.red_planet.pack import Card, Effect
from scenes.red_planet import words
from scenes.red_planet.palette import BRASS, FAMILY_COLOURS, PARCHMENT, SKIN, SOOT
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

HEIGHT = 180
_NAME = theme.Style("Exo2-Bold", 18, 0.3)
_BRIEF = theme.Style("Inter-Medium", 18, 0.3)
_NUMBER = theme.Style("Exo2-Bold", 25, 0)
_TITLE = theme.Style("Exo2-Bold", 25, 0.5)
_THUMBNAIL = theme.Style("Exo2-Bold", 18, 0)
_TEXTS = theme.BODY, theme.SMALL
_ROOM_FOR_NAME, _ROOM_FOR_BRIEF = 110, 84
_TITLE_INK: Colour = (128, 26, 16)
_PAPER: Colour = (238, 222, 188)


class WideCard(NamedTuple):
    """A wide card: a picture, with words beside it."""

    picture: str
    kind: str
    title: str
    text: str
    colour: Colour = BRASS


MONOPOLY = WideCard(words.MONOPOLY_PICTURE, N_("Mission"), words.MONOPOLY, words.MONOPOLY_TEXT)


def event_card(card: Card) -> WideCard:
    colour = FAMILY_COLOURS[card.family]
    return WideCard(words.card_picture(card), words.card_kind(card), card.name, card.text, colour)


def wide_card(ui: Canvas, card: WideCard, size: tuple[float, float], zoom: float = 1) -> Surface:
    return _wide_card(card, (ui.px(size[0]), ui.px(size[1])), ui.scale * zoom, ui.text_scale)


def face(
    ui: Canvas,
    board: Board,
    character: Character,
    size: tuple[float, float],
    *,
    dim: bool,
    zoom: float = 1,
) -> Surface:
    effects, pixels = board.characters[character].effects, (ui.px(size[0]), ui.px(size[1]))
    return _face(character, effects, pixels, ui.scale * zoom, ui.text_scale, dim)


def thumbnail(ui: Canvas, character: Character, size: tuple[float, float]) -> Surface:
    """A small card for a player's panel: its number, under its portrait if there is room."""
    return _thumbnail(character, (ui.px(size[0]), ui.px(size[1])), ui.scale)


def back(ui: Canvas, size: tuple[float, float], mark: str = "") -> Surface:
    return _back(mark, (ui.px(size[0]), ui.px(size[1])), ui.scale)


def portrait_box(ui: Canvas, card: FRect) -> FRect:
    step, rows = _caption(ui, card)
    return FRect(card.x + 4, card.y + 4, card.w - 8, card.h - rows * step - 16)


def _caption(ui: Canvas, card: FRect) -> tuple[float, int]:
    """The height of a line under the portrait, and the number of lines."""
    room = card.w - 8
    rows = 2 if room < _ROOM_FOR_BRIEF else 3 + (room < _ROOM_FOR_NAME)
    return ui.line_height(_BRIEF) * 0.88, rows


def draw_turning(ui: Canvas, sides: tuple[Surface, Surface], centre: Vector2, t: float) -> None:
    """Draw a card that is turning from the first side to the second."""
    side = sides[t >= 0.5]
    if 0 < t < 1:
        side = pygame.transform.scale(side, (max(side.width * abs(1 - 2 * t), 1), side.height))
    ui.stamp(side, centre)


@cached
def _face(
    character: Character,
    effects: tuple[Effect, ...],
    size: tuple[int, int],
    scale: float,
    text_scale: float,
    dim: bool,
) -> Surface:
    canvas = Canvas(shapes.blank(size), text_scale, scale)
    rect, room = canvas.rect, canvas.rect.w - 8
    canvas.panel(rect, _PAPER, BRASS, 11, 2.5)
    # On a narrow card the name takes two lines. A very narrow one shows nothing else.
    narrow, slim = room < _ROOM_FOR_NAME, room < _ROOM_FOR_BRIEF
    step, rows = _caption(canvas, rect)
    art = portrait_box(canvas, rect)
    canvas.picture(words.portrait(character), art, 8)
    canvas.disc((19, 19), 16, SOOT, BRASS, 2)
    canvas.text(f"{character:d}", _NUMBER, (19, 18), theme.GOLD, 0.5)
    lines = [
        (name, _NAME) for name in (shown(character.title).split() if narrow else [character.title])
    ]
    lines += [] if slim else [(brief, _BRIEF) for brief in words.brief(effects)]
    top = art.bottom + 4 + narrow * (rows - len(lines)) * step / 2
    for row, (line, style) in enumerate(lines):
        ink = _TITLE_INK if style is _NAME else SOOT
        canvas.text(
            line, style, (rect.centerx, top + (row + 0.5) * step + bool(row)), ink, 0.5, room
        )
    if dim:
        grey = pygame.transform.grayscale(canvas.surface)
        grey.fill((112, 92, 78), special_flags=pygame.BLEND_RGB_MULT)
        return grey
    return canvas.surface


@cached
def _thumbnail(character: Character, size: tuple[int, int], scale: float) -> Surface:
    canvas = Canvas(shapes.blank(size), scale=scale)
    rect = canvas.rect
    canvas.panel(rect, SKIN.raised, SKIN.edge, 5)
    if rect.h < 2 * _THUMBNAIL.size:
        canvas.text(f"{character:d}", _THUMBNAIL, rect.move(0, -1).center, PARCHMENT, 0.5)
        return canvas.surface
    whole = pictures.original(words.portrait(character))
    art = canvas.pixels(FRect(2, 2, rect.w - 4, rect.h - _THUMBNAIL.size - 2))
    head = whole.subsurface(art.fit(whole.get_rect().scale_by(0.84)))
    canvas.put(pygame.transform.smoothscale(head, art.size), *art.topleft)
    at = rect.centerx, rect.bottom - _THUMBNAIL.size / 2 - 1
    canvas.text(f"{character:d}", _THUMBNAIL, at, PARCHMENT, 0.5)
    return canvas.surface


@cached
def _back(mark: str, size: tuple[int, int], scale: float) -> Surface:
    canvas = Canvas(shapes.blank(size), scale=scale)
    canvas.picture("red_planet/back.jpg", canvas.rect, 11)
    canvas.panel(canvas.rect, CLEAR, BRASS, 11, 2.5)
    canvas.text(mark, theme.TITLE, canvas.rect.move(0, -2).center, theme.GOLD, 0.5)
    return canvas.surface


@cached
def _wide_card(card: WideCard, size: tuple[int, int], scale: float, text_scale: float) -> Surface:
    canvas = Canvas(shapes.blank(size), text_scale, scale)
    rect = canvas.rect
    head = canvas.line_height(theme.LABEL) + canvas.line_height(_TITLE) + 14
    # The words are as large as will fit, and the picture takes what they leave.
    for share, style in product((0.4, 0.32, 0.22), _TEXTS):
        art = FRect(7, 7, rect.w * share, rect.h - 14)
        x, room = art.right + 14, rect.w - art.right - 26
        if head + canvas.paragraph_height(card.text, style, room) <= rect.h - 10:
            break
    else:
        if text_scale > 0.8:
            return _wide_card(card, size, scale, text_scale - 0.1)
    canvas.panel(rect, _PAPER, card.colour, 14, 3.5)
    canvas.picture(card.picture, art, 9)
    kind = canvas.line_height(theme.LABEL)
    canvas.text(shown(card.kind).upper(), theme.LABEL, (x, 10 + kind / 2), _TITLE_INK, room=room)
    canvas.text(card.title, _TITLE, (x, (head + kind + 6) / 2), SOOT, room=room)
    canvas.paragraph(card.text, style, (x, head), room, SOOT)
    return canvas.surface
