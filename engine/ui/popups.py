"""Tooltips and short-lived notices, which are drawn over the scene."""

from pygame import FRect

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.hotspots import Tooltip
from sprites.shapes import Colour

_PAD = 18
_MARGIN = 10
_OFFSETS = 0, -0.3, 0.3, -0.6, 0.6
"""The vertical offsets that a tooltip may try, as fractions of its height."""


def draw_tooltip(canvas: Canvas, tooltip: Tooltip, beside: FRect) -> None:
    parts = [(tooltip.title, theme.STRONG, theme.TEXT)]
    parts += [(text, theme.SMALL, colour) for text, colour in tooltip.lines]
    # Above the hand of cards, a tooltip is wide and short so that it hides little of the board.
    room = canvas.grown(720 if _is_low(beside, canvas.rect) else 390, 0.7)
    lines = [(line, style) for text, style, _ in parts for line in canvas.wrap(text, style, room)]
    width = max(canvas.measure(line, style) for line, style in lines) + 2 * _PAD
    height = sum(canvas.line_height(style) for _, style in lines) + 4 * len(parts) + 24
    tooltip = tooltip._replace(side=tooltip.side or _side(canvas, beside))
    box = place_tooltip(tooltip, FRect(0, 0, width, height), beside, canvas.rect.inflate(-16, -16))
    canvas.halo(box.move(0, 5), theme.BLACK, 20)
    _draw_box(canvas, box, canvas.skin.solid, tooltip.edge)
    y = box.y + 14
    for text, style, colour in parts:
        y += canvas.paragraph(text, style, (box.x + _PAD, y), room, colour) + 4


def _side(canvas: Canvas, beside: FRect) -> float:
    """Away from the middle. Above the hand of cards a tooltip has no side."""
    return 0 if _is_low(beside, canvas.rect.inflate(-16, -16)) else beside.centerx - canvas.middle


def _is_low(rect: FRect, screen: FRect) -> bool:
    return rect.centery > screen.h * 0.82


def place_tooltip(tooltip: Tooltip, box: FRect, beside: FRect, screen: FRect) -> FRect:
    """Prefer the side away from the centre, where a path on the board is least likely to run."""
    left = box.move_to(midright=(beside.left - _MARGIN, beside.centery))
    right = box.move_to(midleft=(beside.right + _MARGIN, beside.centery))
    if _is_low(beside, screen) and not tooltip.side:
        return box.move_to(midbottom=(beside.centerx, beside.top - 2 * _MARGIN)).clamp(screen)
    prefers_left = (tooltip.side or beside.centerx - screen.centerx) < 0
    sides = (left, right) if prefers_left else (right, left)
    fitting = [side for side in sides if screen.left <= side.left and side.right <= screen.right]
    moved = (side.move(0, box.h * offset) for side in fitting or sides[:1] for offset in _OFFSETS)
    places = (place.clamp(screen) for place in moved)
    return min(places, key=lambda place: len(place.collidelistall(tooltip.avoid)))


def draw_notice(canvas: Canvas, text: str, warning: bool, top: float) -> None:
    room = min(canvas.measure(text, theme.STRONG) + 2, canvas.grown(700, 0.3))
    box = FRect(0, 0, room + 86, canvas.paragraph_height(text, theme.STRONG, room) + 28)
    box.midtop = canvas.middle, top
    colour = theme.WARNING if warning else theme.GOOD
    canvas.halo(box.move(0, 5), theme.BLACK, 24)
    _draw_box(canvas, box, theme.mix(canvas.skin.solid, colour, 0.14), colour)
    canvas.icon("warning" if warning else "tick", (box.x + 34, box.centery), 26, colour)
    canvas.paragraph(text, theme.STRONG, (box.x + 62, box.y + 14), room)


def _draw_box(canvas: Canvas, box: FRect, fill: Colour, edge: Colour | None) -> None:
    if canvas.skin.plate:
        canvas.plate(box, fill, edge)
    else:
        canvas.panel(box, fill, edge, 12, 1.5)
