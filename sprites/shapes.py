"""Smooth shapes at any size. pygame has no filled antialiased polygon, so these go through SVG."""

import io
from collections.abc import Iterable
from math import ceil, cos, pi, sin

import pygame
from pygame import Surface

from sprites.cache import cached

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Point = tuple[float, float]
CLEAR: Colour = (0, 0, 0, 0)

# Paths in a square from -50 to 50. The first six are the seats' emblems.
EMBLEMS = ("circle", "triangle", "square", "diamond", "star", "cross")
_ICONS = {
    "circle": "M0-40A40 40 0 1 0 0 40A40 40 0 1 0 0-40Z",
    "triangle": "M0-48L47 35H-47Z",
    "square": "M-36-36H36V36H-36Z",
    "diamond": "M0-50L44 0L0 50L-44 0Z",
    "star": "M0-48L14-16L49-12L23 11L30 46L0 28L-30 46L-23 11L-49-12L-14-16Z",
    "cross": "M-15-44H15V-15H44V15H15V44H-15V15H-44V-15H-15Z",
    "crown": "M-48-26L-22 0L0-40L22 0L48-26L38 36H-38Z",
    "warning": "M0-46L50 42H-50ZM-6-14L-4 14H4L6-14ZM-6 21V33H6V21Z",
    "tick": "M-46 2L-33-11L-14 8L33-39L46-26L-14 34Z",
    "close": "M-40-28L-28-40L0-12L28-40L40-28L12 0L40 28L28 40L0 12L-28 40L-40 28L-12 0Z",
    "shield": "M0-48L42-34V0C42 24 22 40 0 50C-22 40-42 24-42 0V-34Z",
    "cards": "M-44-26L-16-36V34L-22 42ZM-8-44H44V40H-8Z",
    "bolt": "M12-50L-36 8H-6L-14 50L36-12H6Z",
    "lock": "M-34-8H-24V-22A24 24 0 0 1 24-22V-8H34V44H-34ZM-12-8H12V-22A12 12 0 0 0-12-22Z",
    "eye": "M-50 0Q0-58 50 0Q0 58-50 0ZM0-17A17 17 0 1 0 0 17A17 17 0 1 0 0-17Z",
}


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def fast(surface: Surface) -> Surface:
    """A copy in the pixel format that blits quickest. Needs no window, unlike convert_alpha."""
    copy = surface.convert(blank((1, 1)))
    copy.set_alpha(255)  # a picture that had no alpha would otherwise ignore any it is given
    return copy


def paint(fill: Colour, edge: Colour = CLEAR, line: float = 0) -> str:
    def attribute(name: str, colour: Colour) -> str:
        red, green, blue, alpha = (*colour, 255)[:4]
        return f'{name}="#{red:02x}{green:02x}{blue:02x}" {name}-opacity="{alpha / 255:.3f}"'

    stroke = f'stroke-width="{line}" stroke-linejoin="round" stroke-linecap="round"'
    return f"{attribute('fill', fill)} {attribute('stroke', edge)} {stroke}"


def path(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def svg(size: tuple[int, int], body: str) -> Surface:
    """Draw SVG elements whose origin is the centre of the surface."""
    width, height = max(size[0], 1), max(size[1], 1)
    text = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
        f'<g transform="translate({width / 2} {height / 2})">{body}</g></svg>'
    )
    return fast(pygame.image.load(io.BytesIO(text.encode()), "shape.svg"))


def corners(radius: float, centre: Point = (0, 0)) -> list[Point]:
    """A flat-topped hexagon's corners, clockwise from the right."""
    x, y = centre
    return [(x + radius * cos(i * pi / 3), y + radius * sin(i * pi / 3)) for i in range(6)]


@cached
def hexagon(radius: int, fill: Colour, edge: Colour = CLEAR, line: float = 0) -> Surface:
    size = 2 * ceil(radius + line), 2 * ceil(radius * sin(pi / 3) + line)
    return svg(size, f'<path d="{path(corners(radius))}Z" {paint(fill, edge, line)}/>')


@cached
def lit_hexagon(radius: int, colour: Colour, wash: int) -> Surface:
    """A hexagon with a bright rim whose light falls off inward."""
    rgb, body = colour[:3], ""
    rings = ((0.80, wash // 2, 0.16), (0.86, wash, 0.10))
    for inset, alpha, line in ((0.93, 255, 0.035), *rings):
        fill = (*rgb, wash) if alpha == 255 else CLEAR
        style = paint(fill, (*rgb, alpha), max(radius * line, 1.2))
        body += f'<path d="{path(corners(radius * inset))}Z" {style}/>'
    return svg((2 * radius, 2 * ceil(radius * sin(pi / 3))), body)


@cached
def disc(radius: int, fill: Colour, edge: Colour = CLEAR, line: float = 0) -> Surface:
    side = 2 * ceil(radius + line)
    return svg((side, side), f'<circle r="{radius}" {paint(fill, edge, line)}/>')


@cached
def icon(name: str, size: int, colour: Colour) -> Surface:
    shape = f'd="{_ICONS[name]}" fill-rule="evenodd" transform="scale({size / 100})"'
    return svg((size + 2, size + 2), f"<path {shape} {paint(colour)}/>")


@cached
def glow(radius: int, colour: Colour) -> Surface:
    if radius != 64:  # one soft original scales to every size, far faster than SVG draws it
        return pygame.transform.smoothscale(glow(64, colour), (2 * radius, 2 * radius))
    tint = "#{:02x}{:02x}{:02x}".format(*colour)
    stops = "".join(
        f'<stop offset="{i / 8}" stop-color="{tint}" stop-opacity="{(1 - i / 8) ** 2:.3f}"/>'
        for i in range(9)
    )
    gradient = 'id="g" cx="0" cy="0" r="64" gradientUnits="userSpaceOnUse"'
    body = f'<radialGradient {gradient}>{stops}</radialGradient><circle r="64" fill="url(#g)"/>'
    return svg((128, 128), body)


@cached
def shadow(radius: int) -> Surface:
    """A soft dark pool, for a piece to stand out against whatever lies under it."""
    pool = glow(radius, (0, 0, 0)).copy()
    for _ in range(3):
        pool.blit(glow(radius, (0, 0, 0)), (0, 0))
    return pool


@cached
def panel(size: tuple[int, int], radius: int, fill: Colour, edge: Colour, line: float) -> Surface:
    """A rounded rectangle, stretched from a small one so that a large one costs little."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, ceil(line) + 1)
    return _stretched(_rounded(2 * corner + 1, radius, fill, edge, line), size, corner)


@cached
def halo(size: tuple[int, int], spread: int, colour: Colour) -> Surface:
    """Soft light, or shadow, that reaches `spread` beyond a rectangle of this size."""
    corner = min(2 * spread, spread + min(size) // 2)
    whole = size[0] + 2 * spread, size[1] + 2 * spread
    source = pygame.transform.smoothscale(glow(64, colour), (2 * corner + 1, 2 * corner + 1))
    return _stretched(source, whole, corner)


def shade(size: tuple[int, int], colour: Colour) -> Surface:
    """A wash that is fullest at the bottom, and gone a third of the way from the top."""
    steps = 32
    ramp = blank((1, steps))
    for step in range(steps):
        rise = max(step / (steps - 1) - 0.3, 0) / 0.7
        ramp.set_at((0, step), (*colour[:3], round((*colour, 255)[3] * rise**2 * (3 - 2 * rise))))
    return pygame.transform.smoothscale(ramp, size)


@cached
def _rounded(side: int, radius: int, fill: Colour, edge: Colour, line: float) -> Surface:
    inner = side - line
    box = f'x="{-inner / 2}" y="{-inner / 2}" width="{inner}" height="{inner}"'
    return svg((side, side), f'<rect {box} rx="{radius - line / 2}" {paint(fill, edge, line)}/>')


def _stretched(source: Surface, size: tuple[int, int], corner: int) -> Surface:
    """Keep the source's corners, and repeat its middle row and column between them."""
    result = blank(size)

    def bands(length: int) -> list[tuple[int, int, int, int]]:
        middle = max(length - 2 * corner, 0)
        last = (corner + 1, corner, length - corner, corner)
        return [(0, corner, 0, corner), (corner, 1, corner, middle), last]

    for from_x, from_w, x, w in bands(size[0]):
        for from_y, from_h, y, h in bands(size[1]):
            part = source.subsurface(from_x, from_y, from_w, from_h)
            if (place := result.get_rect().clip(x, y, w, h)).size == (w, h) and place:
                pygame.transform.scale(part, (w, h), result.subsurface(place))
    return result
