"""Laying out a mission's story, with each blank in the colour of its type."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from engine.ui.canvas import Canvas
from engine.ui.theme import Style
from rules.planet_hexx.pack import Mission
from scenes.planet_hexx import palette

_LEADING = 1.22
_PIECES = re.compile(r"( *)([^ ]+)")


class Word(NamedTuple):
    text: str
    box: FRect
    edge: int | None
    """The blank that it fills, if any."""


def fitted(
    ui: Canvas, mission: Mission, names: Sequence[str], area: FRect, largest: float
) -> tuple[list[Word], Style]:
    """The story in the largest type that fits an area."""
    for size in range(round(largest), 9, -2):
        style = Style("Inter-SemiBold", size, 0)
        words = _flow(ui, mission, names, area, style)
        if words[-1].box.bottom <= area.bottom:
            break
    return words, style


def draw(ui: Canvas, mission: Mission, word: Word, style: Style) -> None:
    if word.edge is None:
        ui.text(word.text, style, word.box.midleft, palette.INK)
    else:
        tag = word.box.inflate(0, -word.box.h * 0.14)
        ui.panel(tag, palette.TYPES[mission.edges[word.edge]], palette.INK, 5, 2)
        ui.text(f" {word.text} ", _shouted(style), tag.center, palette.INK, 0.5, tag.w)


def _shouted(style: Style) -> Style:
    return Style(palette.FONT, style.size * 1.15, 0)


def _flow(
    ui: Canvas, mission: Mission, names: Sequence[str], area: FRect, style: Style
) -> list[Word]:
    # Pieces with no space between them, such as a name and its comma, stay on one line.
    runs: list[list[tuple[str, float, int | None]]] = [[]]
    for piece, edge in mission.pieces(names):
        if edge is not None:
            width = ui.measure(f" {piece} ", _shouted(style)) + style.size * 0.3
            runs[-1].append((piece, min(width, area.w), edge))
            continue
        for space, text in _PIECES.findall(piece):
            runs += [[]] * bool(space)
            runs[-1].append((text, ui.measure(text, style), None))
        runs += [[]] * piece.endswith(" ")
    words, x, y, step = [], area.x, area.y, ui.line_height(style) * _LEADING
    for run in filter(None, runs):
        if x > area.x and x + sum(width for _, width, _ in run) > area.right:
            x, y = area.x, y + step
        for text, width, blank in run:
            words.append(Word(text, FRect(x, y, width, step), blank))
            x += width
        x += style.size * 0.3
    return words
