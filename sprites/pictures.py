"""The baked pictures, fitted to a size and tinted for a seat."""

from pathlib import Path
from random import Random
from threading import Thread

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

FOLDER = Path(__file__).parent


@cached
def original(name: str) -> Surface:
    """A file under sprites/, such as "helios/ship.png"."""
    return shapes.fast(pygame.image.load(FOLDER / name))


def preload(*patterns: str) -> None:
    """Read these files beside the frames, so that none stalls on a picture's first showing."""

    def read() -> None:
        for pattern in patterns:
            for file in sorted(FOLDER.glob(pattern)):
                original(file.relative_to(FOLDER).as_posix())

    Thread(target=read).start()


@cached
def sprite(name: str, width: int) -> Surface:
    source = original(name)
    return smoothscale(source, (width, max(round(width * source.height / source.width), 1)))


@cached
def picture(name: str, size: tuple[int, int], radius: int = 0) -> Surface:
    """The middle of a picture, cropped to fill a rounded rectangle."""
    return _rounded(_filling(name, size), radius)


@cached
def piece(
    name: str, width: int, colour: Colour, emblem: str, stamp: tuple[float, float, float]
) -> Surface:
    """NAME.paint.png in a seat's colour, under NAME.png and the seat's emblem.

    `stamp` is the emblem's centre and width, as shares of the picture.
    """
    result = sprite(f"{name}.paint.png", width).copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    result.blit(sprite(f"{name}.png", width), (0, 0))
    x, y, share = stamp
    mark = shapes.icon(emblem, max(round(width * share), 3), (10, 12, 26))
    result.blit(mark, mark.get_rect(center=(x * result.width, y * result.height)))
    return result


@cached
def turned(image: Surface, degrees: int, zoom: float) -> Surface:
    """An image turned clockwise and then shrunk, which keeps its edges clean."""
    return pygame.transform.smoothscale_by(pygame.transform.rotate(image, -degrees), zoom)


@cached
def night_sky(name: str, size: tuple[int, int]) -> Surface:
    """A soft backdrop with stars drawn over it at the window's own size, so they stay sharp."""
    sky = Surface(size, depth=32)
    sky.blit(_filling(name, size), (0, 0))
    scatter, scale = Random(6), size[1] / 1080
    for _ in range(round(330 * size[0] / size[1])):
        at = scatter.random() * size[0], scatter.random() * size[1]
        brightness = scatter.random() ** 9
        tint = scatter.choice(((255, 255, 255), (175, 205, 255), (255, 225, 190)))
        star = shapes.glow(max(round((1.5 + 2.6 * brightness) * scale), 2), tint)
        for _ in range(1 + round(2 * brightness)):
            sky.blit(star, star.get_rect(center=at))
    # The prompt and the title lie along the top, where stars would pass for punctuation.
    dusk = shapes.shade((size[0], size[1] // 3), (6, 8, 20, 190))
    sky.blit(pygame.transform.flip(dusk, False, True), (0, 0))
    return sky


def _filling(name: str, size: tuple[int, int]) -> Surface:
    source = original(name)
    crop = pygame.Rect((0, 0), size).fit(source.get_rect()).clip(source.get_rect())
    return smoothscale(source.subsurface(crop), size)


def _rounded(surface: Surface, radius: int) -> Surface:
    if radius:
        mask = shapes.panel(surface.size, radius, (255, 255, 255), CLEAR, 0)
        surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
