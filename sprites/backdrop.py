"""A game's animated menu backdrop: a still background with sprites and particles in front.

Positions are in pixels of the 1920 by 1080 background, whose left third is kept plain for text.
"""

from collections.abc import Iterator
from math import sin, tau
from random import Random
from typing import NamedTuple

from pygame import Rect, Surface, Vector2
from pygame.transform import smoothscale, smoothscale_by

from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import Colour, Point

SIZE = Vector2(1920, 1080)
ARRIVAL_SECONDS = 1.6
_CROP_ANCHOR = Vector2(0.4, 0.3)
"""The point that stays fixed when the background is cropped, as fractions of its size."""
_SIZE_STEPS = 12
"""Particles grow in this many steps, which limits the number of cached images."""

Size = tuple[int, int]
Placed = tuple[Surface, int, int, int]
"""An image, the x and y of its top left corner, and its alpha."""


class Sprite(NamedTuple):
    """A picture that flies in from `entry_offset`, and then sways around `at`."""

    frames: str
    """Picture names, separated by spaces. The animation plays them all every `loop` seconds."""
    at: Point
    sway: Point = (0, 0)
    seconds: float = 6
    """The period of the sway. Sprites with the same period move together."""
    entry_offset: Point = (0, 0)
    loop: float = 0.3
    hops: bool = False


class Particles(NamedTuple):
    """A stream of particles that each fade in at `start` and fade out at `end`."""

    picture: str | Colour
    """The name of a picture, or the colour of a glow."""
    start: Point
    end: Point
    particles: int
    seconds: float
    widths: tuple[float, float]
    scatter: Point = (0, 0)


class Backdrop(NamedTuple):
    folder: str
    """A folder under sprites/ with backdrop.jpg, title.png and a PNG for each name in `layers`."""
    layers: tuple[Sprite | Particles, ...]
    """The moving parts, from back to front."""
    focus_x: float = 0.5
    """The x of the cover's subject, as a fraction of its width. Narrow crops centre on it."""
    shade: Colour = (0, 0, 0)
    """The colour that the cover fades into, behind the title on the game's tile."""

    @property
    def cover(self) -> str:
        return f"{self.folder.rpartition('/')[0]}/cover.jpg"

    @property
    def title(self) -> str:
        return f"{self.folder}/title.png"


def preload(backdrop: Backdrop) -> None:
    """Start decoding the backdrop's pictures on another thread."""
    sprites = (layer for layer in backdrop.layers if isinstance(layer, Sprite))
    files = ["backdrop.jpg", *(f"{name}.png" for s in sprites for name in s.frames.split())]
    pictures.preload(*(f"{backdrop.folder}/{file}" for file in files))


def compose(backdrop: Backdrop, size: Size, now: float, age: float) -> Iterator[Placed]:
    """Yield the images to draw at time `now`. `age` is the seconds since the backdrop appeared."""
    scale, corner = _fit(size)
    yield _background(backdrop.folder, size), 0, 0, 255
    for layer in backdrop.layers:
        delay = layer.seconds % 1 / 2  # Stagger the entrances. Equal periods enter together.
        progress = min(max(age / ARRIVAL_SECONDS * 1.5 - delay, 0), 1)
        if isinstance(layer, Sprite):
            shown = [_place_sprite(backdrop.folder, layer, scale, now, progress)]
        else:
            shown = list(_place_particles(backdrop.folder, layer, scale, now, progress))
        for image, place, alpha in shown:
            x, y = place - corner
            yield image, round(x), round(y), min(16 * round(alpha * 16), 255)


@cached
def _background(folder: str, size: Size) -> Surface:
    source = pictures.original(f"{folder}/backdrop.jpg")
    result = Surface(size, 0, 32)
    scale, corner = _fit(size)
    crop = Rect(corner / scale, Vector2(size) / scale).clip(source.get_rect())
    return smoothscale(source.subsurface(crop).convert(result), size, result)


def _fit(size: Size) -> tuple[float, Vector2]:
    """Return the scale at which the background fills a window, and the offset of the crop."""
    scale = max(size[0] / SIZE.x, size[1] / SIZE.y)
    return scale, (SIZE * scale - size).elementwise() * _CROP_ANCHOR


def _place_sprite(
    folder: str, sprite: Sprite, scale: float, now: float, progress: float
) -> tuple[Surface, Vector2, float]:
    frames, phase = sprite.frames.split(), now / sprite.seconds * tau
    # All the frames are loaded with the first, so that none of them stalls the animation.
    images = {frame: _load_sprite(f"{folder}/{frame}", scale) for frame in set(frames)}
    image = images[frames[int(now / sprite.loop * len(frames)) % len(frames)]]
    # The two axes have different periods, so that the sprite does not move in a straight line.
    across, down = sin(phase), abs(sin(phase / 2)) if sprite.hops else sin(phase * 1.37)
    place = Vector2(sprite.at) + Vector2(across, down).elementwise() * Vector2(sprite.sway)
    place += Vector2(sprite.entry_offset) * (1 - progress) ** 3
    corner = Vector2(image.get_offset()) - Vector2(image.get_abs_parent().size) / 2
    return image, place * scale + corner, min(progress * 4, 1) if any(sprite.entry_offset) else 1


@cached
def _load_sprite(name: str, scale: float) -> Surface:
    """Load and scale a sprite, and trim its clear margins so that less is repainted as it moves."""
    whole = smoothscale_by(pictures.original(f"{name}.png"), scale)
    return whole.subsurface(whole.get_bounding_rect(3))


def _place_particles(
    folder: str, stream: Particles, scale: float, now: float, progress: float
) -> Iterator[tuple[Surface, Vector2, float]]:
    start, (first, last) = Vector2(stream.start), stream.widths
    for index in range(stream.particles):
        life, t = divmod(now / stream.seconds + index / stream.particles, 1)
        rng = Random(int(life) * stream.particles + index + stream.end[0])
        offset = [rng.uniform(-extent, extent) for extent in stream.scatter]
        step = round(t * _SIZE_STEPS)
        width = max(round((first + (last - first) * step / _SIZE_STEPS) * scale), 2)
        if isinstance(stream.picture, str):
            image = pictures.sprite(f"{folder}/{stream.picture}.png", width)
        else:
            image = shapes.glow(width // 2, stream.picture)
        place = (start.lerp(stream.end, t) + offset) * scale - Vector2(image.size) / 2
        yield image, place, min(5 * t, 2.5 * (1 - t), 1) * progress**2
