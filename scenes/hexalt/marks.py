"""Small signs above the pieces: what there is to win, and which marbles could be lost."""

from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.hexalt import reactors
from scenes.hexalt import art
from scenes.hexalt.choices import Choices
from scenes.hexalt.island import Island
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR

_PRIZE = theme.Style("Exo2-Bold", 21, 0)
_SHOULDER = Vector2(0.42, -0.3)
"""From the middle of a marble, in hex radii."""


def draw(ui: Frame, island: Island, choices: Choices, previewed: int | None) -> None:
    table, radius = choices.table, island.radius
    hot = reactors.overheating(table)
    for cell in hot:
        ring = radius * (0.5 + 0.05 * ui.pulse(7))
        ui.disc(island.heart(table, cell), round(ring), CLEAR, art.DANGER, 5)
    for cell in (*hot, *choices.at_risk):
        at = island.heart(table, cell) + _SHOULDER * radius
        ui.disc(at, 17, art.NAVY, theme.WARNING, 1.5)
        ui.icon("warning", at - (0, 1.5), 21, theme.WARNING)
    for cell, glory in choices.prizes.items():
        if cell != previewed:
            ui.stamp(_prize(glory, ui.scale), island.heart(table, cell) - (0, 0.52 * radius))
    if choices.steering and previewed not in choices.plans:
        lift = radius * (0.6 + 0.08 * ui.pulse(4.5))
        ui.stamp(art.pointer(ui.px(radius)), island.heart(table, choices.origin) - (0, lift))


@cached
def _prize(glory: int, scale: float) -> Surface:
    box = FRect(0, 0, 42, 29)
    canvas = Canvas(shapes.blank((round(box.w * scale), round(box.h * scale))), scale=scale)
    canvas.panel(canvas.rect, theme.GOLD, art.NAVY, 14, 2)
    canvas.text(f"+{glory}", _PRIZE, canvas.rect.center, art.NAVY, 0.5)
    return canvas.surface
