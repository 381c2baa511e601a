"""Lays out one topic of the rulebook as a page."""

from collections.abc import Sequence

from pygame import FRect

from engine.ui import prose, theme, widgets
from engine.ui.canvas import Canvas
from scenes.rulebook.book import Block, Heading, Paragraph, PictureRow, Table
from sprites import pictures
from sprites.shapes import CLEAR

_TEXT = theme.Style("Inter-Medium", 22)
_LINE_WIDTH = 980
"""The widest line of text. Longer lines are hard to read."""
_INDENT = 34
_CELL = 12
_MAX_PICTURE_HEIGHT = 380
_MIN_FLOAT_WIDTH = 280


def draw(ui: Canvas, blocks: Sequence[Block], rect: FRect) -> float:
    """Draw the blocks from the top of `rect`, ignoring its height, and return the height used."""
    y, beside = rect.y, FRect()
    for block in _arranged(ui, blocks, rect.w):
        if not isinstance(block, Paragraph):
            y = max(y, beside.bottom)
        room = FRect(rect.x, y, rect.w - beside.w * (y < beside.bottom), 0)
        match block:
            case PictureRow() if width := _floating_width(ui, block, rect.w):
                beside = FRect(rect.right - width, y + 6, width, 0)
                beside.h = _pictures(ui, block, beside) + 20
                beside.w += _INDENT
            case Heading(text):
                tall = ui.line_height(theme.BUTTON) + 14
                ui.text(text, theme.BUTTON, (room.x, y + tall / 2 + 7), theme.GOLD, room=room.w)
                y += tall + 6
            case Paragraph():
                y += _paragraph(ui, block, room) + (8 if block.depth else 16)
            case Table():
                y += _table(ui, block, room) + 22
            case PictureRow():
                y += _pictures(ui, block, room.move(0, 6)) + 26
    return max(y, beside.bottom) - rect.y


def _arranged(ui: Canvas, blocks: Sequence[Block], room: float) -> list[Block]:
    """Move each floating picture before the paragraphs that introduce it, to be beside them."""
    arranged: list[Block] = []
    for block in blocks:
        at = len(arranged)
        if isinstance(block, PictureRow) and _floating_width(ui, block, room):
            while at and isinstance(arranged[at - 1], Paragraph):
                at -= 1
        arranged.insert(at, block)
    return arranged


def _floating_width(ui: Canvas, block: PictureRow, room: float) -> float:
    """Return the width at which a single picture floats right of the text, or 0 if it cannot."""
    if len(block.pictures) > 1:
        return 0
    width, height = pictures.original(str(block.pictures[0][0])).size
    wide = min(_MAX_PICTURE_HEIGHT, height * 1.25) * width / height
    return wide if wide >= _MIN_FLOAT_WIDTH and room - wide >= ui.grown(_LINE_WIDTH * 0.6) else 0


def _paragraph(ui: Canvas, paragraph: Paragraph, room: FRect) -> float:
    indent = ui.grown(_INDENT, 0.6) * paragraph.depth
    at = room.x + indent - 10, room.y + ui.line_height(_TEXT) / 2
    ui.text(paragraph.bullet, _TEXT, at, theme.GOLD, 1)
    width = min(room.w, ui.grown(_LINE_WIDTH)) - indent
    return prose.draw(ui, paragraph.text, _TEXT, (room.x + indent, room.y), width)


def _table(ui: Canvas, table: Table, room: FRect) -> float:
    head = [f"{prose.BOLD}{cell}{prose.BOLD}" if cell else "" for cell in table.head]
    rows = [head, *table.rows]
    widths, y = _widths(ui, rows, room.w), room.y
    for index, row in enumerate(rows):
        cells = list(zip(row, widths, strict=True))
        tall = max(prose.height(ui, cell, theme.BODY, w - 2 * _CELL) for cell, w in cells) + 16
        if index % 2 == 0:
            fill = ui.skin.well if index else ui.skin.raised
            ui.panel(FRect(room.x, y, sum(widths), tall), fill, CLEAR, 8)
        x = room.x
        for cell, width in cells:
            prose.draw(ui, cell, theme.BODY, (x + _CELL, y + 8), width - 2 * _CELL)
            x += width
        y += tall
    return y - room.y


def _widths(ui: Canvas, rows: Sequence[Sequence[str]], room: float) -> list[float]:
    """Give each column room for its longest word, and share the rest by the length of its text."""

    def wide(text: str) -> float:
        return prose.width(ui, text, theme.BODY) + 2 * _CELL + 4

    columns = list(zip(*rows, strict=True))
    most = [max(map(wide, column)) for column in columns]
    least = [
        max((wide(f"**{w.strip('*')}**") for cell in column for w in cell.split()), default=0)
        for column in columns
    ]
    wanted = [max(m - n, 0) for m, n in zip(most, least, strict=True)]
    share = min(max(room - sum(least), 0) / max(sum(wanted), 1), 1)
    return [n + share * more for n, more in zip(least, wanted, strict=True)]


def _pictures(ui: Canvas, block: PictureRow, room: FRect) -> float:
    sizes = [pictures.original(str(file)).size for file, _ in block.pictures]
    aspects = [width / height for width, height in sizes]
    gap = 2 * widgets.GAP
    tall = min(_MAX_PICTURE_HEIGHT, (room.w - gap * (len(sizes) - 1)) / sum(aspects))
    tall = min(tall, *(height * 1.25 for _, height in sizes))
    x, under = room.x, 0.0
    for (file, caption), aspect in zip(block.pictures, aspects, strict=True):
        box = FRect(x, room.y, tall * aspect, tall)
        ui.picture(str(file), box, 14)
        ui.panel(box, CLEAR, ui.skin.edge, 14)
        width = box.w if len(sizes) > 1 else min(room.w, ui.grown(_LINE_WIDTH))
        at = x, box.bottom + 8
        under = max(under, 8 + ui.paragraph(caption, theme.SMALL, at, width, theme.MUTED))
        x = box.right + gap
    return tall + under
