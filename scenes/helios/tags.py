"""A few words pinned to the board."""

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from sprites.shapes import Colour

_TAG = theme.Style("Exo2-Bold", 18, 0.3)


def tag(
    ui: Canvas,
    at: Vector2,
    text: str,
    ink: Colour,
    fill: Colour = theme.INK,
    edge: Colour | None = None,
) -> None:
    pill = FRect(0, 0, ui.measure(text, _TAG) + 16, ui.line_height(_TAG) + 2).move_to(center=at)
    ui.panel(pill, fill, edge or ink, pill.h / 2, 1.5)
    ui.text(text, _TAG, at, ink, 0.5)
