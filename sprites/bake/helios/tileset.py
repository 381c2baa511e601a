"""The tileset that the Tiled map editor shows for Helios boards. The game never draws it."""

from pathlib import Path

import pygame

from sprites import pictures, shapes
from sprites.bake.files import BOLD_FONT

_WIDTH, _HEIGHT = 128, 110
_SECTORS = 9


def save_tileset(path: Path) -> None:
    """The order matches tiles.tsx: space, asteroids, wormhole, a 5, each sector's planet, a 4."""
    pygame.font.init()
    floor = shapes.hexagon(_WIDTH // 2 - 2, (20, 25, 56), (84, 98, 160), 2)
    font, disc = pygame.Font(BOLD_FONT, 64), shapes.disc(32, (0, 0, 0, 170))
    tiles = [
        [floor],
        [floor, pictures.sprite("helios/asteroids-0.png", 100)],
        [floor, pictures.sprite("helios/wormhole.png", 110)],
        [disc, font.render("5", True, "white")],
        *([floor, pictures.sprite(f"helios/planet-{n}.png", 110)] for n in range(_SECTORS)),
        [disc, font.render("4", True, "white")],
    ]
    sheet = shapes.blank((_WIDTH * len(tiles), _HEIGHT))
    for index, layers in enumerate(tiles):
        for layer in layers:
            sheet.blit(layer, layer.get_rect(center=((index + 0.5) * _WIDTH, _HEIGHT / 2)))
    pygame.image.save(sheet, path)
