"""Cached sprites of the markers that lie on hexes. A `radius` is a hex's, in pixels."""

from pygame import BLEND_RGBA_MULT, Surface, Vector2

from engine.ui import theme
from rules.core import hexes
from scenes.hexalt.art import DANGER, NAVY
from sprites import shapes
from sprites.cache import cached
from sprites.hexalt.measures import SQUASH
from sprites.shapes import CLEAR, Colour


@cached
def dot(radius: int, colour: Colour) -> Surface:
    """Marks a tile that can be reached. It is small, since there may be dozens."""
    core = theme.mix(colour, NAVY, 0.22)
    return _rings(radius, (0.24, theme.faded(theme.WHITE, 70)), (0.175, theme.WHITE), (0.13, core))


@cached
def speck(radius: int) -> Surface:
    """Marks water that can be reached, more faintly than a tile."""
    return _rings(radius, (0.14, (255, 255, 255, 56)), (0.08, (255, 255, 255, 220)))


def _rings(radius: int, *rings: tuple[float, Colour]) -> Surface:
    body = "".join(
        f'<ellipse rx="{size * radius}" ry="{size * radius * SQUASH}" {shapes.paint(colour)}/>'
        for size, colour in rings
    )
    return shapes.svg((2 * round(radius * rings[0][0]) + 2,) * 2, body)


@cached
def plus(radius: int, colour: Colour) -> Surface:
    """Marks where something can be built. An outline alone is hard to see on sand."""
    size = round(radius * 0.26)
    style = shapes.paint(theme.faded(NAVY, 215), colour, size / 11)
    disc = f'<ellipse rx="{size}" ry="{size * SQUASH}" {style}/>'
    arms = f"M{-size / 2} 0H{size / 2}M0 {-size * SQUASH / 2}V{size * SQUASH / 2}"
    cross = f'<path d="{arms}" {shapes.paint(CLEAR, colour, size / 5)}/>'
    return shapes.svg((2 * size + 6,) * 2, disc + cross)


def middle_of(side: int) -> Vector2:
    """The vector from the middle of a hex to the middle of one of its sides, in hex radii."""
    x, y = hexes.centre(hexes.neighbours((0, 0))[side])
    return Vector2(x, y * SQUASH) / 2


@cached
def edge(radius: int, side: int, colour: Colour) -> Surface:
    """One side of a hex as a glowing line. Such pieces make the border of a range."""
    x, y = middle_of(side)
    half = Vector2(-y / SQUASH, x).normalize().elementwise() * Vector2(1, SQUASH) * radius / 2
    line = f"M{-half.x} {-half.y}L{half.x} {half.y}"
    coats = (theme.faded(colour, 40), 0.17), (theme.faded(colour, 70), 0.1), (colour, 0.045)
    paths = (f'<path d="{line}" {shapes.paint(CLEAR, c, width * radius)}/>' for c, width in coats)
    width, height = (2 * round(abs(reach) + 0.1 * radius) for reach in half)
    return shapes.svg((width, height), "".join(paths))


@cached
def hatching(radius: int) -> Surface:
    """The warning stripes round a hex that a launch could reach."""
    band = [(x, y * SQUASH) for x, y in shapes.corners(radius * 0.83)]
    style = shapes.paint(theme.faded(theme.WHITE, 36), theme.WHITE, radius * 0.17)
    image = shapes.svg(
        (2 * radius, 2 * round(radius * 0.7)), f'<path d="{shapes.path(band)}Z" {style}/>'
    )
    lines = "".join(
        f"M{(x / 4 - 1) * radius} {radius}l{2 * radius} {-2 * radius}" for x in range(-8, 9)
    )
    wash = f'<circle r="{2 * radius}" {shapes.paint(theme.faded(DANGER, 40))}/>'
    stripes = f'<path d="{lines}" {shapes.paint(CLEAR, theme.faded(DANGER, 170), radius / 13)}/>'
    image.blit(shapes.svg(image.size, wash + stripes), (0, 0), special_flags=BLEND_RGBA_MULT)
    return image


@cached
def pointer(radius: int) -> Surface:
    """The arrow over the selected piece. It is white, since a lesson's pointer is gold."""
    unit = radius / 6
    corners = [(-unit, -0.7 * unit), (0, -0.35 * unit), (unit, -0.7 * unit), (0, 0.8 * unit)]
    body = f'<path d="{shapes.path(corners)}Z" {shapes.paint(theme.WHITE, NAVY, radius / 30)}/>'
    return shapes.svg((2 * round(unit * 1.3),) * 2, body)
