"""Drawing in the style of a comic: caption boxes, lettering and sound effects."""

from math import ceil

from pygame import BLEND_RGBA_MULT, FRect, Surface, Vector2
from pygame.transform import rotozoom, smoothscale

from engine.ui import theme, typeset
from engine.ui.canvas import Canvas, Point
from engine.ui.tween import overshoot, span
from rules.core.language import shown
from rules.planet_hexx.pack import HexType
from rules.planet_hexx.state import Stock
from scenes.planet_hexx.palette import FONT, INK, PAPER, RED, SKIN, YELLOW
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour


def paper(ui: Canvas, rect: FRect, fill: Colour = PAPER, shadow: Colour = INK) -> None:
    """Draw a caption box with an outline and a hard shadow."""
    ui.panel(rect.move(6, 7), shadow, CLEAR, 6)
    ui.panel(rect, fill, INK, 6, 3)


def mark(ui: Canvas, kind: HexType, at: Point, size: float, alpha: float = 1) -> None:
    ui.sprite(f"planet_hexx/mark-{kind}.png", at, size, alpha)


def cube(ui: Canvas, at: Point, size: float, *, orange: bool = False, alpha: float = 1) -> None:
    ui.sprite(f"planet_hexx/cube-{'orange' if orange else 'clear'}.png", at, size, alpha)


def oranges(stock: Stock, most: int) -> list[bool]:
    """For each cube that there is room to show, whether it is orange."""
    return ([True] * stock.orange + [False] * stock.clear)[:most]


@cached
def lettering(text: str, size: int, colour: Colour) -> Surface:
    """Words with an ink outline and a block shadow."""
    # The font is slanted, and its last letter is clipped unless a space follows.
    face, ink = (
        typeset.render(f" {shown(text)} ", FONT, size, tint, 0, 0) for tint in (colour, INK)
    )
    pen = max(round(size * 0.06), 2)
    result = shapes.blank((face.width + 4 * pen, face.height + 4 * pen))
    corner = Vector2(1.5 * pen, 2 * pen)
    for turn in range(0, 360, 40):
        result.blit(ink, corner + Vector2(pen, 0).rotate(turn) + (0.5, 0.5))
    result.blit(ink, corner + Vector2(1.5 * pen))
    result.blit(face, corner)
    return result


def letter(ui: Canvas, text: str, at: Point, size: float, colour: Colour = YELLOW) -> None:
    ui.stamp(lettering(text, 4 * ceil(ui.px(size) / 4), colour), at)  # Rounding loads fewer fonts.


@cached
def burst(size: tuple[int, int], colour: Colour) -> Surface:
    """The jagged balloon behind a sound effect."""
    result = smoothscale(pictures.original("planet_hexx/burst.png"), size)
    tint = shapes.blank(size)
    tint.fill(colour)
    result.blit(tint, (0, 0), special_flags=BLEND_RGBA_MULT)
    return result


@cached
def spotlight(radius: int, colour: Colour) -> Surface:
    """Two nested bursts, to go behind a hex of this radius."""
    result = burst((round(radius * 4.4), round(radius * 3.7)), SKIN.well).copy()
    rays = burst((round(radius * 3.4), round(radius * 2.9)), colour)
    result.blit(rays, rays.get_rect(center=result.get_rect().center))
    return result


@cached
def _shout_image(text: str, size: int, colour: Colour) -> Surface:
    words = lettering(text, size, YELLOW if colour == RED else theme.WHITE)
    result = burst((size * ceil(words.width * 1.15 / size + 0.6), round(size * 2.5)), colour).copy()
    words = rotozoom(words, 7, 1)
    result.blit(words, words.get_rect(center=result.get_rect().center))
    return result


def shout(ui: Canvas, text: str, at: Point, t: float, colour: Colour = RED, size: int = 32) -> None:
    """A sound effect that pops up as `t` leaves 0, and stays."""
    if t > 0:
        image = _shout_image(text, ui.px(size), colour)
        box = FRect(0, 0, image.width / ui.scale, image.height / ui.scale).move_to(center=at)
        ui.stamp(image, box.clamp(ui.rect).center, zoom=overshoot(span(t, 0, 0.7)))
