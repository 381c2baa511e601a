"""A card's face, and its tip."""

from collections.abc import Sequence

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

WIDTH, HEIGHT = 176, 180
_TITLE = theme.Style("Exo2-Bold", 22, 0.5)
_TAG = theme.Style("Exo2-Bold", 18, 0)
_WORDS = theme.Style("Inter-Medium", 18, 0.6)
_LINES = 2
_TAG_HEIGHT = 24
_NARROW = 140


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

    inset = 11 if rect.w > _NARROW else 7
    room = rect.w - 2 * inset + 2
    title, step = canvas.line_height(_TITLE), canvas.line_height(_WORDS) * 0.92
    art = FRect(6, 6, rect.w - 12, rect.h - title - _LINES * step - 15)
    canvas.picture(words.card_picture(card), art, 9)
    edge = min(inset, max((rect.w - canvas.measure(card.title, _TITLE)) / 2, 3))
    canvas.text(card.title, _TITLE, (edge, art.bottom + title / 2 + 2), room=rect.w - 2 * edge + 1)
    for row, line in enumerate(wording(canvas, card, room, advanced=advanced)):
        at = inset, art.bottom + title + 1 + (row + 0.5) * step
        canvas.text(line, _WORDS, at, theme.GOLD if advanced else theme.TEXT, room=room)
    if card in ADVANCED:
        _draw_tag(canvas, art, card, advanced=advanced)
    return canvas.surface


def wording(canvas: Canvas, card: Card, room: float, *, advanced: bool) -> Sequence[str]:
    """Its sentence if that fits, and otherwise the gist."""
    text = words.CARDS[card]
    brief = text.advanced_brief if advanced else text.brief
    lines = canvas.wrap(brief, _WORDS, room)
    whole = all(canvas.measure(word, _WORDS) <= room for word in brief.split())
    return lines if whole and len(lines) <= _LINES else words.GISTS[card][advanced].split("/")


def _draw_tag(canvas: Canvas, art: FRect, card: Card, *, advanced: bool) -> None:
    """The level that the advanced form needs, lit once it is reached."""
    fill, ink = (theme.GOLD, theme.INK) if advanced else (theme.faded(theme.INK, 225), theme.MUTED)
    label = "Advanced" if advanced else words.requirement(card)
    star = 20 * (canvas.measure(label, _TAG) + 32 <= art.w)
    tag = FRect(0, 0, min(canvas.measure(label, _TAG) + star + 12, art.w), _TAG_HEIGHT)
    tag.bottomleft = art.bottomleft
    canvas.panel(tag, fill, CLEAR, 9)
    if star:
        canvas.icon("star", (tag.x + 14, tag.centery), 14, ink)
    canvas.text(label, _TAG, (tag.centerx + star / 2, tag.centery), ink, 0.5, tag.w - star - 4)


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
