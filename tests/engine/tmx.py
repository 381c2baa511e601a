"""Writes a board as a Tiled map, in any of the ways that Tiled can."""

import base64
import gzip
import struct
import zlib
from dataclasses import dataclass
from xml.sax.saxutils import quoteattr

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


def write_map(folder, board, style):
    """`board` maps axial hexes to their properties. Returns the map's path."""
    tiles = sorted({tuple(sorted(tile.items())) for tile in board.values()})
    grid = {
        spot: style.flips << 28 | style.first + tiles.index(tuple(sorted(tile.items())))
        for spot, tile in _spots(board, style).items()
    }
    width, height = (max(along) + 1 + style.margin[0] for along in zip(*grid, strict=True))
    layer = layer_xml(
        [grid.get((x, y), 0) for y in range(height) for x in range(width)], width, style.encoding
    )
    if style.grouped:
        layer = f'<group name="All"><objectgroup name="Notes"/>{layer}</group>'
    inside = f'name="t" tilewidth="64" tileheight="64" tilecount="{len(tiles)}">' + "".join(
        _tile(number, dict(tile), style) for number, tile in enumerate(tiles)
    )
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
        'tilewidth="64" tileheight="64" hexsidelength="32" infinite="0" '
        f'staggeraxis="{style.axis}" staggerindex="{style.index}">{inside}</map>'
    )


def layer_xml(gids, width, encoding="csv"):
    packed = struct.pack(f"<{len(gids)}I", *gids)
    match encoding:
        case "csv":
            data = f'<data encoding="csv">\n{",".join(map(str, gids))}\n</data>'
        case "xml":
            data = (
                "<data>"
                + "".join(f'<tile gid="{g}"/>' if g else "<tile/>" for g in gids)
                + "</data>"
            )
        case "base64":
            data = f'<data encoding="base64">\n {base64.b64encode(packed).decode()}\n</data>'
        case _:
            text = base64.b64encode(
                {"zlib": zlib, "gzip": gzip}[encoding].compress(packed)
            ).decode()
            data = f'<data encoding="base64" compression="{encoding}">{text}</data>'
    return f'<layer name="Board" width="{width}" height="{len(gids) // width}">{data}</layer>'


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
