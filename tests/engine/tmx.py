"""Writes a board as a Tiled map, in any of the ways that Tiled can."""

import base64
import gzip
import struct
import zlib
from dataclasses import dataclass
from xml.sax.saxutils import quoteattr

from engine.content.maps import checked, read_tile_map

ENCODINGS = ("csv", "base64", "zlib", "gzip", "xml")
TERRAINS = ("space", "asteroids", "planet", "wormhole")


@dataclass(frozen=True)
class Style:
    axis: str = "x"
    index: str = "odd"
    encoding: str = "csv"
    margin: tuple[int, int] = (0, 0)
    flips: int = 0
    """The four top bits of every tile number."""
    terrain_as: str = "type"
    external: bool = False
    first: int = 1
    grouped: bool = False
    chunks_from: tuple[int, int] | None = None
    """If given, the map is infinite, and lies this many pairs of hexes from the origin."""
    picture: str = ""


def write_map(folder, board, style):
    """`board` maps axial hexes to their properties. Returns the map's path."""
    tiles = sorted({tuple(sorted(tile.items())) for tile in board.values()})
    grid = {
        spot: style.flips << 28 | style.first + tiles.index(tuple(sorted(tile.items())))
        for spot, tile in _spots(board, style).items()
    }
    width, height = (max(along) + 1 + style.margin[0] for along in zip(*grid, strict=True))
    if style.chunks_from:
        layer = _chunked_layer(grid, style)
    else:
        gids = [grid.get((x, y), 0) for y in range(height) for x in range(width)]
        layer = layer_xml(gids, width, style.encoding)
    if style.grouped:
        layer = f'<group name="All"><objectgroup name="Notes"/>{layer}</group>'
    inside = f'name="t" tilewidth="64" tileheight="64" tilecount="{len(tiles)}">'
    if style.picture:
        inside += f'<image source="{style.picture}" width="{64 * len(tiles)}" height="64"/>'
    inside += "".join(_tile(number, dict(tile), style) for number, tile in enumerate(tiles))
    tileset = f'<tileset firstgid="{style.first}" {inside}</tileset>'
    if style.external:
        (folder / "art").mkdir(exist_ok=True)
        (folder / "art" / "my tiles.tsx").write_text(f"<tileset {inside}</tileset>")
        tileset = f'<tileset firstgid="{style.first}" source="art/my tiles.tsx"/>'
    path = folder / "board.tmx"
    path.write_text(map_xml(tileset + layer, width, height, style))
    return path


def map_xml(inside, width, height, style):
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<map version="1.8" orientation="hexagonal" width="{width}" height="{height}" '
        f'tilewidth="64" tileheight="64" hexsidelength="32" infinite="{bool(style.chunks_from):d}" '
        f'staggeraxis="{style.axis}" staggerindex="{style.index}">{inside}</map>'
    )


def layer_xml(gids, width, encoding="csv"):
    data = f"{_data_tag(encoding)}{_encoded(gids, encoding)}</data>"
    return f'<layer name="Board" width="{width}" height="{len(gids) // width}">{data}</layer>'


def _chunked_layer(grid, style, side=4):
    across, down = style.chunks_from
    grid = {(x + 2 * across, y + 2 * down): gid for (x, y), gid in grid.items()}
    chunks = ""
    for left, top in sorted({(x - x % side, y - y % side) for x, y in grid}):
        gids = [grid.get((left + x, top + y), 0) for y in range(side) for x in range(side)]
        chunks += f'<chunk x="{left}" y="{top}" width="{side}" height="{side}">'
        chunks += f"{_encoded(gids, style.encoding)}</chunk>"
    data = f"{_data_tag(style.encoding)}{chunks}</data>"
    return f'<layer name="Board" width="9" height="9">{data}</layer>'


def _data_tag(encoding):
    if encoding in ("zlib", "gzip"):
        return f'<data encoding="base64" compression="{encoding}">'
    return "<data>" if encoding == "xml" else f'<data encoding="{encoding}">'


def _encoded(gids, encoding):
    if encoding == "csv":
        return f"\n{','.join(map(str, gids))}\n"
    if encoding == "xml":
        return "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in gids)
    packed = struct.pack(f"<{len(gids)}I", *gids)
    if encoding != "base64":
        packed = gzip.compress(packed, mtime=0) if encoding == "gzip" else zlib.compress(packed)
    return f"\n {base64.b64encode(packed).decode()}\n"


def _spots(board, style):
    """Each hex's (x, y) in the grid, worked out in half hexes as Tiled draws it."""
    left = min(q for q, _ in board) - style.margin[0]
    half_rows = {(q, r): 2 * r + q for q, r in board}
    top = min(half_rows.values()) - 1 - 2 * style.margin[1]
    spots = {}
    for (q, r), tile in board.items():
        column = q - left
        shifted = column % 2 == (style.index == "odd")
        # Rounding down moves every hex alike, since all share a parity here.
        row = (half_rows[q, r] - top - shifted) // 2
        spots[(column, row) if style.axis == "x" else (row, column)] = tile
    return spots


def _tile(number, tile, style):
    kind = "" if style.terrain_as == "property" else f' {style.terrain_as}="{tile.pop("terrain")}"'
    properties = "".join(
        f"<property name={quoteattr(k)} value={quoteattr(v)}/>" for k, v in tile.items()
    )
    return f'<tile id="{number}"{kind}><properties>{properties}</properties></tile>'


def load_map(maps, path):
    return checked(maps, read_tile_map(path))
