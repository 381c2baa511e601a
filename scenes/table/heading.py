"""The words along the top of the table: the title, the prompt and the advice."""

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.language import shown
from scenes.core.game_table import Advice

_PAD = 28


def draw_title(ui: Frame, rect: FRect, title: str, progress: str, *, backed: bool) -> None:
    """If `backed`, the text gets a panel, because a zoomed board may lie under it."""
    if backed:
        ui.panel(rect.inflate(16, 8))
    ui.text(shown(title).upper(), theme.HEADING, (rect.x + 4, rect.y + rect.h * 0.27), room=rect.w)
    at = rect.x + 4, rect.y + rect.h * 0.74
    ui.text(progress, theme.SMALL, at, theme.MUTED, room=rect.w - 4)


def draw_prompt(ui: Frame, rect: FRect, seat: int, text: str, *, live: bool) -> None:
    colour = theme.SEATS[seat] if seat >= 0 else theme.GOLD
    room = rect.w - 96
    pill = rect.inflate(min(ui.measure(text, theme.PROMPT) - room, 0), 0)
    if live:
        ui.halo(pill, colour, 22, 0.45 + 0.4 * ui.pulse())
    edge = colour if live else theme.mix(ui.skin.edge, colour, 0.3)
    ui.panel(pill, ui.skin.solid, edge, pill.h / 2, 2)
    if seat >= 0:
        ui.emblem(seat, (pill.x + 34, pill.centery), 22)
    else:
        ui.disc((pill.x + 34, pill.centery), 6, colour)
    ui.text(text, theme.PROMPT, (pill.x + 62, pill.centery), room=room)


def draw_advice(ui: Frame, rect: FRect, advice: Advice, *, backed: bool) -> None:
    """Advice that is too long for one line keeps its line breaks, and hangs over the board."""
    whole = shown(advice.text)
    text, room, step = whole.replace("\n", " "), rect.w - _PAD, ui.line_height(theme.BODY)
    lines = [text]
    if ui.measure(text, theme.BODY) > room:
        parts = whole.splitlines()
        lines = [line for part in parts for line in ui.wrap(part, theme.BODY, room)]
    width, extra = max(ui.measure(line, theme.BODY) for line in lines) + _PAD, len(lines) - 1
    if backed or extra:
        ui.panel(rect.inflate(width - rect.w, extra * step).move_to(top=rect.top))
    for row, line in enumerate(lines):
        ui.text(line, theme.BODY, (rect.centerx, rect.centery + row * step), advice.colour, 0.5)
