"""Telling saves, maps, card packs, challenges and booth kits apart, whatever they are called."""

import re
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from engine.content import files

_SAMPLE_BYTES = 20_000
_PACK_HEADER = re.compile(r"^[ \t]*(format|game)[ \t]*=", re.MULTILINE)
_CHALLENGE_FIELD = re.compile(r"^[ \t[]*(rivals|goals?|stars|twist)[ \t]*[]=]", re.M | re.I)
_GAME = re.compile(r"^[ \t]*game[ \t]*=", re.M | re.I)
_KIT_NAME = re.compile(r"booth\.toml(\.txt)?", re.I)
_KIT_FIELD = re.compile(r"^[ \t]*(\[ *games\b|(logo|accent|show|headline|offer|link) *=)", re.M)


class Kind(StrEnum):
    SAVE = "save"
    MAP = "map"
    CARDS = "cards"
    CHALLENGE = "challenge"
    BOOTH = "booth"


def kind_of(path: Path) -> Kind:
    """Judge a file by its extension and its first lines. The file may still be invalid."""
    with suppress(OSError):
        if path.is_dir() and any(_KIT_NAME.fullmatch(file.name) for file in path.iterdir()):
            return Kind.BOOTH
    with files.naming(path):
        text = files.as_text(files.read_bytes(path)[:_SAMPLE_BYTES], errors="replace").lstrip()
    text = text.replace("\r", "\n").replace("\N{NO-BREAK SPACE}", " ")
    suffix, is_tiled_json = path.suffix.casefold(), text[:1] == "{" and '"tiledversion"' in text
    if suffix in (".tmx", ".tmj") or text.startswith("<") or is_tiled_json:
        return Kind.MAP
    if (_KIT_NAME.fullmatch(path.name) or _KIT_FIELD.search(text)) and not _GAME.search(text):
        return Kind.BOOTH
    if suffix != ".toml" and not _PACK_HEADER.search(text):
        return Kind.SAVE
    return Kind.CHALLENGE if _CHALLENGE_FIELD.search(text) else Kind.CARDS
