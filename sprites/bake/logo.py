"""Starboard's logo, and the desktop icons made from it."""

import io
import struct
from pathlib import Path

import pygame

from sprites.bake.canvas import Canvas
from sprites.bake.files import Pictures, surface
from sprites.bake.relief import GOLD, cast_shadow, emboss, enamel
from sprites.bake.sdf import disc, hexagon, outline, polar, star

ICO_SIDES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def _logo() -> Canvas:
    canvas = Canvas(512, 512)
    z = canvas.z - canvas.centre
    plate = hexagon(z, 252)
    enamel(canvas, plate + 20, "#080C24 #14204E #28428C", canvas.centre - 40 - 70j, 330)
    emboss(canvas, outline(plate + 14, 28), GOLD, 8)
    emboss(canvas, outline(disc(z, 118), 9), GOLD, 3)
    for points in star(z * polar(45), 4, 122, 40), star(z, 4, 182, 56):
        cast_shadow(canvas, points, 5)
        emboss(canvas, points, GOLD, 99)
    return canvas


def logo() -> Pictures:
    yield "logo.png", _logo()


def _png(image: pygame.Surface, side: int) -> bytes:
    stream = io.BytesIO()
    pygame.image.save(pygame.transform.smoothscale(image, (side, side)), stream, "icon.png")
    return stream.getvalue()


def _ico(image: pygame.Surface) -> bytes:
    directory, images = struct.pack("<3H", 0, 1, len(ICO_SIDES)), b""
    for side in ICO_SIDES:
        png = _png(image, side)
        offset = 6 + 16 * len(ICO_SIDES) + len(images)
        # A side is one byte, in which 0 stands for 256.
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(png), offset)
        images += png
    return directory + images


def _icns(image: pygame.Surface) -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(body)) + body

    return chunk(
        b"icns", b"".join(chunk(kind, _png(image, side)) for kind, side in ICNS_SIDES.items())
    )


def save_icons(folder: Path) -> None:
    image = surface(_logo().tone_map())
    folder.mkdir(parents=True, exist_ok=True)
    for suffix, data in ("png", _png(image, 256)), ("ico", _ico(image)), ("icns", _icns(image)):
        (folder / f"starboard.{suffix}").write_bytes(data)
