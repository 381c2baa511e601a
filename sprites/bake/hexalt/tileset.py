"""The tileset for the Tiled map editor: ocean, three heights, and a boat for each player count."""

from pathlib import Path

import numpy as np
import pygame

from sprites.bake.canvas import Canvas
from sprites.bake.fields import ramp, rgb
from sprites.bake.files import BOLD_FONT, surface
from sprites.bake.hexalt import land, models, sea
from sprites.bake.render import Pose
from sprites.bake.sdf import hexagon

WIDTH, HEIGHT = 128, 110
_TILES = (0, 0), (1, 0), (2, 0), (3, 0), (0, 2), (0, 3), (0, 4)
"""Each tile's height, and the number of players for which a boat starts on it."""


def _tile(height: int, players: int) -> pygame.Surface:
    canvas = Canvas(WIDTH, HEIGHT)
    z = canvas.z - canvas.centre
    if height:
        points = np.stack([z.real, -z.imag, 0 * z.real], -1).reshape(-1, 3) / (WIDTH / 2)
        colour = land.terrain(points, height, height).reshape(*z.shape, 3)
    else:
        colour = ramp(next(sea.caustics(640, 448, 1))[: 2 * HEIGHT, : 2 * WIDTH] / 6, sea.WATER)
    canvas.fill(hexagon(z, WIDTH / 2 - 1), colour)
    if players:
        models.draw_boats({players - 2: canvas}, Pose(canvas.centre, 56, yaw=90, perspective=0))
    if players or height:
        canvas.fill(abs(z) - 17, rgb("#041E34"))
    return surface(canvas.tone_map())


def save_tileset(path: Path) -> None:
    pygame.font.init()
    font = pygame.Font(BOLD_FONT, 26)
    sheet = pygame.Surface((WIDTH * len(_TILES), HEIGHT), pygame.SRCALPHA)
    for index, (height, players) in enumerate(_TILES):
        box = sheet.blit(_tile(height, players), (index * WIDTH, 0))
        if number := height or players:
            figure = font.render(str(number), True, "white")
            sheet.blit(figure, figure.get_rect(center=box.center))
    pygame.image.save(sheet, path)
