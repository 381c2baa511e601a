"""A map's tilesets, embedded or external: which tiles exist, and their properties."""

from bisect import bisect_right
from itertools import pairwise
from pathlib import Path, PureWindowsPath
from unicodedata import normalize
from xml.etree.ElementTree import Element

from engine.content import limits
from engine.content.tile_map import CLASS
from engine.content.xml_reader import XmlReader, int_attribute
from rules.core.errors import BadInputError
from rules.core.language import _

TILE_NUMBERS = 0x10000000
"""The bits above these flip and rotate a tile."""


class Tilesets:
    def __init__(self, root: Element, folder: Path, reader: XmlReader) -> None:
        self.sources: list[Path] = []
        self._folder, self._reader = folder, reader
        self._tiles: dict[int, Element] = {}
        listed = {int_attribute(tileset, "firstgid"): tileset for tileset in root.iter("tileset")}
        if len(listed) > limits.TILESETS:
            raise BadInputError(
                _("It has over {tilesets} tilesets. Remove the unused ones.").format(
                    tilesets=limits.TILESETS
                )
            )
        self._firsts = sorted(listed)
        # A tileset's numbers end where the next one's begin, even if it has grown since.
        self._covered = [
            self._add(self._load(listed[first]), range(first, end))
            for first, end in pairwise([*self._firsts, TILE_NUMBERS])
        ]

    def __contains__(self, number: int) -> bool:
        index = bisect_right(self._firsts, number)
        return index > 0 and number in self._covered[index - 1]

    def properties(self, number: int) -> dict[str, str]:
        """Return a tile's class and properties, with case and spacing normalized."""
        if (tile := self._tiles.get(number)) is None:
            return {}
        found = {CLASS: _normalized(tile.get("class") or tile.get("type") or "")}
        for entry in tile.findall("properties/property"):
            if name := _normalized(entry.get("name", "")):
                found[name] = _normalized(entry.get("value") or entry.text or "")
        return {name: value for name, value in found.items() if value}

    def _add(self, tileset: Element, numbers: range) -> range:
        count = _tile_count(tileset, len(numbers))
        for tile in tileset.findall("tile"):
            if (index := int_attribute(tile, "id")) < len(numbers):
                count = max(count, index + 1)
                self._tiles[numbers[index]] = tile
        return numbers[:count]

    def _load(self, tileset: Element) -> Element:
        if not (source := tileset.get("source")):
            return tileset
        unusable = _("Its tileset {source} is unusable.").format(source=source)
        if (path := self._find(source)) is None:
            raise BadInputError(
                _(
                    "{unusable} It is missing: put it beside the map, or embed it with Tiled."
                ).format(unusable=unusable)
            )
        self.sources.append(path)
        if path.suffix.casefold() in (".tsj", ".json"):
            raise BadInputError(
                _("{unusable} It is JSON: save it as .tsx, or embed it with Tiled.").format(
                    unusable=unusable
                )
            )
        try:
            tileset = self._reader.read(path)
        except BadInputError as error:
            raise BadInputError(f"{unusable} {error}") from error
        if tileset.tag != "tileset":
            raise BadInputError(
                _("Its tileset {source} is not a Tiled tileset (.tsx).").format(source=source)
            )
        return tileset

    def _find(self, source: str) -> Path | None:
        """Look at the path given, and then beside the map: the path may be another machine's."""
        written = PureWindowsPath(source[: limits.TEXT])
        try:
            if (path := self._folder / written.as_posix()).is_file():
                return path
            name, beside = written.name.casefold(), sorted(self._folder.iterdir())
            return next((p for p in beside if p.name.casefold() == name and p.is_file()), None)
        except OSError:
            return None


def _tile_count(tileset: Element, most: int) -> int:
    """Return the number of tiles. `tilecount` is optional: Tiled then measures the image."""
    image = tileset.find("image")
    if "tilecount" in tileset.attrib or image is None:
        return int_attribute(tileset, "tilecount", "0")
    try:
        margin, spacing = (int_attribute(tileset, name, "0") for name in ("margin", "spacing"))
        columns, rows = (
            max(int_attribute(image, side) - margin + spacing, 0)
            // (int_attribute(tileset, f"tile{side}") + spacing)
            for side in ("width", "height")
        )
    except (BadInputError, ZeroDivisionError):  # The image's size is optional too.
        return most
    return columns * rows or most


def _normalized(text: str) -> str:
    return normalize("NFC", " ".join(text[: limits.TEXT].split()).casefold())[: limits.TEXT]
