"""Drawing a card's face, and writing its tooltip."""

from collections.abc import Sequence

from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.hotspots import Tooltip
from rules.core.language import _, shown
from rules.helios.cards import MOVEMENT_CARDS, Card
from rules.helios.levels import ADVANCED, MOVEMENT
from rules.helios.queries import Outlook
from rules.helios.state import Player
from scenes.helios import words
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR

WIDTH, HEIGHT = 200, 150
_TITLE = theme.Style("Exo2-Bold", 22, 0.5)
_TAG = theme.Style("Exo2-Bold", 18, 0)
_WORDS = theme.Style("Inter-Medium", 18, 0.6)
_LINES = 2
_TAG_HEIGHT = 24
_NARROW = 140


def face(ui: Canvas, card: Card, size: tuple[float, float], owner: Player | None = None) -> Surface:
    """A card's image, with its owner's movement and advanced text if an owner is given."""
    advanced = bool(owner and owner.advanced(card))
    movement = owner.movement if owner and card in MOVEMENT_CARDS else MOVEMENT[1]
    pixels = ui.px(size[0]), ui.px(size[1])
    return _face(card, pixels, ui.scale, ui.text_scale, advanced, movement)


@cached
def _face(
    card: Card,
    size: tuple[int, int],
    scale: float,
    text_scale: float,
    advanced: bool,
    movement: int,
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
    for row, line in enumerate(wording(canvas, card, room, movement, advanced=advanced)):
        at = inset, art.bottom + title + 1 + (row + 0.5) * step
        canvas.text(line, _WORDS, at, theme.GOLD if advanced else theme.TEXT, room=room)
    if advanced:
        _draw_advanced(canvas, art)
    return canvas.surface


def wording(
    canvas: Canvas, card: Card, room: float, movement: int, *, advanced: bool
) -> Sequence[str]:
    """The lines of a card's text, or of its short text if that does not fit."""
    text = words.CARDS[card]
    brief = (text.advanced_brief if advanced else text.brief).format(movement=movement)
    lines = canvas.wrap(brief, _WORDS, room)
    whole = all(canvas.measure(word, _WORDS) <= room for word in brief.split())
    if whole and len(lines) <= _LINES:
        return lines
    return words.SHORT_TEXTS[card][advanced].format(movement=movement).split("/")


def _draw_advanced(canvas: Canvas, art: FRect) -> None:
    width = canvas.measure(_("Advanced"), _TAG)
    star = 20 * (width + 32 <= art.w)
    tag = FRect(0, 0, min(width + star + 12, art.w), _TAG_HEIGHT)
    tag.bottomleft = art.bottomleft
    canvas.panel(tag, theme.GOLD, CLEAR, 9)
    if star:
        canvas.icon("star", (tag.x + 14, tag.centery), 14, theme.INK)
    at = tag.centerx + star / 2, tag.centery
    canvas.text(_("Advanced"), _TAG, at, theme.INK, 0.5, tag.w - star - 4)


def card_tooltip(card: Card, owner: Player, outlook: Outlook | None = None) -> Tooltip:
    text = words.CARDS[card]
    lines = [(text.full, theme.MUTED)]
    if card in ADVANCED and owner.advanced(card):
        lines.append((_("Advanced: {text}").format(text=text.advanced_full), theme.GOLD))
    elif card in ADVANCED:
        lines.append(
            (
                _("From {requirement}: {text}").format(
                    requirement=words.requirement(card), text=text.advanced_full
                ),
                theme.FAINT,
            )
        )
    if outlook:
        lines.append((f"{shown(outlook.text)}.", theme.WARNING if outlook.warning else theme.GOOD))
    return Tooltip(words.card_name(card), lines, text.colour)
