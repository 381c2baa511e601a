"""The one adapter over pytmx: a Tiled hex map in, a HexMap out.

pytmx reads the tile data and the tilesets. It trips on, or silently misreads, much else that
Tiled saves, so it is handed a map rebuilt from only the parts that carry meaning.
"""

import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, SubElement, fromstring

from engine.content.files import about, read_bytes
from rules.core.errors import BadInputError
from rules.core.hexes import Hex, from_offset
from rules.core.hexmap import HexMap

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pytmx imports pygame
from pytmx.pytmx import TiledMap, unpack_gids

_WITHOUT_FLIPS = 0x0FFFFFFF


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
    if root.tag != "map":
        raise BadInputError(f"It is not a Tiled map: it starts with <{root.tag}>.")
    if (orientation := root.get("orientation")) != "hexagonal":
        raise BadInputError(f"Its orientation is {orientation}. Make the map hexagonal.")
    if root.get("infinite") == "1":
        raise BadInputError("It is an infinite map. Untick Infinite in the map's properties.")
    try:
        tiled = TiledMap()
        tiled.parse_xml(_rebuilt(root, path.parent, properties))
    except BadInputError:
        raise
    except (ValueError, KeyError, OSError, EOFError, zlib.error, struct.error) as error:
        raise BadInputError(f"Its tiles cannot be read ({error}).") from error
    cells: dict[Hex, dict[str, str]] = {}
    for layer in tiled.layers:
        for x, y, gid in layer.iter_data():
            tile = tiled.get_tile_properties_by_gid(gid) or {}
            if meaning := {name: tile[name] for name in properties if name in tile}:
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


def _hex_at(root: Element, x: int, y: int) -> Hex:
    # A map of pointy hexes is a map of flat ones with its axes swapped.
    column, row = (x, y) if root.get("staggeraxis") == "x" else (y, x)
    return from_offset(column, row, odd_shifted=root.get("staggerindex") != "even")


def _rebuilt(root: Element, folder: Path, properties: Sequence[str]) -> Element:
    size = {name: root.attrib[name].strip() for name in ("width", "height")}
    clean = Element("map", size)
    known = [_add_tileset(clean, tileset, folder, properties) for tileset in root.iter("tileset")]
    for layer in root.iter("layer"):
        name = layer.get("name", "")
        gids = [gid & _WITHOUT_FLIPS for gid in _gids(layer)]
        if len(gids) != int(size["width"]) * int(size["height"]) or not gids:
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
    if data.get("encoding") is None:
        return [int(tile.get("gid", "0")) for tile in data.iter("tile")]
    if data.get("compression") == "zstd":
        raise BadInputError("Its layers use Zstandard. Save them as CSV, zlib or gzip instead.")
    text = (data.text or "").strip()
    return list(unpack_gids(text, data.get("encoding"), data.get("compression")))


def _add_tileset(clean: Element, tileset: Element, folder: Path, wanted: Sequence[str]) -> range:
    """Embed a tileset's meaningful properties, and return the tile numbers that it covers."""
    first = int(tileset.attrib["firstgid"])
    if source := tileset.get("source"):
        try:
            tileset = _parse(folder / source.replace("\\", "/"))
        except BadInputError as error:
            raise BadInputError(f"Its tileset {source} is unusable. {error}") from error
    embedded = SubElement(clean, "tileset", firstgid=str(first))
    count = int(tileset.get("tilecount", "0"))
    for tile in tileset.findall("tile"):
        count = max(count, int(tile.attrib["id"]) + 1)
        kept = SubElement(SubElement(embedded, "tile", id=tile.attrib["id"]), "properties")
        for name, value in _meaning(tile, wanted):
            SubElement(kept, "property", name=name, value=value)
    return range(first, first + count)


def _meaning(tile: Element, wanted: Sequence[str]) -> Iterator[tuple[str, str]]:
    found = [(wanted[0], tile.get("class") or tile.get("type") or "")]
    for entry in tile.findall("properties/property"):
        found.append((entry.get("name", ""), entry.get("value") or entry.text or ""))
    for name, value in found:
        if _plain(name) in wanted and _plain(value):
            yield _plain(name), _plain(value)


def _plain(text: str) -> str:
    return " ".join(text.split()).casefold()
