"""Effects that all games share. Most draw one moment `t` of an animation, from 0 to 1."""

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Point
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, span
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import Colour


def banner(ui: Frame, area: FRect, title: str, under: str, t: float) -> None:
    """Draw a title that sweeps across the board, or stands still if motion is reduced."""
    t = 0.5 if ui.settings.reduced_motion else t
    arrived, left = ease_out(span(t, 0, 0.22)), span(t, 0.82, 1)
    shown, (x, y) = arrived - left, area.center
    band = shapes.panel(
        (ui.px(760), ui.px(176)), ui.px(24), (*ui.skin.well[:3], 232), ui.skin.edge, 1
    )
    ui.stamp(band, area.center, shown)
    ui.text(
        title, theme.HERO, (x + 60 * (1 - arrived - left), y - 22), theme.GOLD, 0.5, alpha=shown
    )
    ui.text(under, theme.PROMPT, (x - 60 * (1 - arrived - left), y + 48), align=0.5, alpha=shown)


def callout(ui: Frame, at: Vector2, text: str, colour: Colour, t: float) -> None:
    """Draw a few words that rise from a piece and stay until the event ends."""
    if t <= 0:
        return
    size = ui.measure(text, theme.BUTTON) + 26, ui.line_height(theme.BUTTON) + 8
    tag = FRect((0, 0), size).move_to(midbottom=at + Vector2(0, 12 - 22 * ease_out(t)))
    ui.panel(tag, theme.faded(theme.INK, 225), colour, tag.h / 2, 1.5)
    ui.text(text, theme.BUTTON, tag.center, colour, 0.5)


def ripple(ui: Frame, at: Vector2, radius: float, colour: Colour, t: float) -> None:
    if 0 < t < 1:
        spread = 0.3 + 0.7 * ease_out(t)
        reach = ui.px((radius + 2) * spread)
        ring = shapes.blank((2 * reach + 3, 2 * reach + 3))
        pygame.draw.aacircle(ring, colour, ring.get_rect().center, reach, ui.px(4 * spread))
        ui.stamp(ring, at, 1 - t)


def rays(ui: Frame, centre: Point, radius: float, colour: Colour, alpha: float = 1) -> None:
    ui.stamp(_rays(ui.px(radius), colour), centre, alpha)


@cached
def _rays(radius: int, colour: Colour) -> Surface:
    reach = Vector2(radius, 0)
    wedges = ([(0, 0), reach.rotate(a - 5), reach.rotate(a + 5)] for a in range(10, 360, 20))
    outline = "".join(shapes.path((x, y) for x, y in wedge) + "Z" for wedge in wedges)
    body = f'<circle r="{radius}" {shapes.paint(theme.faded(colour, 110))}/>'
    body += f'<path d="{outline}" {shapes.paint(colour)}/>'
    result = shapes.svg((2 * radius, 2 * radius), body)
    result.blit(shapes.glow(radius, theme.WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return result
