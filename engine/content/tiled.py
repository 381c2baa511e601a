"""Reads a Tiled hex map into a TileMap. This is the only module that uses pytmx.

pytmx only unpacks the layers. Its own reader sets no limits, and rejects or silently misreads
much that Tiled saves: infinite maps, hex rotation, `class`, a property called `height`.
"""

import os
import struct
import zlib
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from engine.content import files, limits
from engine.content.tile_map import Place, TileMap
from engine.content.tilesets import TILE_NUMBERS, Tilesets
from engine.content.xml_reader import XmlReader, int_attribute
from rules.core.errors import BadInputError, listed

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame
from pytmx.pytmx import unpack_gids

from rules.core.language import _

_FLIPS = 0xF * TILE_NUMBERS
_STAGGER = {"staggeraxis": ("x", "y"), "staggerindex": ("odd", "even")}
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


class _Chunk(NamedTuple):
    """A whole layer, or one chunk of an infinite one."""

    layer: str
    data: Element
    body: Element
    left: int
    top: int
    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    def place(self, index: int) -> Place:
        return self.left + index % self.width, self.top + index // self.width


def read_tile_map(path: Path) -> TileMap:
    with files.naming(path):
        reader = XmlReader()
        root = reader.read(path)
        _check_kind(root)
        chunks = list(_chunks(root))
        if (cells := sum(chunk.size for chunk in chunks)) > limits.MAP_CELLS:
            raise BadInputError(
                _(
                    "Its layers have {cells:,} cells; the most is {map_cells:,}. Trim it with "
                    "Map > Autocrop."
                ).format(cells=cells, map_cells=limits.MAP_CELLS)
            )
        tilesets = Tilesets(root, path.parent, reader)
        tiles, painted = _paint(chunks, tilesets)
    flat_topped, odd_shifted = root.get("staggeraxis") == "x", root.get("staggerindex") == "odd"
    return TileMap(path, flat_topped, odd_shifted, tiles, painted, tuple(tilesets.sources))


def _check_kind(root: Element) -> None:
    if root.tag != "map":
        raise files.WrongKindError(
            _("It is not a Tiled map: it starts with <{tag}>.").format(tag=root.tag)
        )
    if (orientation := root.get("orientation", "not given")) != "hexagonal":
        raise BadInputError(
            _(
                "Its orientation is {orientation}. Set it to Hexagonal, in Map > Map Properties."
            ).format(orientation=orientation)
        )
    for name, choices in _STAGGER.items():
        if (value := root.get(name, "")) not in choices:
            raise BadInputError(
                _("A map's {name} is {choices}, not {value}.").format(
                    name=name, choices=listed(choices), value=repr(value)
                )
            )


def _chunks(root: Element) -> Iterator[_Chunk]:
    for layer in root.iter("layer"):
        name = layer.get("name", "")
        if (data := layer.find("data")) is None:
            raise BadInputError(
                _("The layer {name} has no data. Save the map again with Tiled.").format(
                    name=repr(name)
                )
            )
        elements = data.findall("chunk")
        for element in elements:
            left, top = (int_attribute(element, axis, signed=True) for axis in "xy")
            yield _Chunk(name, data, element, left, top, *_size(element))
        # An infinite layer with nothing on it has no chunks.
        if not elements and (root.get("infinite") != "1" or len(data) or (data.text or "").strip()):
            yield _Chunk(name, data, data, 0, 0, *_size(root))


def _size(element: Element) -> tuple[int, int]:
    return int_attribute(element, "width"), int_attribute(element, "height")


def _paint(
    chunks: list[_Chunk], tilesets: Tilesets
) -> tuple[dict[int, dict[str, str]], list[tuple[Place, int]]]:
    """Return the tiles that have a class or a property, and where they are painted."""
    seen, tiles = {0}, {}
    painted: list[tuple[Place, int]] = []
    for chunk in chunks:
        numbers = [gid & ~_FLIPS for gid in _gids(chunk)]
        for number in sorted(set(numbers) - seen):
            if number not in tilesets:
                column, row = chunk.place(numbers.index(number))
                raise BadInputError(
                    _(
                        "At column {column}, row {row}: The layer {layer} "
                        "uses tile {number}, which "
                        "no tileset has. Paint over it."
                    ).format(column=column, row=row, layer=repr(chunk.layer), number=number)
                )
            seen.add(number)
            if properties := tilesets.properties(number):
                tiles[number] = properties
        marked = [index for index, number in enumerate(numbers) if number in tiles]
        if len(painted) + len(marked) > limits.PAINTED:
            raise BadInputError(
                _("It has over {painted:,} tiles painted. Erase some.").format(
                    painted=limits.PAINTED
                )
            )
        painted += [(chunk.place(index), numbers[index]) for index in marked]
    return tiles, painted


def _gids(chunk: _Chunk) -> list[int]:
    if chunk.data.get("compression") == "zstd":
        raise BadInputError(
            _(
                "Its layers use Zstandard. Choose CSV, zlib or gzip as the Tile Layer "
                "Format, in Map > Map Properties."
            )
        )
    try:
        gids = _unpacked(chunk)
    except (ValueError, OSError, EOFError, zlib.error, struct.error) as error:
        raise BadInputError(
            _(
                "The layer {layer} cannot be read: its data is damaged. Save the map again "
                "with Tiled."
            ).format(layer=repr(chunk.layer))
        ) from error
    if len(gids) != chunk.size or not gids:
        raise BadInputError(
            _(
                "The layer {layer} does not have one tile for each hex. Save the map again "
                "with Tiled."
            ).format(layer=repr(chunk.layer))
        )
    return gids


def _unpacked(chunk: _Chunk) -> list[int]:
    """Return a chunk's tile numbers, or none if there are too many to be unpacked safely."""
    encoding, compression = chunk.data.get("encoding"), chunk.data.get("compression")
    if not encoding:
        return [int_attribute(tile, "gid", "0") for tile in chunk.body.findall("tile")]
    text = (chunk.body.text or "").strip()
    if encoding == "csv":
        fits = text.count(",") < chunk.size
    elif compression:
        inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
        inflater.decompress(b64decode(text), 4 * chunk.size + 1)
        fits = inflater.eof and not inflater.unused_data
    else:
        fits = len(b64decode(text)) <= 4 * chunk.size
    return list(unpack_gids(text, encoding, compression)) if fits else []
