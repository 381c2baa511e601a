"""Wrapped text in which words between `**` markers are emphasised."""

from collections.abc import Sequence
from functools import lru_cache

from engine.ui import theme, typeset
from engine.ui.canvas import Canvas, Point
from engine.ui.theme import Style
from rules.core.language import shown
from sprites.shapes import Colour

BOLD = "**"
_Run = tuple[str, bool]


def signed(number: object) -> str:
    """Format a number with a true minus sign, which is as wide as a plus."""
    return str(number).replace("-", "−")


def draw(
    canvas: Canvas, text: str, style: Style, at: Point, room: float, colour: Colour = theme.TEXT
) -> float:
    """Draw wrapped text with its emphasised words in gold, and return its height."""
    step, lines = canvas.line_height(style), _lines(canvas, text, style, room)
    for row, line in enumerate(lines):
        x, y = at[0], at[1] + (row + 0.5) * step
        for words, bold in line:
            face = style._replace(font=theme.STRONG.font) if bold else style
            canvas.text(words, face, (x, y), theme.GOLD if bold else colour)
            x += canvas.measure(words, face)
    return len(lines) * step


def height(canvas: Canvas, text: str, style: Style, room: float) -> float:
    return len(_lines(canvas, text, style, room)) * canvas.line_height(style)


def width(canvas: Canvas, text: str, style: Style) -> float:
    """Return the text's width without wrapping."""
    return _width(_runs(shown(text), False), style.font, canvas.font_px(style)) / canvas.scale


def _lines(canvas: Canvas, text: str, style: Style, room: float) -> Sequence[Sequence[_Run]]:
    return _wrapped(shown(text), style.font, canvas.font_px(style), canvas.px(room))


@lru_cache(maxsize=512)
def _wrapped(text: str, font: str, size: int, room: int) -> Sequence[Sequence[_Run]]:
    lines: list[list[_Run]] = []
    line, bold = "", False
    for word in typeset.words_of(text):
        longer = f"{line} {word}" if line else word
        if line and _width(_runs(longer, bold), font, size) > room:
            lines.append(_runs(line, bold))
            bold ^= line.count(BOLD) % 2 == 1
            longer = word
        line = longer
    return [*lines, _runs(line, bold)]


def _runs(text: str, bold: bool) -> list[_Run]:
    parts = text.split(BOLD)
    return [(part, bold ^ (index % 2 == 1)) for index, part in enumerate(parts) if part]


def _width(runs: Sequence[_Run], font: str, size: int) -> int:
    return sum(
        typeset.width(words, theme.STRONG.font if bold else font, size) for words, bold in runs
    )
