"""Dice that are thrown in from the side, bounce, and settle on a given face."""

from math import pi, sin

from pygame import Surface, Vector2
from pygame.transform import smoothscale

from engine.ui import theme
from engine.ui.canvas import Canvas, Point
from engine.ui.tween import span
from sprites import pictures, shapes
from sprites.cache import cached

THROW_SECONDS = 0.95
"""The length of throw that the bounces of the `dice` sound are timed for."""
BRISK_THROW_SECONDS = 0.7
"""A shorter throw for a rival's routine roll. Its sound is `dice-brisk`."""
_MARGIN = 1.65  # The picture is larger than the die, to leave it room to turn.
_LANDS = 0.86  # For the rest of the throw, the die rocks in place.


def draw_die(
    ui: Canvas,
    face: int,
    centre: Point,
    size: float,
    t: float = 1,
    thrown_from: Point = (-3.2, -0.5),
    alpha: float = 1,
) -> None:
    """A die `size` wide, `t` of the way through a throw that ends at `centre` showing `face`.

    `thrown_from` is where it starts, in its own widths from there. It rolls to the right.
    """
    left = 1 - span(t, 0, _LANDS)
    alpha *= span(t, 0, 0.08)
    ground = Vector2(centre) + Vector2(thrown_from) * size * left**2
    lift = size * 1.3 * left**1.5 * abs(sin(3.5 * pi * left))
    shadow = alpha * size / (size + 4 * lift)
    ui.glow(ground + Vector2(0.1, 0.22) * size, size * 1.15, theme.BLACK, shadow)
    width = ui.px(size * _MARGIN)
    if left:
        strip = _tumbling(face, width)
        frame = int((1 - left**1.3) * (strip.width // width))
        ui.stamp(strip.subsurface(frame * width, 0, width, width), ground - Vector2(0, lift), alpha)
    else:
        rock = span(t, _LANDS, 1)
        angle = 9 * (1 - rock) * sin(2 * pi * rock)
        ui.stamp(pictures.sprite(f"common/die-{face}.png", width), ground, alpha, angle)


@cached
def _tumbling(face: int, width: int) -> Surface:
    """A strip of square frames. Each is scaled by itself, so that none bleeds into the next."""
    source = pictures.load(f"common/die-{face}-tumble.png")
    side, count = source.height, source.width // source.height
    strip = shapes.blank((count * width, width))
    for frame in range(count):
        place = strip.subsurface(frame * width, 0, width, width)
        smoothscale(source.subsurface(frame * side, 0, side, side), place.size, place)
    return strip


def preload(ui: Canvas, size: float) -> None:
    """Make the pictures for a die of this size now, or the first throw of each face would stall."""
    width = ui.px(size * _MARGIN)
    for face in range(1, 7):
        pictures.original(f"common/die-{face}.png")
        _tumbling(face, width)
