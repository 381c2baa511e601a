"""Draws a challenge's goals and stars, before, during and after a game."""

from collections.abc import Container, Sequence

from pygame import FRect

from engine.challenges.judging import Check
from engine.match.challenge import Condition, stats_of
from engine.ui import prose, theme
from engine.ui.canvas import Point
from engine.ui.frame import Frame
from engine.ui.theme import Style
from rules.core.game import Game
from rules.core.language import _, shown
from rules.core.stats import PLACE
from scenes.common.wording import ordinal
from sprites import shapes

_UNLIT = (70, 76, 104)
_INDENT = 40
_ROW_GAP = 8


def sentence(game: Game, condition: Condition) -> str:
    least, most = condition.at_least, condition.at_most
    if condition.text:
        return shown(condition.text)
    if (condition.stat, least, most) == (PLACE.key, None, 1):
        return _("Win the game")
    if least is None:
        form = _("{stat}: at most {most}")
    else:
        form = _("{stat}: at least {least}") if most is None else _("{stat}: {least} to {most}")
    return form.format(stat=_(stats_of(game)[condition.stat].label), least=least, most=most)


def draw_star(ui: Frame, centre: Point, size: float, *, lit: bool) -> None:
    if lit:
        ui.glow(centre, size, theme.GOLD, 0.4)
    ui.icon("star", centre, size * 1.25, theme.INK)
    # On paper, `ui.icon` would darken the gold, and a dark star would look like one that is won.
    fill = theme.GOLD if lit else ui.skin.solid if ui.skin.paper else _UNLIT
    ui.stamp(shapes.icon("star", ui.px(size), fill), centre)


def row_height(ui: Frame, game: Game, check: Check, width: float, style: Style) -> float:
    room = width - _INDENT - _value_width(ui, check, style)
    return ui.paragraph_height(sentence(game, check.condition), style, room)


def draw_row(ui: Frame, game: Game, check: Check, rect: FRect, style: Style, *, lit: bool) -> None:
    """Draw a flag for a goal or else a star, the condition, and how the player stands."""
    height, y = row_height(ui, game, check, rect.w, style), rect.centery
    if check.star:
        draw_star(ui, (rect.x + 15, y), 26, lit=lit)
    else:
        ui.icon("flag", (rect.x + 15, y), 26, theme.GOLD if lit else theme.TEXT)
    room, ink = rect.w - _INDENT - _value_width(ui, check, style), theme.TEXT
    at = rect.x + _INDENT, y - height / 2
    ui.paragraph(sentence(game, check.condition), style, at, room, ink)
    if check.value is not None:
        ink = theme.WARNING if check.failed else theme.GOOD if check.met else theme.MUTED
        ui.text(_value(check), style, (rect.right - 28, y), ink, 1)
        mark = "close" if check.failed else "tick" if check.met else "clock"
        ui.icon(mark, (rect.right - 10, y), 18, ink)


def list_height(
    ui: Frame, game: Game, checks: Sequence[Check], width: float, style: Style
) -> float:
    return sum(row_height(ui, game, check, width, style) + _ROW_GAP for check in checks)


def draw_list(
    ui: Frame, game: Game, checks: Sequence[Check], rect: FRect, style: Style, won: Container[int]
) -> None:
    y = rect.y
    for check in checks:
        row = FRect(rect.x, y, rect.w, row_height(ui, game, check, rect.w, style) + _ROW_GAP)
        draw_row(ui, game, check, row, style, lit=check.star in won)
        y = row.bottom


def _value(check: Check) -> str:
    value = check.value or 0
    return ordinal(value) if check.condition.stat == PLACE.key else prose.signed(value)


def _value_width(ui: Frame, check: Check, style: Style) -> float:
    """It does not depend on the value, so that the table's layout holds still."""
    return 0 if check.value is None else ui.grown(40, style.growth) + 36
