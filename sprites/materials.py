"""What the tables' frames are made of: grained surfaces, printed dots, and short forms of SVG."""

from random import Random

import pygame
from pygame import Rect, Surface

from sprites import shapes
from sprites.cache import cached
from sprites.shapes import Colour

Ink = Colour | str
"""A colour, or the name of a gradient."""
Octave = tuple[int, int, int]
"""A layer of noise: its cells across, its cells down, and the most that it darkens, out of 255."""


@cached
def grained(side: int, colour: Colour, *octaves: Octave) -> Surface:
    """A square tile of mottled colour that repeats without a seam."""
    tile, rng = Surface((side, side), depth=32), Random(1)
    tile.fill(colour)
    for across, down, depth in octaves:
        greys = bytes(255 - level * depth // 255 for level in range(256))
        rows = [rng.randbytes(across).translate(greys) for _row in range(down)]
        cells = b"".join(row + row[:1] for row in (*rows, rows[0]))
        noise = pygame.image.frombytes(cells, (across + 1, down + 1), "P")
        noise.set_palette([(level,) * 3 for level in range(256)])
        noise = pygame.transform.smoothscale(noise.convert(tile), tile.size)
        tile.blit(noise, special_flags=pygame.BLEND_RGB_MULT)
    return tile


def cover(surface: Surface, tile: Surface) -> None:
    columns, rows = range(0, surface.width, tile.width), range(0, surface.height, tile.height)
    surface.fblits([(tile, (x, y)) for x in columns for y in rows])


def halftone(surface: Surface, area: Rect, pitch: float, colour: Colour, dense: Rect) -> None:
    """Print dots in `area`. They are largest inside `dense`, and fade out away from it."""
    step = max(round(pitch), 4)
    reach = max(area.w - dense.w, area.h - dense.h, 1)
    dots = [picture(circle(0, 0, step * n / 16, colour), step, step, 1) for n in range(1, 7)]
    rows = (range(area.left + shift, area.right - step + 1, step) for shift in (0, step // 2))
    columns = [[(x, max(dense.left - x, x - dense.right, 0)) for x in xs] for xs in rows]
    for row, y in enumerate(range(area.top, area.bottom - step + 1, round(step * 0.75))):
        down = max(dense.top - y, y - dense.bottom, 0)
        places = [(x, across + down) for x, across in columns[row % 2]]
        surface.fblits((dots[5 - 6 * away // reach], (x, y)) for x, away in places if away < reach)


def gradient(name: str, line: tuple[float, float, float, float], *colours: Colour) -> str:
    """Define evenly spaced colours along a line, to be used by this name as a fill or an edge."""
    stops = "".join(
        f'<stop offset="{index / (len(colours) - 1):.3f}" stop-color="{_code(colour)}" '
        f'stop-opacity="{(*colour, 255)[3] / 255:.3f}"/>'
        for index, colour in enumerate(colours)
    )
    ends = 'x1="{}" y1="{}" x2="{}" y2="{}"'.format(*line)
    named = f'id="{name}" gradientUnits="userSpaceOnUse"'
    return f"<linearGradient {named} {ends}>{stops}</linearGradient>"


def shape(path: str, fill: Ink | None, edge: Ink | None = None, line: float = 1) -> str:
    return f'<path d="{path}" fill-rule="evenodd" {_paint(fill, edge, line)}/>'


def stroke(path: str, colour: Ink, line: float = 1) -> str:
    return shape(path, None, colour, line)


def circle(
    x: float, y: float, radius: float, fill: Ink | None, edge: Ink | None = None, line: float = 1
) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {_paint(fill, edge, line)}/>'


def group(body: str, x: float = 0, y: float = 0, turn: float = 0, zoom: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({zoom})">{body}</g>'


def around(body: str, count: int) -> str:
    """Repeat a shape at even angles about the origin."""
    return "".join(group(body, turn=360 * index / count) for index in range(count))


def rounded(x: float, y: float, radius: float) -> str:
    """The path of a rectangle with round corners, which reaches `x` and `y` from the origin."""
    arc = f"A{radius} {radius} 0 0 1"
    return (
        f"M{radius - x} {-y}H{x - radius}{arc} {x} {radius - y}V{y - radius}{arc} {x - radius} {y}"
        f"H{radius - x}{arc} {-x} {y - radius}V{radius - y}{arc} {radius - x} {-y}Z"
    )


def chamfered(x: float, y: float, cut: float) -> str:
    """The path of a rectangle with its corners cut off."""
    return (
        f"M{cut - x} {-y}H{x - cut}L{x} {cut - y}V{y - cut}L{x - cut} {y}"
        f"H{cut - x}L{-x} {y - cut}V{cut - y}Z"
    )


@cached
def picture(body: str, width: float, height: float, scale: float) -> Surface:
    """Draw SVG that is in layout units."""
    return shapes.svg((round(width * scale), round(height * scale)), group(body, zoom=scale))


def _code(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _paint(fill: Ink | None, edge: Ink | None, line: float) -> str:
    def attribute(name: str, ink: Ink | None) -> str:
        if ink is None or isinstance(ink, str):
            return f'{name}="url(#{ink})"' if ink else f'{name}="none"'
        return f'{name}="{_code(ink)}" {name}-opacity="{(*ink, 255)[3] / 255:.3f}"'

    joins = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'{attribute("fill", fill)} {attribute("stroke", edge)} stroke-width="{line}" {joins}'
