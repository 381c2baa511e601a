"""Which parts of the app's own data files are text for players, and so are translated."""

from typing import Any

from rules.core.hexmap import HexMap
from rules.core.language import Marked

TEXT_KEYS = frozenset({"name", "title", "text", "wit", "story", "zones", "lands_after", "about"})
"""In any TOML or JSON file of the app, the strings under these keys go into the catalogues."""
TEXT_TABLES = frozenset({"remarks"})
"""So do all the strings in the tables under these keys."""
MAP_PROPERTIES = frozenset({"sector"})
"""The same for the properties in a Tiled map or tileset."""


def mark(data: Any, key: str = "") -> Any:
    """Return plain data with its text marked, so that `shown` translates it."""
    if isinstance(data, dict):
        return {inner: mark(value, key_within(key, inner)) for inner, value in data.items()}
    if isinstance(data, list):
        return [mark(value, key) for value in data]
    return Marked(data) if isinstance(data, str) and key in TEXT_KEYS else data


def key_within(table: str, key: str) -> str:
    return "text" if table in TEXT_TABLES else key


def mark_map(hexmap: HexMap) -> HexMap:
    return HexMap(
        tuple(
            (cell, tuple((k, Marked(v) if k in MAP_PROPERTIES else v) for k, v in properties))
            for cell, properties in hexmap.cells
        )
    )
