"""A user's own PNG and JPEG pictures, which a card pack or a booth kit names.

In a pack that has been read, a picture's file name is replaced by a key made from its bytes. A
save therefore holds no path, and can never make the app open a file.
"""

import hashlib
import struct
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.content import files, limits
from rules.core.errors import BadInputError
from rules.core.language import _

SUFFIXES = (".png", ".jpg", ".jpeg")
PREFIX = "own-"
FIELDS = ("picture", "art")
"""What the packs call the field that names a card's picture."""
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_ORIENTATION_TAG = 274

known: dict[str, Path] = {}
"""The file of each picture that this process has read, by its key."""


class Use(NamedTuple):
    """A file that a card names, with its path if it can be used, and otherwise the problem."""

    path: Path | None
    problem: str = ""


def read(path: Path, longest_side: int) -> bytes:
    """Read a picture. Its size is checked here, because a small file can decode to a huge one."""
    data = files.read_bytes(path, limits.PICTURE_BYTES)
    size = _size(data)
    if size is None or not min(size):
        raise BadInputError(_("It is not a whole PNG or JPEG picture. Export it again as one."))
    if max(size) > longest_side:
        message = _("It is {width} by {height} pixels. Scale it down to at most {most} a side.")
        raise BadInputError(message.format(width=size[0], height=size[1], most=longest_side))
    return data


def register(path: Path, longest_side: int) -> str:
    """Check a picture, and return the key by which it can be drawn."""
    try:
        facts = path.stat()
    except OSError as error:
        raise BadInputError(
            _("It cannot be read ({strerror}).").format(strerror=error.strerror)
        ) from error
    key = _key(path, longest_side, (facts.st_mtime_ns, facts.st_size))
    known[key] = path
    return key


def key_of(data: bytes) -> str:
    return PREFIX + hashlib.sha256(data).hexdigest()[:16]


def orientation(data: bytes) -> int:
    """Return a JPEG's Exif orientation. Cameras store it in place of turning the pixels."""
    tiff = data.partition(b"Exif\0\0")[2] if data.startswith(_JPEG) else b""
    order = "<" if tiff.startswith(b"II") else ">"
    with suppress(struct.error):
        (start,) = struct.unpack_from(f"{order}I", tiff, 4)
        for index in range(*struct.unpack_from(f"{order}H", tiff, start)):
            tag, value = struct.unpack_from(f"{order}H6xH", tiff, start + 2 + 12 * index)
            if tag == _ORIENTATION_TAG:
                return int(value)
    return 1


def attach(pack: object, folder: Path) -> list[Use]:
    """Replace the file names in a pack's plain data with keys, and report on each.

    A card whose picture cannot be used keeps the name, and so gets a generic picture.
    """
    uses, room = list[Use](), limits.PICTURES_BYTES
    for card in cards_in(pack):
        for field in FIELDS:
            name = card.get(field)
            if not (isinstance(name, str) and Path(name.strip()).suffix):
                continue
            try:
                path = files.inside(folder, name)
                if path not in (use.path for use in uses) and (room := room - _bytes(path)) < 0:
                    message = _("The pack’s pictures add up to over {size}. Use smaller ones.")
                    raise BadInputError(message.format(size=files.size(limits.PICTURES_BYTES)))
                card[field] = register(path, limits.PICTURE_SIDE)
                uses.append(Use(path))
            except BadInputError as error:
                problem = _("In the card {card}, {field} “{name}”: {problem}")
                problem = problem.format(card=card["name"], field=field, name=name, problem=error)
                uses.append(Use(None, files.one_line(problem)))
    return uses


def cards_in(data: object) -> Iterator[dict[str, Any]]:
    """Yield each table that has a name, however deep it is in a pack's plain data."""
    if isinstance(data, dict) and isinstance(data.get("name"), str):
        yield data
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from cards_in(part)


def _bytes(path: Path) -> int:
    try:
        return min(path.stat().st_size, limits.PICTURE_BYTES)
    except OSError:
        return 0


@lru_cache(maxsize=2048)
def _key(path: Path, longest_side: int, stamp: object) -> str:
    """`stamp` changes with the file, so that an edited picture is read again."""
    return key_of(read(path, longest_side))


def _size(data: bytes) -> tuple[int, int] | None:
    """Read the width and height from the header, if the file also has its end marker."""
    if data.startswith(_PNG) and data[12:16] == b"IHDR" and b"IEND" in data[24:]:
        width, height = struct.unpack_from(">II", data, 16)
        return width, height
    at = 2
    while data.startswith(_JPEG) and at + 9 < len(data) and data[at] == 0xFF:
        marker, length, _depth, height, width = struct.unpack_from(">BHBHH", data, at + 1)
        if marker in _JPEG_FRAMES:
            return (width, height) if b"\xff\xd9" in data[at:] else None
        at += 1 if marker == 0xFF else 2 + length
    return None
