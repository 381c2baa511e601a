"""The tileset that the Tiled map editor shows for Helios boards. The game never draws it."""

from pathlib import Path

import pygame

from sprites import pictures, shapes
from sprites.bake.files import BOLD_FONT

_WIDTH, _HEIGHT = 128, 110
_SECTORS = 9


def save_tileset(path: Path) -> None:
    """The order matches tiles.tsx: space, asteroids, wormhole, the 5 mark, each sector's planet."""
    pygame.font.init()
    floor = shapes.hexagon(_WIDTH // 2 - 2, (20, 25, 56), (84, 98, 160), 2)
    five = pygame.Font(BOLD_FONT, 64).render("5", True, "white")
    tiles = [
        [floor],
        [floor, pictures.sprite("helios/asteroids-0.png", 100)],
        [floor, pictures.sprite("helios/wormhole.png", 110)],
        [shapes.disc(32, (0, 0, 0, 170)), five],
        *([floor, pictures.sprite(f"helios/planet-{n}.png", 110)] for n in range(_SECTORS)),
    ]
    sheet = shapes.blank((_WIDTH * len(tiles), _HEIGHT))
    for index, layers in enumerate(tiles):
        for layer in layers:
            sheet.blit(layer, layer.get_rect(center=((index + 0.5) * _WIDTH, _HEIGHT / 2)))
    pygame.image.save(sheet, path)
