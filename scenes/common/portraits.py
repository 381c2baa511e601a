"""Draws the portraits of rivals and people."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from engine.match.seats import Seat, portraits_of
from engine.rivals.cast import Mood
from engine.ui import theme
from engine.ui.canvas import Canvas, Point
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_portraits_of = lru_cache(maxsize=8)(portraits_of)
"""A table asks once for each seat in every frame."""


def draw_portrait(
    ui: Canvas,
    key: str,
    centre: Point,
    radius: float,
    mood: Mood = Mood.CALM,
    ring: Colour = theme.GOLD,
    zoom: float = 1,
) -> None:
    ui.stamp(_medallion(key, mood, ui.px(radius), ring), centre, zoom=zoom)


def draw_player(
    ui: Canvas,
    seats: Sequence[Seat],
    seat: int,
    centre: Point,
    radius: float,
    mood: Mood = Mood.CALM,
    colour: Colour | None = None,
    zoom: float = 1,
) -> None:
    """Draw a seat's portrait with the colour and the emblem that its pieces have."""
    colour = colour or theme.SEATS[seat]
    draw_portrait(ui, _portraits_of(tuple(seats))[seat], centre, radius, mood, colour, zoom)
    size = 7 + radius * 0.2
    at = Vector2(centre) + Vector2(radius + 3 - size * 0.8, radius + 1 - size)
    ui.disc(at, size, colour, theme.INK, 1.5)
    ui.icon(shapes.EMBLEMS[seat], at, size * 1.2, theme.INK)


def preload_faces(ui: Canvas, seats: Sequence[Seat], radius: float) -> None:
    """Make the faces that every turn needs, and keep them in the cache."""
    for key, colour in zip(_portraits_of(tuple(seats)), theme.SEATS, strict=False):
        for mood in (Mood.CALM, Mood.THINKING):
            _medallion(key, mood, ui.px(radius), colour)


@cached
def _medallion(key: str, mood: Mood, radius: int, ring: Colour) -> Surface:
    size, line = (2 * radius, 2 * radius), 1 + radius / 22
    face = pictures.sprite(f"portraits/{key}-{mood}.jpg", 2 * radius).copy()
    circle = f'<circle r="{radius - line / 2}"'
    mask = shapes.svg(size, f"{circle} {shapes.paint(theme.WHITE)}/>")
    face.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    face.blit(shapes.svg(size, f"{circle} {shapes.paint(CLEAR, ring, line)}/>"))
    return face
