"""Telling saves, maps, card packs and challenges apart, whatever they are called."""

import re
from enum import StrEnum
from pathlib import Path

from engine.content import files

_SAMPLE_BYTES = 20_000
_PACK_HEADER = re.compile(r"^[ \t]*(format|game)[ \t]*=", re.MULTILINE)
_CHALLENGE_FIELD = re.compile(r"^[ \t[]*(rivals|goals?|stars|twist)[ \t]*[]=]", re.M | re.I)


class Kind(StrEnum):
    SAVE = "save"
    MAP = "map"
    CARDS = "cards"
    CHALLENGE = "challenge"


def kind_of(path: Path) -> Kind:
    """Judge a file by its extension and its first lines. The file may still be invalid."""
    with files.naming(path):
        text = files.as_text(files.read_bytes(path)[:_SAMPLE_BYTES], errors="replace").lstrip()
    text = text.replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    suffix, is_tiled_json = path.suffix.casefold(), text[:1] == "{" and '"tiledversion"' in text
    if suffix in (".tmx", ".tmj") or text.startswith("<") or is_tiled_json:
        return Kind.MAP
    if suffix != ".toml" and not _PACK_HEADER.search(text):
        return Kind.SAVE
    return Kind.CHALLENGE if _CHALLENGE_FIELD.search(text) else Kind.CARDS
