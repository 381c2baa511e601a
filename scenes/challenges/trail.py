"""The progress map: a trail of hexes that winds across the game's cover."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, FRect, Surface, Vector2, draw
from pygame.transform import gaussian_blur, smoothscale

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from rules.core import hexes
from scenes.challenges.conditions import draw_star
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_PLACES = (
    (0.13, 0.83),
    (0.38, 0.79),
    (0.63, 0.84),
    (0.86, 0.73),
    (0.66, 0.50),
    (0.41, 0.47),
    (0.15, 0.43),
    (0.31, 0.15),
    (0.58, 0.17),
    (0.85, 0.21),
)
"""Where each stop lies, as a share of the map's width and height."""
STOPS = len(_PLACES)
_RADIUS = 56
_DOT_SPACING = 24
_GRID_ROWS = 15
_NAME = theme.LABEL._replace(growth=0.5)


class Stop(NamedTuple):
    title: str
    icon: str
    stars: Sequence[bool] = ()
    locked: bool = False


def draw_trail(
    ui: Frame,
    rect: FRect,
    cover: str,
    stops: Sequence[Stop],
    chosen: int,
    choose: Callable[[int], object],
) -> None:
    box = ui.pixels(rect)
    ui.put(_land(cover, box.size, ui.px(24), ui.skin.well), box.x, box.y)
    ui.panel(rect, CLEAR, theme.mix(ui.skin.edge, theme.WHITE, 0.1), 24, 1.5)
    places = [Vector2(rect.x + x * rect.w, rect.y + y * rect.h) for x, y in _PLACES]
    ends = [places[0], *places, places[-1]]
    for index, (before, after) in enumerate(pairwise(stops)):
        colour = theme.GOLD if any(before.stars) else theme.FAINT if after.locked else theme.TEXT
        for dot in _dots(*ends[index : index + 4]):
            ui.disc(dot, 6, colour, theme.INK, 2)
    for index, (stop, at) in enumerate(zip(stops, places, strict=False)):
        area = FRect(0, 0, 2.4 * _RADIUS, 2.4 * _RADIUS).move_to(center=at)
        pointed = ui.add(Hotspot(("challenge", index), area, partial(choose, index)))
        _draw_stop(ui, at, index + 1, stop, chosen=index == chosen, pointed=pointed)
        _draw_name(ui, at, stop, rect.w * 0.225, chosen=index == chosen)


def _draw_stop(
    ui: Frame, at: Vector2, number: int, stop: Stop, *, chosen: bool, pointed: bool
) -> None:
    done, radius = any(stop.stars), ui.px(_RADIUS)
    fill, edge, ink = theme.mix(ui.skin.raised, theme.WHITE, 0.12), theme.TEXT, theme.TEXT
    if done:
        fill, edge, ink = theme.GOLD, theme.mix(theme.GOLD, theme.WHITE, 0.6), theme.INK
    elif stop.locked:
        fill, edge, ink = ui.skin.well, ui.skin.edge, theme.MUTED
    if chosen:
        ui.glow(at, 2.3 * _RADIUS, theme.GOLD, 0.55 + 0.3 * ui.pulse())
    if chosen or pointed:
        ring = theme.WHITE if pointed else theme.GOLD
        ui.stamp(shapes.hexagon(ui.px(_RADIUS + 13), CLEAR, ring, ui.px(4)), at)
    side = theme.mix(fill, theme.BLACK, 0.55)
    ui.stamp(shapes.hexagon(radius, side, theme.INK, ui.px(3)), at + Vector2(0, 7))
    ui.stamp(shapes.hexagon(radius, fill, edge, ui.px(3)), at)
    ui.text(str(number), theme.NUMBER._replace(growth=0), at - Vector2(0, 14), ink, 0.5)
    ui.icon("lock" if stop.locked else stop.icon, at + Vector2(0, 25), 25, ink)
    for index, lit in enumerate(() if stop.locked else stop.stars):
        angle = 30 * (index - (len(stop.stars) - 1) / 2)
        draw_star(ui, at + Vector2(0, -_RADIUS - 16).rotate(angle), 32, lit=lit)


def _draw_name(ui: Frame, at: Vector2, stop: Stop, room: float, *, chosen: bool) -> None:
    lines, width = ui.wrap(stop.title, _NAME, room), ui.balanced(stop.title, _NAME, room)
    plate = FRect(0, 0, 20, len(lines) * ui.line_height(_NAME) + 8)
    plate.w += min(max(ui.measure(line, _NAME) for line in lines), width)
    plate.midtop = at.x, at.y + _RADIUS + 10
    ui.panel(plate, theme.faded(ui.skin.well, 236), theme.GOLD if chosen else CLEAR, 10)
    ink = theme.GOLD if chosen else theme.MUTED if stop.locked else theme.TEXT
    ui.paragraph(stop.title, _NAME, (at.x - width / 2, plate.y + 4), width, ink, 0.5)


def _dots(before: Vector2, start: Vector2, end: Vector2, after: Vector2) -> list[Vector2]:
    """Return points along the Catmull-Rom curve from `start` to `end`."""
    leaving, arriving = start + (end - before) / 6, end - (after - start) / 6
    count = round(start.distance_to(end) / _DOT_SPACING)
    return [
        (1 - t) ** 3 * start + 3 * t * (1 - t) * leaving.lerp(arriving, t) + t**3 * end
        for t in (step / count for step in range(count))
    ]


@cached
def _land(cover: str, size: tuple[int, int], corner: int, shade: Colour) -> Surface:
    """The cover, softened and darkened, under a faint grid of hexes."""
    small = Surface((size[0] // 2 + 1, size[1] // 2 + 1), depth=32)
    small.blit(pictures.picture(cover, small.size))
    result = shapes.blank(size)
    result.blit(smoothscale(gaussian_blur(small, 1), size))
    result.blit(shapes.panel(size, 0, theme.faded(shade, 120), CLEAR, 0))
    grid, radius = shapes.blank(size), size[1] / _GRID_ROWS / hexes.ROOT_3
    for column in range(int(size[0] / radius / 1.5) + 2):
        for row in range(-1, _GRID_ROWS + 1):
            x, y = hexes.centre(hexes.from_offset(column, row, odd_shifted=True))
            draw.aalines(
                grid, theme.WHITE, False, shapes.corners(radius, (x * radius, y * radius))[:4]
            )
    grid.set_alpha(26)
    result.blit(grid)
    result.blit(shapes.panel(size, corner, theme.WHITE, CLEAR, 0), special_flags=BLEND_RGBA_MULT)
    return result
