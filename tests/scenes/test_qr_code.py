import pygame
import pytest
import zxingcpp
from PIL import Image

from engine.ui.canvas import Canvas
from engine.ui.qr_code import draw_qr_code


@pytest.mark.parametrize("text", ["a", "https://example.org/größe?x=1#" + "k" * 40])
def test_a_code_is_read_back_from_the_smallest_window(text):
    surface = pygame.Surface((1280, 720))
    draw_qr_code(Canvas(surface), pygame.FRect(100, 100, 240, 300), text)
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    assert [code.text for code in zxingcpp.read_barcodes(picture)] == [text]
