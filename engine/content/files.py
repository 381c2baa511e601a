"""Reading a user's file without trusting it."""

import hashlib
import json
from pathlib import Path

import msgspec

from rules.core.errors import BadInputError

MOST_BYTES = 16_000_000


class WrongKindError(BadInputError):
    """The file is not damaged, but is some other kind of file."""


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise BadInputError("It is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise BadInputError(f"It cannot be read ({error.strerror}).") from error
    if len(data) > MOST_BYTES:
        raise BadInputError(f"It is larger than {MOST_BYTES // 1_000_000} MB.")
    if not data.strip():
        raise BadInputError("It is empty.")
    return data


def as_text(data: bytes) -> str:
    """JSON's text, in whichever Unicode encoding an editor left it."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadInputError(f"It is not Unicode text: see byte {error.start}.") from error


def about(path: Path, error: BadInputError) -> BadInputError:
    """The same complaint, naming the file."""
    return type(error)(f"{path}: {error}")


def digest(meaning: object) -> str:
    """A hash of plain data, whatever the order of its keys."""
    return hashlib.sha256(msgspec.json.encode(meaning, order="sorted")).hexdigest()
