"""Loads the baked pictures, scales them and tints them in a seat's colour."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from threading import Thread

import pygame
from pygame import Surface
from pygame.transform import smoothscale

from sprites import shapes
from sprites.cache import cached, cached_original
from sprites.shapes import CLEAR, Colour

FOLDER = Path(__file__).parent
loaders: dict[str, Callable[[], Surface]] = {}
"""How to load each picture that is not baked, such as a player's own, by its name."""


@cached_original
def original(name: str) -> Surface:
    """Load a file under sprites/, such as "helios/ship.png"."""
    return load(name)


def load(name: str) -> Surface:
    """Like `original`, without caching, for a large picture from which only one is made."""
    return loaders[name]() if name in loaders else shapes.fast(pygame.image.load(FOLDER / name))


def preload(*patterns: str) -> None:
    """Load matching files in a background thread, so that their first use delays no frame."""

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
    """Scale and crop a picture to fill a rounded rectangle."""
    return _rounded(_crop_to_fill(original(name), size), radius)


def background(name: str, size: tuple[int, int]) -> Surface:
    """Like `picture`, for one that fills the window. Nothing is cached."""
    return _crop_to_fill(load(name), size)


@cached
def piece(
    name: str, width: int, colour: Colour, emblem: str, stamp: tuple[float, float, float]
) -> Surface:
    """Tint NAME.paint.png in a seat's colour, then draw NAME.png and the seat's emblem on it.

    `stamp` is the emblem's x, y and width, as fractions of the picture's size.
    """
    result = sprite(f"{name}.paint.png", width).copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    result.blit(sprite(f"{name}.png", width), (0, 0))
    x, y, emblem_width = stamp
    icon = shapes.icon(emblem, max(round(width * emblem_width), 3), (10, 12, 26))
    result.blit(icon, icon.get_rect(center=(x * result.width, y * result.height)))
    return result


@cached
def turned(image: Surface, degrees: int, zoom: float) -> Surface:
    """Rotate an image clockwise and then scale it down, which smooths its edges."""
    return pygame.transform.smoothscale_by(pygame.transform.rotate(image, -degrees), zoom)


@cached
def night_sky(name: str, size: tuple[int, int]) -> Surface:
    """Scale a background, then draw stars on it at full resolution so that they stay sharp."""
    sky = shapes.opaque(size)
    sky.blit(background(name, size), (0, 0))
    rng, scale = Random(6), size[1] / 1080
    for _ in range(round(330 * size[0] / size[1])):
        at = rng.random() * size[0], rng.random() * size[1]
        brightness = rng.random() ** 9
        tint = rng.choice(((255, 255, 255), (175, 205, 255), (255, 225, 190)))
        star = shapes.glow(max(round((1.5 + 2.6 * brightness) * scale), 2), tint)
        for _ in range(1 + round(2 * brightness)):
            sky.blit(star, star.get_rect(center=at))
    # Darken the top, where stars would look like punctuation in the prompt and the title.
    gradient = shapes.shade((size[0], size[1] // 3), (6, 8, 20, 190))
    sky.blit(pygame.transform.flip(gradient, False, True), (0, 0))
    return sky


def _crop_to_fill(source: Surface, size: tuple[int, int]) -> Surface:
    crop = pygame.Rect((0, 0), size).fit(source.get_rect()).clip(source.get_rect())
    return smoothscale(source.subsurface(crop), size)


def _rounded(surface: Surface, radius: int) -> Surface:
    if radius:
        mask = shapes.panel(surface.size, radius, (255, 255, 255), CLEAR, 0)
        surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface
