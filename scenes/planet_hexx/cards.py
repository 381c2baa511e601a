"""The picture of a card in the hand: its hex, its short text and its uses."""

import re
from enum import Enum, auto
from itertools import product

from pygame import BLEND_RGB_MULT, FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.core.hexes import ROOT_3
from rules.core.language import _, shown
from rules.planet_hexx.pack import Card
from scenes.planet_hexx import comic, faces, palette
from scenes.planet_hexx.words import short_text
from sprites import shapes
from sprites.cache import cached

WIDTH, HEIGHT = 198, 214
RADIUS = 58
_FOOT = 30
_TAG, _TICK = 92, 36
"""The width of the Upload label, and of what is left of it on a narrow card."""
SIZES = 21, 19, 18, 17, 16, 15, 14, 13
_LEADING = 1.14
_ROOMY = 90
"""A caption that is taller than this, as with large text, may use the larger sizes."""
_USE = theme.Style(palette.FONT, 21, 0)


class Fit(Enum):
    """Whether a hex fits its holder's mission file, and whether it can be uploaded now."""

    NONE = auto()
    LATER = auto()
    NOW = auto()


def radius(box: FRect) -> float:
    return min(RADIUS, box.w * 0.47)


def socket(box: FRect) -> Vector2:
    """The middle of the hex on a card."""
    return Vector2(box.centerx, box.y + radius(box) * ROOT_3 / 2)


def paper(box: FRect) -> FRect:
    """The rectangle of the card. The hex sticks out above it."""
    return FRect(box.x, box.y + 26, box.w, box.h - 26)


def labels(box: FRect, fit: Fit) -> tuple[FRect, FRect]:
    """The labels at a card's foot: its use, and Upload or Fits, which may have no width."""
    tag = 0 if fit is Fit.NONE else _TAG if box.w > _TAG + 58 else _TICK
    own = FRect(box.x, box.bottom - _FOOT, box.w - tag, _FOOT)
    return own, FRect(own.topright, (tag, _FOOT))


def image(ui: Canvas, design: Card, box: FRect, turn: int = 0, fit: Fit = Fit.NONE) -> Surface:
    return _image(design, ui.pixels(FRect((0, 0), box.size)).size, ui.scale, turn, fit)


@cached
def _image(design: Card, size: tuple[int, int], scale: float, turn: int, fit: Fit) -> Surface:
    ui = Canvas(shapes.blank(size), scale=scale)
    sheet, middle = paper(ui.rect), socket(ui.rect)
    words_top = 2 * middle.y + 2
    ui.panel(sheet, theme.mix(palette.INK, palette.TYPES[design.type], 0.42), palette.INK, 10, 3)
    caption = FRect(0, words_top - 2, sheet.w, sheet.bottom - words_top + 2)
    ui.panel(caption, palette.PAPER, palette.INK, 10, 3)
    _write(ui, FRect(7, words_top + 1, sheet.w - 14, sheet.bottom - _FOOT - words_top - 2), design)
    _draw_uses(ui, design, fit)
    faces.draw(ui, design, middle, radius(ui.rect), turn)
    ui.disc((20, 28), 17, palette.INK, palette.TYPES[design.type], 2)
    comic.mark(ui, design.type, (20, 28), 32)
    if design.data:
        comic.cube(ui, (sheet.right - 22, 24), 36, orange=design.orange > 0)
        comic.letter(ui, str(design.data), (sheet.right - 22, 46), 30, theme.WHITE)
    return ui.surface


@cached
def shaded(card: Surface) -> Surface:
    """Darken a card that cannot be used now."""
    result = card.copy()
    result.fill((176, 164, 214), special_flags=BLEND_RGB_MULT)
    return result


def _write(ui: Canvas, room: FRect, design: Card) -> None:
    """Write the text as large as fits, a sentence to a line if possible, and cut off the rest."""
    sizes = [size for size in SIZES if size <= theme.SMALL.size or room.h > _ROOMY]
    text = short_text(design)
    layouts = re.split(r"(?<=\.) ", text), [text]
    for parts, size in product(layouts, sizes):
        style, step = theme.Style(theme.STRONG.font, size, 0), size * _LEADING
        lines = [line for part in parts for line in ui.wrap(part, style, room.w)]
        most, whole = max(int(room.h / step), 1), " ".join(lines) == text
        if len(lines) <= most and whole:
            break
    lines[most - 1 :] = [" ".join(lines[most - 1 :])] * (len(lines) >= most)
    for row, line in enumerate(lines):
        y = room.centery + (row - (len(lines) - 1) / 2) * step
        ui.text(line, style, (room.centerx, y), palette.INK, 0.5, room.w + 2)


def _draw_uses(ui: Canvas, design: Card, fit: Fit) -> None:
    use = _("Place") if design.is_map else _("Surprise") if design.surprise else _("Play")
    own, filing = labels(ui.rect, fit)
    ui.panel(own.union(filing), palette.TYPES[design.type], palette.INK, 10, 3)
    ui.text(f"{shown(use)} ", _USE, own.move(4, 0).center, palette.INK, 0.5, own.w - 2)
    if filing:
        fill, ink = (theme.GOOD, palette.INK) if fit is Fit.NOW else (palette.INK, theme.GOOD)
        ui.panel(filing, fill, palette.INK, 10, 3)
        ui.icon("tick", (filing.x + 17, filing.centery), 16, ink)
        word = (_("Upload") if fit is Fit.NOW else _("Fits")) + " "
        ui.text(
            word * (filing.w == _TAG),
            _USE,
            (filing.x + 29, filing.centery),
            ink,
            room=filing.w - 29,
        )
