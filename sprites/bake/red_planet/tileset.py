"""The tileset for the Tiled map editor, with one ground colour for each zone."""

from pathlib import Path

from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, rgb, saturate
from sprites.bake.files import save_picture
from sprites.bake.noise import fractal
from sprites.bake.sdf import hexagon

_ZONE_TILES = "#C8502C #E89848 #A87848 #D8C070 #88985C #58988C #6880B0 #A068A0 #E0D8D0"


def save_tileset(path: Path) -> None:
    colours = _ZONE_TILES.split()
    canvas = Canvas(128 * len(colours), 110)
    for index, colour in enumerate(colours):
        centre = complex(128 * index + 64, 55)
        view = canvas.region(centre, 64)
        shape = hexagon(view.z - centre, 63)
        shade = saturate(0.8 + 0.4 * fractal(view.z / 22, 3)) * (1 - 0.6 * bell(shape, 4))
        view.fill(shape, shade[..., None] * rgb(colour))
    save_picture(canvas.tone_map(), path)
