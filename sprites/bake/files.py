"""Writes pictures and sounds to disk."""

import io
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
import soundfile

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, blur, saturate
from sprites.bake.synth import RATE
from sprites.pictures import FOLDER

FONTS = FOLDER.parent / "fonts"
BOLD_FONT = FONTS / "Exo2-Bold.ttf"

# Each group of assets is a generator of (file name, content) pairs.
Pictures = Iterator[tuple[str, Canvas]]
Sounds = Iterator[tuple[str, Field]]


def _bleed(picture: Field) -> Field:
    """Give clear pixels their neighbours' colour, so that scaling adds no dark fringe."""
    colour, alpha = picture[..., :3], picture[..., 3:]
    average = (colour * alpha).sum((0, 1)) / (alpha.sum() + 1e-6)
    nearby = (blur(colour * alpha, 2) + 1e-6 * average) / (blur(alpha, 2) + 1e-6)
    return np.dstack([np.where(alpha < 0.5 / 255, nearby, colour), alpha])


def _bytes(picture: Field) -> bytes:
    return (saturate(picture) * 255).round().astype(np.uint8).tobytes()


def surface(picture: Field) -> pygame.Surface:
    height, width = picture.shape[:2]
    return pygame.image.frombytes(_bytes(_bleed(picture)), (width, height), "RGBA")


def save_picture(picture: Field, path: Path) -> None:
    if path.suffix == ".jpg":
        height, width = picture.shape[:2]
        # Dither with fine noise, to hide banding in dark gradients.
        grain = np.random.default_rng(0).normal(0, 1.3 / 255, (height, width, 1))
        opaque = _bytes(picture[..., :3] * picture[..., 3:] + grain)
        pygame.image.save(pygame.image.frombytes(opaque, (width, height), "RGB"), path)
    else:
        pygame.image.save(surface(picture), path)


def save_sound(wave: Field, path: Path) -> None:
    stream = io.BytesIO()
    with soundfile.SoundFile(stream, "w", RATE, channels=2, format="OGG") as encoder:
        # The Vorbis encoder overflows its stack when given a long sound all at once.
        for start in range(0, len(wave), RATE):
            encoder.write(wave[start : start + RATE])
    stream.seek(0)
    # Each Ogg stream gets a random serial number: keep the old file if it sounds the same.
    if not (path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(stream)[0])):
        path.write_bytes(stream.getvalue())
