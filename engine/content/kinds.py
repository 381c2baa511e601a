"""Telling saves, maps and card packs apart, whatever they are called."""

from enum import StrEnum
from pathlib import Path

from engine.content import files, packs
from rules.core.errors import BadInputError

_OPENING = 20_000


class Kind(StrEnum):
    SAVE = "save"
    MAP = "map"
    CARDS = "cards"


def kind_of(path: Path) -> Kind:
    try:
        data = files.read_bytes(path)[:_OPENING]
    except BadInputError as error:
        raise files.about(path, error) from error
    opening = data.lstrip(b"\xef\xbb\xbf\xff\xfe\x00 \t\r\n")
    if opening.startswith(b"<") or path.suffix.casefold() == ".tmx":
        return Kind.MAP
    if opening.startswith(b"{") and b'"tiledversion"' in data:
        complaint = "It is in Tiled's JSON format. In Tiled, use Save As to make a .tmx file."
        raise files.about(path, BadInputError(complaint))
    return Kind.CARDS if packs.looks_like_pack(path, data) else Kind.SAVE
