"""Decodes a user's own pictures, so that they can be drawn by name like those that ship."""

import io
from functools import cache, partial
from pathlib import Path

import pygame
from pygame import Surface

from engine import storage
from engine.content import limits
from engine.content import pictures as own
from engine.content.kinds import Kind
from engine.content.library import Library
from rules.core.errors import BadInputError
from sprites import pictures, shapes

_LONGEST_KEPT = 800
"""A larger picture is scaled down once, so that a whole pack's pictures fit in the cache."""
_UPRIGHT = {
    2: (0, True),
    3: (180, False),
    4: (180, True),
    5: (270, True),
    6: (270, False),
    7: (90, True),
    8: (90, False),
}
"""By Exif orientation, the angle to turn a picture, and whether to mirror it after that."""


def available(name: str) -> bool:
    """Return whether this is the key of an own picture that can be drawn."""
    if not name.startswith(own.PREFIX):
        return False
    if name not in own.known:
        _read_library()
    return name in own.known and _install(name, own.known[name])


@cache
def _read_library() -> None:
    """A save has only the keys of its pictures, so look for them in the player's packs."""
    Library(storage.home(), Kind.CARDS).examine_all()


@cache
def _install(key: str, path: Path) -> bool:
    if _decode(key) is None:
        return False
    pictures.loaders[key] = partial(_load, key)
    return True


def _load(key: str) -> Surface:
    """The file may have gone since it was first drawn."""
    return _decode(key) or shapes.blank((16, 16))


def _decode(key: str) -> Surface | None:
    try:
        data = own.read(own.known[key], limits.LOGO_SIDE)
        if own.key_of(data) != key:
            return None
        image = shapes.fast(pygame.image.load(io.BytesIO(data)))
    except (BadInputError, pygame.error):
        return None
    if turn := _UPRIGHT.get(own.orientation(data)):
        image = pygame.transform.flip(pygame.transform.rotate(image, turn[0]), turn[1], False)
    if (share := _LONGEST_KEPT / max(image.size)) >= 1:
        return image
    return pygame.transform.smoothscale(image, [max(side * share, 1) for side in image.size])
