"""A line or two of centred words, broken where a reader would pause."""

from collections.abc import Sequence

from engine.ui import theme
from engine.ui.canvas import Canvas, Point
from engine.ui.theme import Style
from sprites.shapes import Colour


def draw(
    ui: Canvas, text: str, style: Style, midtop: Point, room: float, colour: Colour = theme.TEXT
) -> None:
    step = ui.line_height(style)
    for row, line in enumerate(_lines(ui, text, style, room)):
        ui.text(line, style, (midtop[0], midtop[1] + (row + 0.5) * step), colour, 0.5)


def _lines(ui: Canvas, text: str, style: Style, room: float) -> Sequence[str]:
    """As many as wrapping takes: a sentence to each if they fit, or else all about as long."""
    lines, sentences = ui.wrap(text, style, room), text.replace(". ", ".\n").splitlines()
    if len(sentences) == len(lines) and all(ui.measure(s, style) <= room for s in sentences):
        return sentences
    return ui.wrap(text, style, ui.balanced(text, style, room))
