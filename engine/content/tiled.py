"""The one adapter over pytmx: a Tiled hex map in, a Drawing out.

pytmx unpacks the layers. Its own reader sets no limits, and trips on or silently misreads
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
from engine.content.drawing import Drawing, Place
from engine.content.markup import Markup, whole
from engine.content.tilesets import TILE_NUMBERS, Tilesets
from rules.core.errors import BadInputError, listed

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame
from pytmx.pytmx import unpack_gids

_FLIPS = 0xF * TILE_NUMBERS
_STAGGER = {"staggeraxis": ("x", "y"), "staggerindex": ("odd", "even")}
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_AGAIN = "Save the map again with Tiled."


class _Patch(NamedTuple):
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


def read_drawing(path: Path) -> Drawing:
    try:
        return _read(path)
    except BadInputError as error:
        raise files.about(path, error) from error


def _read(path: Path) -> Drawing:
    markup = Markup()
    root = markup.read(path)
    _check_kind(root)
    patches = list(_patches(root))
    if (cells := sum(patch.size for patch in patches)) > limits.MAP_CELLS:
        raise BadInputError(
            f"Its layers have {cells:,} cells; the most is {limits.MAP_CELLS:,}. "
            "Trim it with Map > Autocrop."
        )
    tilesets = Tilesets(root, path.parent, markup)
    tiles, painted = _paint(patches, tilesets)
    flat_topped, odd_shifted = root.get("staggeraxis") == "x", root.get("staggerindex") == "odd"
    return Drawing(path, flat_topped, odd_shifted, tiles, painted, tuple(tilesets.sources))


def _check_kind(root: Element) -> None:
    if root.tag != "map":
        raise files.WrongKindError(f"It is not a Tiled map: it starts with <{root.tag}>.")
    if (orientation := root.get("orientation", "not given")) != "hexagonal":
        raise BadInputError(
            f"Its orientation is {orientation}. Set it to Hexagonal, in Map > Map Properties."
        )
    for name, choices in _STAGGER.items():
        if (value := root.get(name, "")) not in choices:
            raise BadInputError(f"A map's {name} is {listed(choices)}, not {value!r}.")


def _patches(root: Element) -> Iterator[_Patch]:
    for layer in root.iter("layer"):
        name = layer.get("name", "")
        if (data := layer.find("data")) is None:
            raise BadInputError(f"The layer {name!r} has no data. {_AGAIN}")
        chunks = data.findall("chunk")
        for chunk in chunks:
            left, top = (whole(chunk, axis, signed=True) for axis in "xy")
            yield _Patch(name, data, chunk, left, top, *_size(chunk))
        # An infinite layer with nothing on it has no chunks.
        if not chunks and (root.get("infinite") != "1" or len(data) or (data.text or "").strip()):
            yield _Patch(name, data, data, 0, 0, *_size(root))


def _size(element: Element) -> tuple[int, int]:
    return whole(element, "width"), whole(element, "height")


def _paint(
    patches: list[_Patch], tilesets: Tilesets
) -> tuple[dict[int, dict[str, str]], list[tuple[Place, int]]]:
    """The tiles that have a class or a property, and where they are painted."""
    seen, tiles = {0}, {}
    painted: list[tuple[Place, int]] = []
    for patch in patches:
        numbers = [gid & ~_FLIPS for gid in _gids(patch)]
        for number in sorted(set(numbers) - seen):
            if number not in tilesets:
                column, row = patch.place(numbers.index(number))
                raise BadInputError(
                    f"At column {column}, row {row}: The layer {patch.layer!r} uses "
                    f"tile {number}, which no tileset has. Paint over it."
                )
            seen.add(number)
            if properties := tilesets.properties(number):
                tiles[number] = properties
        marked = [index for index, number in enumerate(numbers) if number in tiles]
        if len(painted) + len(marked) > limits.PAINTED:
            raise BadInputError(f"It has over {limits.PAINTED:,} tiles painted. Erase some.")
        painted += [(patch.place(index), numbers[index]) for index in marked]
    return tiles, painted


def _gids(patch: _Patch) -> list[int]:
    if patch.data.get("compression") == "zstd":
        raise BadInputError(
            "Its layers use Zstandard. Choose CSV, zlib or gzip as the Tile Layer Format, "
            "in Map > Map Properties."
        )
    try:
        gids = _unpacked(patch)
    except (ValueError, OSError, EOFError, zlib.error, struct.error) as error:
        raise BadInputError(
            f"The layer {patch.layer!r} cannot be read: its data is damaged. {_AGAIN}"
        ) from error
    if len(gids) != patch.size or not gids:
        raise BadInputError(
            f"The layer {patch.layer!r} does not have one tile for each hex. {_AGAIN}"
        )
    return gids


def _unpacked(patch: _Patch) -> list[int]:
    """Empty if there is more than the patch has room for, which is found without unpacking it."""
    encoding, compression = patch.data.get("encoding"), patch.data.get("compression")
    if not encoding:
        return [whole(tile, "gid", "0") for tile in patch.body.findall("tile")]
    text = (patch.body.text or "").strip()
    if encoding == "csv":
        fits = text.count(",") < patch.size
    elif compression:
        inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
        inflater.decompress(b64decode(text), 4 * patch.size + 1)
        fits = inflater.eof and not inflater.unused_data
    else:
        fits = len(b64decode(text)) <= 4 * patch.size
    return list(unpack_gids(text, encoding, compression)) if fits else []
