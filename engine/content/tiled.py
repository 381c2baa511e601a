"""The one adapter over pytmx: a Tiled hex map in, a HexMap out.

pytmx reads the tile data and the tilesets. It trips on, or silently misreads, much else that
Tiled saves, so it is handed a map rebuilt from only the parts that carry meaning.
"""

import os
import re
import struct
import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from engine.content.files import WrongKindError, about, read_bytes
from rules.core.errors import BadInputError, listed
from rules.core.hexes import Hex, from_offset
from rules.core.hexmap import HexMap

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame
from pytmx.pytmx import TiledMap, unpack_gids

_FLIPS = 0xF0000000
_TILE_NUMBERS = 0x10000000
_STAGGER = {"staggeraxis": ("x", "y"), "staggerindex": ("odd", "even")}
_OURS = "starboard:"  # pytmx overwrites a tile property called height, width or frames


def read_map(path: Path, properties: Sequence[str]) -> HexMap:
    """Read the tile properties named. A tile's class stands for the first of them.

    Higher layers override lower ones, property by property.
    """
    try:
        return _read(path, properties)
    except BadInputError as error:
        raise about(path, error) from error


def _read(path: Path, properties: Sequence[str]) -> HexMap:
    root = _parse(path)
    _check_kind(root)
    tiled = TiledMap()
    tiled.parse_xml(_rebuilt(root, path.parent, properties))
    cells: dict[Hex, dict[str, str]] = {}
    for layer in tiled.layers:
        for x, y, gid in layer.iter_data():
            tile = tiled.get_tile_properties_by_gid(gid) or {}
            if meaning := {name: tile[_OURS + name] for name in properties if _OURS + name in tile}:
                cells.setdefault(_hex_at(root, x, y), {}).update(meaning)
    if not cells:
        raise BadInputError(f"None of its tiles has a class or a property called {properties[0]}.")
    return HexMap.of(cells)


def _parse(path: Path) -> Element:
    data = read_bytes(path)
    try:
        return fromstring(data)
    except (ParseError, LookupError, ValueError) as error:
        raise BadInputError(f"It is not well-formed XML ({error}).") from error


def _check_kind(root: Element) -> None:
    if root.tag != "map":
        raise WrongKindError(f"It is not a Tiled map: it starts with <{root.tag}>.")
    if (orientation := root.get("orientation", "not given")) != "hexagonal":
        raise BadInputError(f"Its orientation is {orientation}. Make the map hexagonal.")
    if root.get("infinite") == "1":
        raise BadInputError("It is an infinite map. Untick Infinite in the map's properties.")
    for name, choices in _STAGGER.items():
        if (value := root.get(name, "")) not in choices:
            raise BadInputError(f"A map's {name} is {listed(choices)}, not {value!r}.")


def _whole(element: Element, name: str, default: str = "") -> int:
    text = element.get(name, default).strip()
    if not re.fullmatch(r"[0-9]{1,10}", text):
        raise BadInputError(f"<{element.tag}> needs a whole number as its {name}, not {text!r}.")
    return int(text)


def _hex_at(root: Element, x: int, y: int) -> Hex:
    # A map of pointy hexes is a map of flat ones with its axes swapped.
    column, row = (x, y) if root.get("staggeraxis") == "x" else (y, x)
    return from_offset(column, row, odd_shifted=root.get("staggerindex") == "odd")


def _rebuilt(root: Element, folder: Path, properties: Sequence[str]) -> Element:
    width, height = _whole(root, "width"), _whole(root, "height")
    size = {"width": str(width), "height": str(height)}
    clean = Element("map", size)
    # A tileset's numbers end where the next one's begin, even if it has grown since.
    tilesets = {_whole(tileset, "firstgid"): tileset for tileset in root.iter("tileset")}
    known = [
        _add_tileset(clean, _opened(tilesets[first], folder), range(first, end), properties)
        for first, end in pairwise([*sorted(tilesets), _TILE_NUMBERS])
    ]
    for layer in root.iter("layer"):
        name = layer.get("name", "")
        gids = [gid & ~_FLIPS for gid in _gids(layer)]
        if len(gids) != width * height or not gids:
            raise BadInputError(f"The layer {name!r} does not have one tile for each hex.")
        for gid in set(gids) - {0}:
            if not any(gid in tiles for tiles in known):
                raise BadInputError(f"The layer {name!r} uses tile {gid}, which no tileset has.")
        data = SubElement(SubElement(clean, "layer", size, name=name), "data", encoding="csv")
        data.text = ",".join(map(str, gids))
    return clean


def _gids(layer: Element) -> list[int]:
    data = layer.find("data")
    if data is None:
        return []
    if not data.get("encoding"):
        return [_whole(tile, "gid", "0") for tile in data.iter("tile")]
    if data.get("compression") == "zstd":
        raise BadInputError("Its layers use Zstandard. Save them as CSV, zlib or gzip instead.")
    text = (data.text or "").strip()
    try:
        return list(unpack_gids(text, data.get("encoding"), data.get("compression")))
    except (ValueError, OSError, EOFError, zlib.error, struct.error) as error:
        name = layer.get("name", "")
        raise BadInputError(f"The layer {name!r} cannot be read ({error}).") from error


def _opened(tileset: Element, folder: Path) -> Element:
    """The tileset itself, wherever it is kept."""
    if not (source := tileset.get("source")):
        return tileset
    try:
        tileset = _parse(folder / source.replace("\\", "/"))
    except BadInputError as error:
        raise BadInputError(f"Its tileset {source} is unusable. {error}") from error
    if tileset.tag != "tileset":
        raise BadInputError(f"Its tileset {source} is not a Tiled tileset (.tsx).")
    return tileset


def _add_tileset(clean: Element, tileset: Element, room: range, wanted: Sequence[str]) -> range:
    """Embed a tileset's meaningful properties, and return the tile numbers that it covers."""
    embedded = SubElement(clean, "tileset", firstgid=str(room.start))
    count = _whole(tileset, "tilecount", "0")
    for tile in tileset.findall("tile"):
        if (number := _whole(tile, "id")) < len(room):
            count = max(count, number + 1)
            kept = SubElement(SubElement(embedded, "tile", id=str(number)), "properties")
            for name, value in _meaning(tile, wanted):
                SubElement(kept, "property", name=_OURS + name, value=value)
    return room[:count]


def _meaning(tile: Element, wanted: Sequence[str]) -> Iterator[tuple[str, str]]:
    found = [(wanted[0], tile.get("class") or tile.get("type") or "")]
    for entry in tile.findall("properties/property"):
        found.append((entry.get("name", ""), entry.get("value") or entry.text or ""))
    for name, value in found:
        if _plain(name) in wanted and _plain(value):
            yield _plain(name), _plain(value)


def _plain(text: str) -> str:
    return normalize("NFC", " ".join(text.split()).casefold())
