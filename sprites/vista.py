"""A game's world, alive: a still backdrop, and the few cut-outs that move in front of it.

Places are in pixels of the backdrop, which is 1920 by 1080. Its left third is calm, for words.
"""

from collections.abc import Iterator
from math import sin, tau
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale, smoothscale_by

from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import Colour, Point

SIZE = Vector2(1920, 1080)
ARRIVAL_SECONDS = 1.6
_KEPT = Vector2(0.4, 0.3)
"""The point of the backdrop that stays put when a window of another shape crops it."""
_SIZES = 12
"""A speck grows in so many steps, so that few pictures of it are made."""

Size = tuple[int, int]
Placed = tuple[Surface, int, int, int]
"""An image, the pixel of its corner, and its alpha."""


class Actor(NamedTuple):
    frames: str
    """The names of its pictures, with spaces between. It goes through them in each `loop`."""
    at: Point
    sway: Point = (0, 0)
    seconds: float = 6
    """For one sway. Actors with the same number move as one."""
    comes_from: Point = (0, 0)
    loop: float = 0.3
    hops: bool = False


class Stream(NamedTuple):
    """Specks that each fade in at `start` and out at `end`."""

    picture: str | Colour
    """The name of a picture, or the colour of a glow."""
    start: Point
    end: Point
    specks: int
    seconds: float
    widths: tuple[float, float]
    scatter: Point = (0, 0)


class Vista(NamedTuple):
    folder: str
    """Under sprites/. It has backdrop.jpg, title.png, and a PNG for each name in the cast."""
    cast: tuple[Actor | Stream, ...]
    """From the back to the front."""
    heart: float = 0.5
    """How far across the cover its subject is, for a frame too narrow to take it all."""

    @property
    def title(self) -> str:
        return f"{self.folder}/title.png"


def compose(vista: Vista, size: Size, now: float, age: float) -> Iterator[Placed]:
    """The whole picture at one moment. The actors fly in while its `age` is young."""
    scale, corner = _fit(size)
    yield backdrop(vista.folder, size), 0, 0, 255
    for member in vista.cast:
        late = member.seconds % 1 / 2  # each in its own time, but a flame with its rocket
        arrived = min(max(age / ARRIVAL_SECONDS * 1.5 - late, 0), 1)
        if isinstance(member, Actor):
            shown = [_actor(vista.folder, member, scale, now, arrived)]
        else:
            shown = list(_specks(vista.folder, member, scale, now, arrived))
        for image, place, alpha in shown:
            x, y = place - corner
            yield image, round(x), round(y), min(16 * round(alpha * 16), 255)


@cached
def backdrop(folder: str, size: Size) -> Surface:
    """The original is not kept: it is large, and needed once."""
    source, result = (
        pygame.image.load(pictures.FOLDER / folder / "backdrop.jpg"),
        Surface(size, 0, 32),
    )
    scale, corner = _fit(size)
    crop = Rect(corner / scale, Vector2(size) / scale).clip(source.get_rect())
    return smoothscale(source.subsurface(crop).convert(result), size, result)


def _fit(size: Size) -> tuple[float, Vector2]:
    """The scale at which the backdrop fills a window, and how much is cut from its top left."""
    scale = max(size[0] / SIZE.x, size[1] / SIZE.y)
    return scale, (SIZE * scale - size).elementwise() * _KEPT


def _actor(
    folder: str, actor: Actor, scale: float, now: float, arrived: float
) -> tuple[Surface, Vector2, float]:
    frames, turn = actor.frames.split(), now / actor.seconds * tau
    image = _cut_out(f"{folder}/{frames[int(now / actor.loop * len(frames)) % len(frames)]}", scale)
    # The two ways are out of step, so that it wanders and does not slide along a line.
    across, down = sin(turn), abs(sin(turn / 2)) if actor.hops else sin(turn * 1.37)
    place = Vector2(actor.at) + Vector2(across, down).elementwise() * Vector2(actor.sway)
    place += Vector2(actor.comes_from) * (1 - arrived) ** 3
    corner = Vector2(image.get_offset()) - Vector2(image.get_abs_parent().size) / 2
    return image, place * scale + corner, min(arrived * 4, 1) if any(actor.comes_from) else 1


@cached
def _cut_out(name: str, scale: float) -> Surface:
    """Less its clear margins, which would be painted again at each move."""
    whole = smoothscale_by(shapes.fast(pygame.image.load(pictures.FOLDER / f"{name}.png")), scale)
    return whole.subsurface(whole.get_bounding_rect(3))


def _specks(
    folder: str, stream: Stream, scale: float, now: float, arrived: float
) -> Iterator[tuple[Surface, Vector2, float]]:
    start, (first, last) = Vector2(stream.start), stream.widths
    for index in range(stream.specks):
        life, t = divmod(now / stream.seconds + index / stream.specks, 1)
        luck = Random(int(life) * stream.specks + index + stream.end[0])
        aside = [luck.uniform(-reach, reach) for reach in stream.scatter]
        width = max(round((first + (last - first) * round(t * _SIZES) / _SIZES) * scale), 2)
        if isinstance(stream.picture, str):
            image = pictures.sprite(f"{folder}/{stream.picture}.png", width)
        else:
            image = shapes.glow(width // 2, stream.picture)
        place = (start.lerp(stream.end, t) + aside) * scale - Vector2(image.size) / 2
        yield image, place, min(5 * t, 2.5 * (1 - t), 1) * arrived**2
