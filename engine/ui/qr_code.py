"""QR codes, drawn so that a phone can read them from the screen."""

import pygame
from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas
from sprites.cache import cached


def draw_qr_code(ui: Canvas, rect: FRect, text: str) -> None:
    """Draw the text's code as large as fits, centred in `rect`, with its white margin."""
    ui.stamp(_image(text, min(ui.pixels(rect).size)), rect.center)


@cached
def _image(text: str, room: int) -> Surface:
    import segno  # Most runs draw no code, so they need not wait for this import.

    rows = list(segno.make_qr(text, error="m").matrix_iter())
    modules = pygame.image.frombytes(b"".join(map(bytes, rows)), (len(rows),) * 2, "P")
    modules.set_palette([theme.WHITE, theme.BLACK])
    # Each module gets a whole number of pixels, because uneven ones are harder to read.
    return pygame.transform.scale_by(modules, max(room // len(rows), 1))
