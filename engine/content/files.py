"""Reading a user's file without trusting it."""

import hashlib
import json
from pathlib import Path

import msgspec

from engine.content import limits
from rules.core.errors import BadInputError

_LONGEST_COMPLAINT = 600


class WrongKindError(BadInputError):
    """The file is not damaged, but is some other kind of file."""


class NewerFormatError(BadInputError):
    """The file is not damaged, but is from a later version of Starboard."""

    @classmethod
    def of(cls, noun: str, found: int, known: int) -> "NewerFormatError":
        return cls(
            f"It is in {noun} format {found}, and this version of Starboard reads "
            f"format {known}. Open it with a newer version."
        )


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        if path.is_dir():
            raise BadInputError("It is a folder, not a file.")
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise BadInputError(f"It cannot be read ({error.strerror}).") from error
    if len(data) > most:
        raise BadInputError(f"It is larger than {size(most)}.")
    if not data.strip():
        raise BadInputError("It is empty.")
    return data


def as_text(data: bytes) -> str:
    """JSON's text, in whichever Unicode encoding an editor left it."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise BadInputError(
            f"It is not Unicode text: see byte {error.start}. Save it as UTF-8."
        ) from error


def about(path: Path, error: BadInputError) -> BadInputError:
    """The same complaint, naming the file."""
    kind = type(error) if isinstance(error, WrongKindError | NewerFormatError) else BadInputError
    return kind(f"{path}: {_one_line(str(error))}")


def cause(path: Path, error: BadInputError) -> str:
    """The complaint without the file's name."""
    return str(error).removeprefix(f"{path}: ")


def size(count: int) -> str:
    return f"{count // 1_000_000} MB" if count >= 1_000_000 else f"{count // 1_000} kB"


def digest(meaning: object) -> str:
    """A hash of plain data, whatever the order of its keys."""
    return hashlib.sha256(msgspec.json.encode(meaning, order="sorted")).hexdigest()


def _one_line(complaint: str) -> str:
    """A complaint quotes the file, which may hold anything at any length."""
    if len(complaint) > _LONGEST_COMPLAINT:
        half = _LONGEST_COMPLAINT // 2
        complaint = f"{complaint[:half]} … {complaint[-half:]}"
    return "".join(letter if letter.isprintable() else " " for letter in complaint)
