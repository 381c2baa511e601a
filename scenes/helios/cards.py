"""A card's face, and its tip."""

import pygame
from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.spots import Tip
from rules.helios.cards import Card
from rules.helios.forecast import Outlook
from rules.helios.levels import ADVANCED
from rules.helios.table import Player
from scenes.helios import words
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR

WIDTH, HEIGHT = 176, 210
_TITLE = theme.Style("Exo2-Bold", 22, 0.5)
_TAG = theme.Style("Inter-Medium", 18, 0.2)
_TAG_HEIGHT = 27
_NARROW = 140
_SLIM = 104


def face(ui: Canvas, card: Card, size: tuple[float, float], *, advanced: bool = False) -> Surface:
    return _face(card, (ui.px(size[0]), ui.px(size[1])), ui.scale, ui.text_scale, advanced)


@cached
def _face(
    card: Card, size: tuple[int, int], scale: float, text_scale: float, advanced: bool
) -> Surface:
    canvas = Canvas(shapes.blank(size), text_scale, scale)
    rect, text = canvas.rect, words.CARDS[card]
    canvas.panel(rect, theme.mix(theme.SOLID, text.colour, 0.1), text.colour, 14, 2)
    if card is Card.HIDDEN:
        canvas.picture(words.card_picture(card), rect.inflate(-12, -12), 9)
        return canvas.surface

    if rect.w < _SLIM:
        _draw_slim(canvas, card, advanced=advanced)
        return canvas.surface

    inset = 11 if rect.w > _NARROW else 7
    brief, room = text.advanced_brief if advanced else text.brief, rect.w - 2 * inset + 3
    lines = canvas.wrap(brief, theme.SMALL, room)
    title, step = canvas.line_height(_TITLE) + 4, canvas.line_height(theme.SMALL) * 0.93
    foot = _TAG_HEIGHT * (card in ADVANCED) + 8
    # The picture takes what the words leave. Words that would crowd it out stay in the tip.
    whole = all(canvas.measure(word, theme.SMALL) <= room for word in brief.split())
    cramped = rect.w < canvas.grown(_SLIM, 0.7)
    if cramped or not whole or rect.h - title - len(lines) * step - foot < 58:
        lines = ()
    below = max(len(lines) * step + foot, 2 * step * bool(lines) + _TAG_HEIGHT + 8)
    art = FRect(6, 6, rect.w - 12, rect.h - title - below - 8)
    canvas.picture(words.card_picture(card), art, 9)
    canvas.text(card.title, _TITLE, (inset, art.bottom + title / 2 + 1), room=room)
    for row, line in enumerate(lines):
        at = inset, art.bottom + title + (row + 0.5) * step
        canvas.text(line, theme.SMALL, at, theme.GOLD if advanced else theme.TEXT)
    if card in ADVANCED:
        tag = FRect(6, rect.bottom - _TAG_HEIGHT - 4, rect.w - 12, _TAG_HEIGHT - 2)
        _draw_tag(canvas, tag, card, advanced=advanced)
    return canvas.surface


def _draw_slim(canvas: Canvas, card: Card, *, advanced: bool) -> None:
    """Too narrow for its name, a card wears it up its side like a book."""
    art, spine = canvas.rect.inflate(-12, -12), canvas.line_height(_TITLE) + 6
    canvas.picture(words.card_picture(card), art, 9)
    label = Canvas(
        shapes.blank((canvas.px(art.h), canvas.px(spine))), canvas.text_scale, canvas.scale
    )
    label.panel(label.rect, theme.faded(theme.INK, 215), CLEAR, 9)
    label.text(card.title, _TITLE, (12, spine / 2), theme.GOLD if advanced else theme.TEXT)
    canvas.stamp(pygame.transform.rotate(label.surface, 90), (art.x + spine / 2, art.centery))
    if advanced:
        canvas.icon("star", (art.right - 16, art.bottom - 16), 22, theme.GOLD)


def _draw_tag(canvas: Canvas, tag: FRect, card: Card, *, advanced: bool) -> None:
    """The level that the advanced form needs, lit once it is reached."""
    fill, ink = (theme.GOLD, theme.INK) if advanced else (theme.WELL, theme.FAINT)
    canvas.panel(tag, fill, CLEAR, 9)
    roomy = canvas.rect.w > _NARROW
    label = "Advanced" if advanced else f"{'More at ' * roomy}{words.requirement(card)}"
    if advanced or not roomy:
        canvas.icon("star", (tag.x + 13, tag.centery), 14, ink)
        tag = FRect(tag.x + 20, tag.y, tag.w - 20, tag.h)
    canvas.text(label, _TAG, (tag.x + 5, tag.centery), ink, room=tag.w - 8)


def card_tip(card: Card, owner: Player, outlook: Outlook | None = None) -> Tip:
    text = words.CARDS[card]
    lines = [(text.full, theme.MUTED)]
    if card in ADVANCED and owner.advanced(card):
        lines.append((f"Advanced: {text.advanced_full}", theme.GOLD))
    elif card in ADVANCED:
        lines.append((f"From {words.requirement(card)}: {text.advanced_full}", theme.FAINT))
    if outlook:
        lines.append((f"{outlook.text}.", theme.WARNING if outlook.warning else theme.GOOD))
    return Tip(words.card_name(card), lines, text.colour)
