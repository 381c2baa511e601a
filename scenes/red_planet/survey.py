"""Pictures of the globe: its ground with the hexes and borders on it, and each zone lit up."""

from collections.abc import Iterable

import pygame
from pygame import Surface, Vector2

from engine.ui import theme
from scenes.red_planet.globe import Globe
from scenes.red_planet.words import BRASS, SOOT
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

LIMB = 0.45
"""A world's radius, as a share of its picture's width."""
_SOILS: tuple[Colour, ...] = ((70, 8, 16, 56), (255, 190, 110, 22), (96, 30, 0, 26))


def ground(globe: Globe, radius: int) -> Surface:
    side = round(radius / LIMB)
    result = pygame.transform.smoothscale(pictures.original("red_planet/mars.png"), (side, side))
    body = "".join(
        _trace(cells, radius, shapes.paint(_SOILS[zone % 3], (60, 12, 4, 110), radius / 240), "Z")
        for zone, cells in enumerate(globe.hexes)
    )
    borders = [side for zone in globe.borders for side in zone]
    for colour, width in (((*SOOT[:3], 220), radius / 48), ((255, 226, 160), radius / 125)):
        body += _trace(borders, radius, shapes.paint(CLEAR, colour, width))
    result.blit(shapes.svg(result.size, body + _bezel(radius)), (0, 0))
    return result


def _bezel(radius: int) -> str:
    """A riveted brass ring, such as holds a library globe."""
    middle, body = radius * 1.014, ""
    for colour, width in ((SOOT, 0.044), ((128, 84, 30), 0.032), (BRASS, 0.02)):
        body += f'<circle r="{middle}" {shapes.paint(CLEAR, colour, radius * width)}/>'
    rivet = shapes.paint((255, 236, 180), (70, 40, 12), radius / 300)
    for degrees in range(0, 360, 6):
        x, y = Vector2(middle, 0).rotate(degrees)
        body += f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius / 130:.2f}" {rivet}/>'
    return body


@cached
def lit_zone(globe: Globe, zone: int, radius: int, colour: Colour, wash: int) -> Surface:
    """A wash of colour with a bright rim, to be centred on the zone's box."""
    result = _rim(globe, zone, radius, wash).copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return result


@cached
def _rim(globe: Globe, zone: int, radius: int, wash: int) -> Surface:
    box = globe.boxes[zone]
    size, shift = (round(box.w * radius) + 2, round(box.h * radius) + 2), Vector2(box.center)

    def drawn(lines: list[list[Vector2]], style: str, end: str = "") -> Surface:
        moved = ([at - shift for at in line] for line in lines)
        return shapes.svg(size, _trace(moved, radius, style, end))

    result = shapes.blank(size)
    result.fill(theme.faded(theme.WHITE, wash))
    result.blit(drawn(globe.borders[zone], shapes.paint(CLEAR, theme.WHITE, radius / 25)))
    # The brass border itself stays as it is.
    seam = drawn(globe.borders[zone], shapes.paint(CLEAR, theme.BLACK, radius / 55))
    result.blit(seam, special_flags=pygame.BLEND_RGBA_SUB)
    inside = drawn(globe.hexes[zone], shapes.paint(theme.WHITE), "Z")
    result.blit(inside, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _trace(lines: Iterable[list[Vector2]], radius: int, style: str, end: str = "") -> str:
    data = "".join(shapes.path((p.x * radius, p.y * radius) for p in line) + end for line in lines)
    return f'<path d="{data}" {style}/>'
