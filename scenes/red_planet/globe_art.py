"""Pictures of the globe: its ground, hexes and borders, and each zone's highlights."""

from collections.abc import Iterable

import pygame
from pygame import Surface, Vector2
from pygame.transform import box_blur, grayscale, smoothscale

from engine.ui import theme
from scenes.red_planet.globe import Globe
from scenes.red_planet.palette import BRASS, SOOT
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import Colour

RADIUS_SHARE = 0.45
"""A planet's radius, as a share of its picture's width."""
_SOILS: tuple[Colour, ...] = ((70, 8, 16, 56), (255, 190, 110, 22), (96, 30, 0, 26))
_CHASM: Colour = (16, 4, 8, 222)
_DUSK: Colour = (226, 198, 198)
"""Unclaimed ground is kept dark and red, so that an orange company's stands out from it."""
_BEZEL = 1.014
_COARSE = 90
_BAND, _OVERLAP = 360, 24
"""The ground is drawn in bands of pixels. Zoomed in, one sheet for all of it takes 50 MB."""
_WASH = 108
"""The alpha of a leader's colour in the middle of its zone."""
_UNLIT = theme.faded(theme.WHITE, 0)

Lines = Iterable[list[Vector2]]


class _Pen:
    """Draws in units of the globe's radius, at double size for antialiasing. SVG is too slow."""

    def __init__(self, size: tuple[int, int], radius: int, middle: tuple[float, float]) -> None:
        self._size, self._scale = size, 2 * radius
        self._origin = Vector2(size) - Vector2(middle) * self._scale
        self.sheet = shapes.blank((2 * size[0], 2 * size[1]))

    def fill(self, outlines: Lines, colour: Colour) -> None:
        for outline in outlines:
            pygame.draw.polygon(self.sheet, colour, [self._place(at) for at in outline])

    def trace(self, lines: Lines, colour: Colour, width: float) -> None:
        thickness = max(round(width * self._scale), 1)
        for line in lines:
            pygame.draw.lines(self.sheet, colour, False, list(map(self._place, line)), thickness)
            for end in (line[0], line[-1]):
                self.circle(end, width * 0.46, colour)

    def circle(self, at: Vector2, radius: float, colour: Colour, width: float = 0) -> None:
        outer, thickness = (radius + width / 2) * self._scale, round(width * self._scale)
        pygame.draw.circle(self.sheet, colour, self._place(at), outer, thickness)

    def finish(self) -> Surface:
        return smoothscale(self.sheet, self._size)

    def _place(self, at: Vector2) -> Vector2:
        return self._origin + at * self._scale


def ground(globe: Globe, radius: int) -> Surface:
    width = round(radius / RADIUS_SHARE)
    result = smoothscale(pictures.original("red_planet/mars.png"), (width, width))
    result.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    for top in range(0, width, _BAND):
        # The bands overlap, because a thick line that is cut off has a ragged end.
        middle = (top + (_BAND - width) / 2) / radius
        pen = _Pen((width, _BAND + 2 * _OVERLAP), radius, (0, middle))
        _draw_ground(pen, globe)
        result.blit(pen.finish(), (0, top), (0, _OVERLAP, width, _BAND))
        del pen  # This frees its memory for the next one.
    return result


def _draw_ground(pen: _Pen, globe: Globe) -> None:
    for zone, cells in enumerate(globe.hexes):
        pen.fill(cells, _SOILS[zone % len(_SOILS)])
    pen.fill(globe.chasms, _CHASM)
    pen.trace((cell for cells in globe.hexes for cell in cells), (60, 12, 4, 70), 1 / 240)
    borders = [side for zone in globe.borders for side in zone]
    pen.trace(borders, SOOT, 1 / 70)
    # A riveted brass ring surrounds the globe.
    for colour, width in ((SOOT, 0.044), ((128, 84, 30), 0.032), (BRASS, 0.02)):
        pen.circle(Vector2(), _BEZEL, colour, width)
    for degrees in range(0, 360, 6):
        rivet = Vector2(_BEZEL, 0).rotate(degrees)
        pen.circle(rivet, 0.01, (70, 40, 12))
        pen.circle(rivet - (0.001, 0.001), 0.0065, (255, 236, 180))


@cached
def lit_zone(globe: Globe, zone: int, radius: int, colour: Colour, wash: int) -> Surface:
    """A wash of colour with a bright rim, to be centred on the zone's box."""
    result = _rim(globe, zone, radius).copy()
    if wash:
        result.fill(theme.faded(theme.WHITE, wash), special_flags=pygame.BLEND_RGBA_MAX)
    result.blit(_inside(globe, zone, radius), special_flags=pygame.BLEND_RGBA_MULT)
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return result


@cached
def territory(globe: Globe, zone: int, radius: int, colour: Colour) -> Surface:
    """The zone's ground in its leader's colour."""
    result = relief(globe, zone, radius).copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return result


@cached
def relief(globe: Globe, zone: int, radius: int) -> Surface:
    """The zone's ground in greys, ready for tinting. It fades from the border inwards."""
    inside, box = _inside(globe, zone, radius), globe.boxes[zone]
    mars = pictures.original("red_planet/mars.png")
    reach = mars.width * RADIUS_SHARE
    crop = pygame.Rect(
        Vector2(box.topleft) * reach + mars.get_rect().center, Vector2(box.size) * reach
    )
    result = grayscale(smoothscale(mars.subsurface(crop.clip(mars.get_rect())), inside.size))
    result.fill((104, 104, 104), special_flags=pygame.BLEND_RGB_ADD)
    glow = _zone_pen(globe, zone, _COARSE)
    glow.sheet.fill(theme.faded(theme.WHITE, _WASH))
    glow.trace(globe.borders[zone], theme.WHITE, 0.1)
    fade = smoothscale(box_blur(glow.finish(), 4), inside.size)
    for mask in (fade, inside):
        result.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return result


@cached
def _rim(globe: Globe, zone: int, radius: int) -> Surface:
    pen = _zone_pen(globe, zone, radius)
    pen.trace(globe.borders[zone], theme.WHITE, 1 / 26)
    return pen.finish()


@cached
def _inside(globe: Globe, zone: int, radius: int) -> Surface:
    pen = _zone_pen(globe, zone, radius)
    pen.fill(globe.hexes[zone], theme.WHITE)
    pen.trace(globe.borders[zone], _UNLIT, 1 / 70)  # The border itself stays as it is.
    return pen.finish()


def _zone_pen(globe: Globe, zone: int, radius: int) -> _Pen:
    box = globe.boxes[zone]
    pen = _Pen((round(box.w * radius) + 2, round(box.h * radius) + 2), radius, box.center)
    pen.sheet.fill(_UNLIT)
    return pen
