"""Antialiased shapes at any size, drawn as SVG because pygame cannot antialias a filled polygon."""

import io
from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import ceil, cos, pi, sin

import pygame
from pygame import Surface

from sprites.cache import cached

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Point = tuple[float, float]
CLEAR: Colour = (0, 0, 0, 0)

# Each icon is an SVG path in a square from -50 to 50. The first six are the seats' emblems.
EMBLEMS = ("circle", "triangle", "square", "diamond", "star", "cross")
_ICONS = {
    "globe": "M0-46A46 46 0 1 0 0 46A46 46 0 1 0 0-46ZM-4-36Q-15-24-16-4H-4ZM4-36Q15-24 16-4H4Z"
    "M-4 36Q-15 24-16 4H-4ZM4 36Q15 24 16 4H4ZM-17-34Q-35-24-38-4H-24Q-24-20-17-34Z"
    "M17-34Q35-24 38-4H24Q24-20 17-34ZM-17 34Q-35 24-38 4H-24Q-24 20-17 34Z"
    "M17 34Q35 24 38 4H24Q24 20 17 34Z",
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
    "deck": "M0-46L48-22L0 2L-48-22ZM-48 0L-36-6L0 12L36-6L48 0L0 24Z"
    "M-48 22L-36 16L0 34L36 16L48 22L0 46Z",
    "bolt": "M12-50L-36 8H-6L-14 50L36-12H6Z",
    "lock": "M-34-8H-24V-22A24 24 0 0 1 24-22V-8H34V44H-34ZM-12-8H12V-22A12 12 0 0 0-12-22Z",
    "eye": "M-50 0Q0-58 50 0Q0 58-50 0ZM0-17A17 17 0 1 0 0 17A17 17 0 1 0 0-17Z",
    "play": "M-30-42L44 0L-30 42Z",
    "pause": "M-34-40H-8V40H-34ZM8-40H34V40H8Z",
    "next": "M-38-38L20 0L-38 38ZM24-38H38V38H24Z",
    "back": "M38-38L-20 0L38 38ZM-24-38H-38V38H-24Z",
    "gear": "M-9-48H9L12-35L17-33L28-40L40-28L33-17L35-12L48-9V9L35 12L33 17L40 28L28 40L17 33"
    "L12 35L9 48H-9L-12 35L-17 33L-28 40L-40 28L-33 17L-35 12L-48 9V-9L-35-12L-33-17L-40-28"
    "L-28-40L-17-33L-12-35ZM0-16A16 16 0 1 0 0 16A16 16 0 1 0 0-16Z",
    "folder": "M-48-38H-14L-4-26H40V-14H-30L-48 26ZM-23-5H50L32 38H-42Z",
    "cup": "M-27-44H27V-36H48C48-10 38 0 22 3C18 10 13 14 7 16V30H24V44H-24V30H-7V16"
    "C-13 14-18 10-22 3C-38 0-48-10-48-36H-27ZM27-27V-8C34-11 37-17 38-27Z"
    "M-27-27V-8C-34-11-37-17-38-27Z",
    "phone": "M-20-48H20Q28-48 28-40V40Q28 48 20 48H-20Q-28 48-28 40V-40Q-28-48-20-48Z"
    "M-20-38V28H20V-38ZM-7 35V41H7V35Z",
    "screen": "M-48-40H48V24H8V33H26V43H-26V33H-8V24H-48ZM-38-30V14H38V-30Z",
    "power": "M-6-48H6V2H-6ZM-20-35V-21A30 30 0 1 0 20-21V-35A42 42 0 1 1-20-35Z",
    "book": "M-48-36Q-22-42-4-28V42Q-22 28-48 34ZM48-36Q22-42 4-28V42Q22 28 48 34Z",
    "cap": "M0-38L50-14V22H43V-10L0 10L-50-14ZM-29 5L0 19L29 5V26Q0 48-29 26Z",
    "person": "M0-44A20 20 0 1 0 0-4A20 20 0 1 0 0-44ZM-38 44C-38-8 38-8 38 44Z",
    "people": "M-16-38A17 17 0 1 0-16-4A17 17 0 1 0-16-38ZM-50 40C-50-8 18-8 18 40Z"
    "M24-30A14 14 0 1 0 24-2A14 14 0 1 0 24-30ZM14 6C34 0 50 14 50 40H27C27 24 22 13 14 6Z",
    "clock": "M0-46A46 46 0 1 0 0 46A46 46 0 1 0 0-46ZM-5-30H5V-3L24 11L18 19L-5 3Z",
    "home": "M0-46L50 0H36V42H11V12H-11V42H-36V0H-50Z",
    "flag": "M-40-46H-30V48H-40ZM-24-40Q-8-48 8-40T44-40V8Q26 16 8 8T-24 8Z",
    "chart": "M-44 8H-20V42H-44ZM-12-42H12V42H-12ZM20-14H44V42H20Z",
    "again": "M44-44V-6H6L19-19A28 28 0 1 0 26 12H40A42 42 0 1 1 29-29Z",
    "hand": "M-19-42A9 9 0 0 1-1-42V-12Q8-18 13-8Q22-13 27-3Q40-6 40 8V22Q40 38 30 50H-10"
    "L-40 12Q-34 0-19 14Z",
}


def blank(size: tuple[int, int]) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32)


def opaque(size: tuple[int, int]) -> Surface:
    """Make a surface without alpha, for a large picture that is copied a part at a time.

    SDL bypasses the processor's cache when every row is aligned to 16 bytes, which makes a small
    copy up to 20 times slower. Rows of an odd length prevent that.
    """
    return Surface((size[0] | 1, size[1]), depth=32).subsurface((0, 0), size)


def fast(surface: Surface) -> Surface:
    """Copy to the pixel format that blits fastest. Unlike convert_alpha, this needs no window."""
    copy = surface.convert(blank((1, 1)))
    copy.set_alpha(255)  # Otherwise a picture without an alpha channel would ignore set_alpha.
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


def mirrored(size: tuple[int, int], body: str) -> Surface:
    """Like `svg`, but quicker, for even sizes and shapes that are symmetrical about both axes."""
    width, height = size[0] // 2, size[1] // 2
    quarter = svg((width, height), f'<g transform="translate({width / 2} {height / 2})">{body}</g>')
    result = blank(size)
    for right, low in product((False, True), repeat=2):
        result.blit(pygame.transform.flip(quarter, right, low), (right * width, low * height))
    return result


def corners(radius: float, centre: Point = (0, 0)) -> list[Point]:
    """Return a flat-topped hexagon's corners, clockwise from the right."""
    x, y = centre
    return [(x + radius * cos(i * pi / 3), y + radius * sin(i * pi / 3)) for i in range(6)]


@cached
def hexagon(radius: int, fill: Colour, edge: Colour = CLEAR, line: float = 0) -> Surface:
    size = 2 * ceil(radius + line), 2 * ceil(radius * sin(pi / 3) + line)
    return mirrored(size, f'<path d="{path(corners(radius))}Z" {paint(fill, edge, line)}/>')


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
    return pygame.transform.smoothscale(_glow_source(colour), (2 * radius, 2 * radius))


@lru_cache(maxsize=32)
def _glow_source(colour: Colour) -> Surface:
    """Scaling it is much faster than drawing the SVG again, so it outlasts what is made from it."""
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
    """Draw a soft, round shadow that makes a piece stand out from the board."""
    result = glow(radius, (0, 0, 0)).copy()
    for _ in range(3):
        result.blit(glow(radius, (0, 0, 0)), (0, 0))
    return result


@cached
def panel(size: tuple[int, int], radius: int, fill: Colour, edge: Colour, line: float) -> Surface:
    """Draw a rounded rectangle. It is stretched from a small one, so large sizes are cheap."""
    width, height = size
    radius = min(radius, width // 2, height // 2)
    corner = max(radius, ceil(line) + 1)
    return _nine_slice(_rounded(2 * corner + 1, radius, fill, edge, line), size, corner)


@cached
def button(size: tuple[int, int], radius: int, fill: Colour, edge: Colour, line: float) -> Surface:
    """Draw a panel that is lit from above, so that it looks raised."""
    light = blank((1, 2))
    light.set_at((0, 0), (255, 255, 255))
    light.set_at((0, 1), (214, 210, 210))
    result = panel(size, radius, fill, edge, line).copy()
    light = pygame.transform.smoothscale(light, size)
    result.blit(light, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return result


@cached
def halo(size: tuple[int, int], spread: int, colour: Colour) -> Surface:
    """Draw a glow or shadow that extends `spread` pixels beyond a rectangle of this size."""
    corner = min(2 * spread, spread + min(size) // 2)
    whole = size[0] + 2 * spread, size[1] + 2 * spread
    source = pygame.transform.smoothscale(_glow_source(colour), (2 * corner + 1, 2 * corner + 1))
    return _nine_slice(source, whole, corner)


def sliced(body: str, reach: float, size: tuple[int, int], scale: float) -> Surface:
    """Stretch square SVG, which runs from -`reach` to `reach` units, but keep its corners."""
    corner = max(min(round(reach * scale), size[0] // 2, size[1] // 2), 1)
    return _nine_slice(_square(body, 2 * corner + 1, reach), size, corner)


@lru_cache(maxsize=64)
def _square(body: str, side: int, reach: float) -> Surface:
    return svg((side, side), f'<g transform="scale({side / 2 / reach})">{body}</g>')


def shade(size: tuple[int, int], colour: Colour) -> Surface:
    """Draw a gradient that is strongest at the bottom and clear in the top third."""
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


def _nine_slice(source: Surface, size: tuple[int, int], corner: int) -> Surface:
    """Nine-slice scaling: keep the corners, and stretch the middle row and column."""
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
