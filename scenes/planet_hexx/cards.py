"""A hex mounted on a card, which says what it does and what it can be used for."""

import re
from enum import Enum, auto
from itertools import product

from pygame import BLEND_RGB_MULT, FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.core.hexes import ROOT_3
from rules.planet_hexx.cards import Card
from scenes.planet_hexx import comic, faces
from scenes.planet_hexx.gist import gist
from sprites import shapes
from sprites.cache import cached

WIDTH, HEIGHT = 186, 240
RADIUS = 72
_FOOT = 30
_TAG, _TICK = 92, 36
"""The width of the Upload label, and of what is left of it on a narrow card."""
SIZES = 21, 19, 18, 17, 16, 15
_LEADING = 1.14
_ROOMY = 90
"""A caption that is taller than this, as with large text, may use the larger sizes."""
_USE = theme.Style(comic.FONT, 21, 0)


class Fit(Enum):
    """How a hex stands to its holder's mission file."""

    NONE = auto()
    LATER = auto()
    NOW = auto()


def radius(box: FRect) -> float:
    return min(RADIUS, box.w * 0.47)


def socket(box: FRect) -> Vector2:
    """The middle of the hex on a card."""
    return Vector2(box.centerx, box.y + radius(box) * ROOT_3 / 2)


def paper(box: FRect) -> FRect:
    """The card itself, from whose top the hex stands out."""
    return FRect(box.x, box.y + 26, box.w, box.h - 26)


def labels(box: FRect, fit: Fit) -> tuple[FRect, FRect]:
    """At a card's foot: its own use, and Upload or Fits, which is empty if the hex does not fit."""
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
    ui.panel(sheet, theme.mix(comic.INK, comic.TYPES[design.type], 0.42), comic.INK, 10, 3)
    caption = FRect(0, words_top - 2, sheet.w, sheet.bottom - words_top + 2)
    ui.panel(caption, comic.PAPER, comic.INK, 10, 3)
    _write(ui, FRect(7, words_top + 1, sheet.w - 14, sheet.bottom - _FOOT - words_top - 2), design)
    _draw_uses(ui, design, fit)
    faces.draw(ui, design, middle, radius(ui.rect), turn)
    ui.disc((20, 28), 17, comic.INK, comic.TYPES[design.type], 2)
    comic.mark(ui, design.type, (20, 28), 32)
    if design.data:
        comic.cube(ui, (sheet.right - 22, 24), 36, orange=design.orange > 0)
        comic.letter(ui, str(design.data), (sheet.right - 22, 46), 30, theme.WHITE)
    return ui.surface


@cached
def shaded(card: Surface) -> Surface:
    """For a card that cannot be used now."""
    result = card.copy()
    result.fill((176, 164, 214), special_flags=BLEND_RGB_MULT)
    return result


def _write(ui: Canvas, room: FRect, design: Card) -> None:
    """As large as fits, each sentence on new lines if it can be. What is left over is cut short."""
    sizes = [size for size in SIZES if size <= theme.SMALL.size or room.h > _ROOMY]
    text = gist(design)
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
        ui.text(line, style, (room.centerx, y), comic.INK, 0.5, room.w + 2)


def _draw_uses(ui: Canvas, design: Card, fit: Fit) -> None:
    use = "Place" if design.is_map else "Surprise" if design.surprise else "Play"
    own, filing = labels(ui.rect, fit)
    ui.panel(own.union(filing), comic.TYPES[design.type], comic.INK, 10, 3)
    ui.text(f"{use} ", _USE, own.move(4, 0).center, comic.INK, 0.5, own.w - 2)
    if filing:
        fill, ink = (theme.GOOD, comic.INK) if fit is Fit.NOW else (comic.INK, theme.GOOD)
        ui.panel(filing, fill, comic.INK, 10, 3)
        ui.icon("tick", (filing.x + 17, filing.centery), 16, ink)
        word = "Upload " if fit is Fit.NOW else "Fits "
        ui.text(word * (filing.w == _TAG), _USE, (filing.x + 29, filing.centery), ink)
