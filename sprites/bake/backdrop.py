"""Shared code for baking backdrops: title lettering, and the cover that is cropped from each."""

from pathlib import Path

import numpy as np
import pygame

from sprites.backdrop import ARRIVAL_SECONDS, SIZE, Backdrop, compose
from sprites.bake.canvas import Canvas
from sprites.bake.fields import (
    Field,
    bell,
    blur,
    height_normals,
    ramp,
    rgb,
    saturate,
    smoothstep,
    unit,
    vector,
)
from sprites.bake.files import BOLD_FONT
from sprites.bake.render import UPPER_LEFT

TITLE_SIZE = 1100, 420
_COVER = pygame.Rect(640, 110, 1280, 720)


def new_canvas(samples: int = 1) -> Canvas:
    return Canvas(int(SIZE.x), int(SIZE.y), samples)


def text_area(canvas: Canvas) -> Field:
    """Return a mask that is 1 at the left, behind the menu's text, and fades to 0 at the right."""
    return smoothstep(900, 330, canvas.z.real - 0.1 * (canvas.z.imag - 540))


def glint() -> Canvas:
    canvas = Canvas(64, 64)
    z = (canvas.z - canvas.centre) / 32
    rays = bell(z.real, 0.05) + bell(z.imag, 0.05)
    canvas.add((rays + 2 * bell(abs(z), 0.16)) * saturate(1 - abs(z)) ** 2, rgb("#FFFFFF", 2))
    return canvas


def text_mask(
    canvas: Canvas, text: str, y: float, size: float, spacing: float = 0, slant: float = 0
) -> Field:
    """Return the mask of a centred line of text."""
    pygame.font.init()
    samples = canvas.samples
    font, sheet = (
        pygame.Font(BOLD_FONT, round(size * samples)),
        pygame.Surface(canvas.alpha.shape[::-1]),
    )
    glyphs = [font.render(letter, True, "white") for letter in text]
    steps = [glyph.width + spacing * samples for glyph in glyphs]
    x = (sheet.width - sum(steps) + spacing * samples) / 2
    for glyph, step in zip(glyphs, steps, strict=True):
        sheet.blit(glyph, (x, (y - 0.04 * size) * samples - glyph.height / 2))
        x += step
    mask = pygame.surfarray.array_red(sheet).T.astype(np.float32) / 255
    return np.stack([np.roll(row, round((y * samples - n) * slant)) for n, row in enumerate(mask)])


def dilate(canvas: Canvas, mask: Field, by: float) -> Field:
    return smoothstep(0.09, 0.15, blur(mask, by * canvas.samples * 0.8))


def extrude(canvas: Canvas, mask: Field, face: Field, side: str, depth: int, bevel: float) -> None:
    """Draw a mask as raised lettering, with a shadow, sides in the `side` colour and a lit face."""
    samples, rim = canvas.samples, dilate(canvas, mask, 4)
    canvas.paint(blur(np.roll(rim, (depth + 4) * samples, 0), 7 * samples) * 0.75, rgb("#020308"))
    for step in reversed(range(depth)):
        canvas.paint(np.roll(rim, step * samples, 0), rgb(side, 1 - 0.7 * step / depth))
    normal = height_normals(blur(mask, bevel * samples) * bevel * 4, 1 / samples)
    light = normal @ unit(vector(*UPPER_LEFT))
    shine = smoothstep(0.75, 1, light)[..., None] * 0.6
    canvas.paint(mask, face * (0.2 + 1.5 * saturate(light))[..., None] + shine)


def gradient(canvas: Canvas, top: float, bottom: float, colours: str) -> Field:
    return ramp((canvas.z.imag - top) / (bottom - top), colours)


def save_cover(backdrop: Backdrop, path: Path) -> None:
    """Save the right-hand part of the backdrop's first frame as the game's cover."""
    whole = pygame.Surface(SIZE, depth=32)
    for image, x, y, alpha in compose(backdrop, whole.size, 0, ARRIVAL_SECONDS):
        image.set_alpha(alpha)
        whole.blit(image, (x, y))
    pygame.image.save(whole.subsurface(_COVER), path)
