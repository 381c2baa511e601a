"""Checks the map reader against Tiled itself, which must be installed.

python -m tests.endurance.oracle
"""

import os
import subprocess
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Vector2

from engine.content.maps import read_tile_map
from rules import GAMES
from tests.engine.tmx import ENCODINGS, Style, load_map, write_map

# It has no symmetry, so a mirrored or shifted reading cannot pass.
CELLS = [(0, 0), (1, 0), (2, -1), (0, 1), (-1, 2), (3, 0), (3, 1)]
BOARD = {cell: {"terrain": f"t{number}"} for number, cell in enumerate(CELLS)}
COLOURS = [(40 + 30 * number, 250 - 30 * number, 90) for number in range(len(CELLS))]


def call(*command):
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(command, check=True, capture_output=True, env=env)


def resaved(path, folder):
    call("tiled", "--export-map", "tmx", path, again := folder / "again.tmx")
    return again


def drawn(path, folder):
    call("tmxrasterizer", path, picture := folder / "drawn.png")
    return pygame.image.load(picture)


def check_style(folder, style):
    """Tiled draws each hex where we read it to be, and its own save of the map reads the same."""
    path = write_map(folder, BOARD, style)
    hexmap, picture = read_tile_map(path).hexmap(["terrain"]), drawn(path, folder)
    assert read_tile_map(resaved(path, folder)).hexmap(["terrain"]) == hexmap
    offsets = []
    for (q, r), ((_, terrain),) in hexmap.cells:
        dot = pygame.mask.from_threshold(picture, COLOURS[int(terrain[1:])], (9, 9, 9, 255))
        assert dot.count(), f"{terrain} is not drawn"
        ours = 48 * q, 64 * r + 32 * q
        offsets.append(Vector2(dot.centroid()) - (ours if style.axis == "x" else ours[::-1]))
    assert len(offsets) == len(CELLS)
    assert all(offset.distance_to(offsets[0]) < 3 for offset in offsets), (style, offsets)


def paint_tiles(folder):
    sheet = pygame.Surface((64 * len(COLOURS), 64), pygame.SRCALPHA)
    for number, colour in enumerate(COLOURS):
        pygame.draw.circle(sheet, colour, (64 * number + 32, 32), 12)
    pygame.image.save(sheet, path := folder / "dots.png")
    return path.as_posix()


def main():
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        picture = paint_tiles(folder)
        ways = list(product("xy", ["odd", "even"], ENCODINGS, [None, (-3, -2)]))
        for n, (axis, index, encoding, chunks) in enumerate(ways):
            varied = {"margin": (n % 3, n % 2), "flips": n % 16, "external": n % 3 == 0}
            style = Style(axis, index, encoding, chunks_from=chunks, picture=picture, **varied)
            check_style(folder, style)
        print(f"{len(ways)} ways of saving a map are drawn by Tiled as they are read.")
        for game in (game for game in GAMES.values() if game.maps):
            for path in sorted(game.maps.shipped(game.seats[0]).parent.glob("*.tmx")):
                assert load_map(game.maps, resaved(path, folder)) == load_map(game.maps, path)
                assert pygame.mask.from_surface(drawn(path, folder)).count()
                print(f"{path.name} opens in Tiled, and means the same when saved by it.")


if __name__ == "__main__":
    main()
