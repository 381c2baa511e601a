"""The bar above the board: the title, the goal, the prompt and the advice."""

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.language import shown
from scenes.common import art
from scenes.core.game_table import Advice
from scenes.core.presentation import Presentation

_LOGO = 124
_INDENT, _PAD = 66, 26


def draw_title(
    ui: Frame, rect: FRect, presentation: Presentation, name: str, progress: str
) -> None:
    """Draw the game's logo, and beside it the round over the goal."""
    art.draw_title(ui, presentation, name, rect.move_to(w=_LOGO).move(4, 0))
    first, _dot, second = progress.partition("  ·  ")
    x, step = rect.x + _LOGO + 14, rect.h * 0.21 * bool(second)
    ui.text(first, theme.BUTTON, (x, rect.centery - step), room=rect.right - x)
    ui.text(second, theme.SMALL, (x, rect.centery + step), theme.MUTED, room=rect.right - x)


def draw_prompt(
    ui: Frame,
    rect: FRect,
    prompt: tuple[int, str],
    advice: Advice | None,
    painter: theme.Painter | None,
    *,
    live: bool,
) -> None:
    """Advice that is too long for one line keeps its line breaks, and hangs over the board."""
    (seat, text), room = prompt, rect.w - _INDENT - _PAD
    style, lines = theme.SMALL, _lines(ui, advice, room, theme.SMALL)
    if len(lines) > 2:  # Enlarged text would hide too much of the board.
        style = style._replace(growth=0.2)
        lines = _lines(ui, advice, room, style)
    step = ui.line_height(style)
    colour = theme.SEATS[seat] if seat >= 0 else theme.GOLD
    whole = rect.move_to(h=rect.h + step * len(lines[1:]))
    ui.plate(whole, edge=colour if live else None, painter=painter)
    lamp, x = (rect.x + 40, rect.centery - 1), rect.x + _INDENT
    if live:
        ui.glow(lamp, 38, colour, 0.5 + 0.5 * ui.pulse())
    if seat >= 0:
        ui.badge(seat, lamp, 16)
    else:
        ui.disc(lamp, 7, colour)
    ui.text(text, theme.PROMPT, (x, rect.y + rect.h * (0.33 if lines else 0.48)), room=room)
    for row, line in enumerate(lines):
        ink = advice.colour if advice else theme.MUTED
        ui.text(line, style, (x, rect.y + rect.h * 0.7 + row * step), ink)


def _lines(ui: Frame, advice: Advice | None, room: float, style: theme.Style) -> list[str]:
    whole = shown(advice.text) if advice else ""
    if ui.measure(joined := whole.replace("\n", " "), style) <= room:
        return [joined] * bool(joined)
    return [line for part in whole.splitlines() for line in ui.wrap(part, style, room)]
