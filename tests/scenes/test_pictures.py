"""The quick ways to make a picture give what the plain ways would."""

import pygame
import pytest
from pygame import FRect, Surface

from engine.ui import theme, typeset
from engine.ui.canvas import Canvas
from sprites import shapes
from sprites.cache import SurfaceStore


def grey_canvas():
    canvas = Canvas(Surface((800, 600), depth=32), scale=1)
    canvas.surface.fill("grey50")
    return canvas


@pytest.mark.parametrize("rect", [FRect(40, 50, 701, 333), FRect(-9.5, 30.5, 256, 512)], ids=str)
@pytest.mark.parametrize("fill", [(20, 40, 60, 200), shapes.CLEAR], ids=str)
def test_a_large_panel_and_its_halo_show_no_seam(rect, fill):
    quick, plain = grey_canvas(), grey_canvas()
    quick.halo(rect, theme.GOLD, 20)
    quick.panel(rect, fill, theme.WHITE, 16, 2)
    box = plain.pixels(rect)
    plain.stamp(shapes.halo(box.size, 20, theme.GOLD), rect.center)
    plain.put(shapes.panel(box.size, 16, fill, theme.WHITE, 2), box.x, box.y)
    assert quick.surface.get_buffer().raw == plain.surface.get_buffer().raw


def test_a_mirrored_shape_differs_only_in_its_antialiasing():
    body = f'<ellipse rx="40" ry="25" {shapes.paint(theme.GOLD, theme.WHITE, 4)}/>'
    quick, plain = (
        pygame.image.tobytes(draw((90, 62), body).premul_alpha(), "RGBA")
        for draw in (shapes.mirrored, shapes.svg)
    )
    assert max(abs(a - b) for a, b in zip(quick, plain, strict=True)) < 64


@pytest.mark.parametrize("room", range(230, 470, 30))
def test_a_line_is_shrunk_to_the_largest_size_that_fits(room):
    text, font = "Rigel swapped two astronauts on Mars", theme.PROMPT.font
    largest = max(size for size in range(10, 25) if typeset.width(text, font, size) <= room)
    assert typeset.fitted(text, font, 24, room, 10)[:2] == (text, largest)


def test_an_evicted_picture_is_found_while_something_holds_it():
    store = SurfaceStore(limit=1000)
    held = store.add("held", Surface((20, 20)))
    for key in range(3):
        store.add(key, Surface((20, 20)))
    assert store.get("held") is held
    assert store.get(0) is None
    store.clear()
    assert store.get("held") is None
