"""What the vistas share: lettering for their titles, and the covers that are cut from them."""

from pathlib import Path

import numpy as np
import pygame

from sprites.bake.canvas import Canvas
from sprites.bake.fields import (
    Field,
    bell,
    blur,
    ramp,
    rgb,
    saturate,
    slopes,
    smoothstep,
    unit,
    vector,
)
from sprites.bake.render import UPPER_LEFT
from sprites.pictures import FOLDER
from sprites.vista import ARRIVAL_SECONDS, SIZE, Vista, compose

TITLE = 1100, 420
_COVER = pygame.Rect(640, 110, 1280, 720)
_FONT = FOLDER.parent / "fonts" / "Exo2-Bold.ttf"


def backdrop(samples: int = 1) -> Canvas:
    return Canvas(int(SIZE.x), int(SIZE.y), samples)


def calm(canvas: Canvas) -> Field:
    """How far each sample lies under the words at the left."""
    return smoothstep(900, 330, canvas.z.real - 0.1 * (canvas.z.imag - 540))


def glint() -> Canvas:
    canvas = Canvas(64, 64)
    z = (canvas.z - canvas.centre) / 32
    rays = bell(z.real, 0.05) + bell(z.imag, 0.05)
    canvas.add((rays + 2 * bell(abs(z), 0.16)) * saturate(1 - abs(z)) ** 2, rgb("#FFFFFF", 2))
    return canvas


def letters(
    canvas: Canvas, text: str, y: float, size: float, spacing: float = 0, slant: float = 0
) -> Field:
    """How much of each sample a centred line of capitals covers."""
    pygame.font.init()
    fine = canvas.samples
    font, sheet = pygame.Font(_FONT, round(size * fine)), pygame.Surface(canvas.alpha.shape[::-1])
    glyphs = [font.render(letter, True, "white") for letter in text]
    steps = [glyph.width + spacing * fine for glyph in glyphs]
    x = (sheet.width - sum(steps) + spacing * fine) / 2
    for glyph, step in zip(glyphs, steps, strict=True):
        sheet.blit(glyph, (x, (y - 0.04 * size) * fine - glyph.height / 2))
        x += step
    cover = pygame.surfarray.array_red(sheet).T.astype(np.float32) / 255
    return np.stack([np.roll(row, round((y * fine - n) * slant)) for n, row in enumerate(cover)])


def swollen(canvas: Canvas, cover: Field, by: float) -> Field:
    return smoothstep(0.09, 0.15, blur(cover, by * canvas.samples * 0.8))


def relief(canvas: Canvas, cover: Field, face: Field, side: str, depth: int, bevel: float) -> None:
    """Raise lettering off the page: a shadow, a thickness in the `side` colour, a lit face."""
    fine, rim = canvas.samples, swollen(canvas, cover, 4)
    canvas.paint(blur(np.roll(rim, (depth + 4) * fine, 0), 7 * fine) * 0.75, rgb("#020308"))
    for step in reversed(range(depth)):
        canvas.paint(np.roll(rim, step * fine, 0), rgb(side, 1 - 0.7 * step / depth))
    normal = slopes(blur(cover, bevel * fine) * bevel * 4, 1 / fine)
    light = normal @ unit(vector(*UPPER_LEFT))
    shine = smoothstep(0.75, 1, light)[..., None] * 0.6
    canvas.paint(cover, face * (0.2 + 1.5 * saturate(light))[..., None] + shine)


def graded(canvas: Canvas, top: float, bottom: float, colours: str) -> Field:
    return ramp((canvas.z.imag - top) / (bottom - top), colours)


def save_cover(vista: Vista, path: Path) -> None:
    """The lively part of the vista, standing still."""
    whole = pygame.Surface(SIZE, depth=32)
    for image, x, y, alpha in compose(vista, whole.size, 0, ARRIVAL_SECONDS):
        image.set_alpha(alpha)
        whole.blit(image, (x, y))
    pygame.image.save(whole.subsurface(_COVER), path)
