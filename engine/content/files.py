"""Reading a user's file without trusting it."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

import msgspec

from engine import storage
from engine.content import limits
from rules.core.errors import BadInputError
from rules.core.language import _
from rules.core.text import is_printable

_LONGEST_MESSAGE = 600


class FileError(BadInputError):
    """A file cannot be used, for a reason other than damage."""


class MissingFileError(FileError):
    """The file does not exist."""


class UnreadableError(FileError):
    """The system refused to read the file. It may be intact, so it must not be replaced."""


class EncodingError(BadInputError):
    """The file is not in a Unicode encoding."""


class WrongKindError(FileError):
    """The file is some other kind of file."""


class NewerFormatError(FileError):
    """The file is from a later version of Starboard."""

    @classmethod
    def of(cls, noun: str, found: int, known: int) -> "NewerFormatError":
        return cls(
            _(
                "It is in {noun} format {found}, and this version of Starboard reads format "
                "{known}. Open it with a newer version."
            ).format(noun=noun, found=found, known=known)
        )


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    """Read a file of at most `most` bytes, retrying if another program holds it."""

    def read() -> bytes:
        if path.is_dir():
            raise BadInputError(_("It is a folder, not a file."))
        with path.open("rb") as file:
            return file.read(most + 1)

    try:
        data = storage.retry(read)
    except OSError as error:
        missing = isinstance(error, FileNotFoundError | NotADirectoryError)
        kind = MissingFileError if missing else UnreadableError
        raise kind(_("It cannot be read ({strerror}).").format(strerror=error.strerror)) from error
    if len(data) > most:
        raise BadInputError(_("It is larger than {size}.").format(size=size(most)))
    if not data.strip():
        raise BadInputError(_("It is empty."))
    return data


def inside(folder: Path, name: str) -> Path:
    """Find a file that another names, and refuse it unless it lies within the other's folder.

    The name may come from another system, so either slash will do, and case does not matter.
    """
    written, path = PureWindowsPath(name.strip()[: limits.TEXT]), folder
    outside = _("It is outside this file’s folder. Copy it there, and give only its name.")
    if written.anchor or ".." in written.parts:
        raise BadInputError(outside)
    found = linked = False
    with suppress(OSError, ValueError, RuntimeError):
        for part in written.parts:
            alike = (each for each in sorted(path.iterdir()) if _fold(each.name) == _fold(part))
            path = path / part if (path / part).exists() else next(alike, path / part)
        linked, found = not path.resolve().is_relative_to(folder.resolve()), path.is_file()
    if linked:
        raise BadInputError(outside)
    if found:
        return path
    raise MissingFileError(_("There is no such file in the folder. Add it, or correct the name."))


def _fold(name: str) -> str:
    return normalize("NFC", name).casefold()


def as_text(data: bytes, errors: str = "strict") -> str:
    """Decode UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise EncodingError(
            _(
                "It is not UTF-8 text: line {line} has a character in another encoding, such "
                "as ANSI. Save it again with UTF-8 as the encoding."
            ).format(line=line)
        ) from error
    if text.startswith("{\\rtf"):
        raise BadInputError(
            _(
                "It is rich text (RTF), as line 1 shows. Save it as plain text. In TextEdit, "
                "choose Format > Make Plain Text."
            )
        )
    return text


def about(path: Path, error: BadInputError) -> BadInputError:
    """Return the same error, with the file's name at the start of its message."""
    kind = type(error) if isinstance(error, FileError) else BadInputError
    return kind(f"{path}: {one_line(str(error))}")


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """Put the file's name at the start of any BadInputError that the block raises."""
    try:
        yield
    except BadInputError as error:
        raise about(path, error) from error


def cause(path: Path, error: BadInputError) -> str:
    """Return an error's message without the file's name."""
    return str(error).removeprefix(f"{path}: ")


def size(count: int) -> str:
    return (
        _("{number} MB").format(number=count // 1000000)
        if count >= 1_000_000
        else _("{number} kB").format(number=count // 1000)
    )


def digest(meaning: object) -> str:
    """Return a hash of plain data, whatever the order of its keys."""
    return hashlib.sha256(
        msgspec.json.encode(meaning, enc_hook=plain_text, order="sorted")
    ).hexdigest()


def plain_text(value: object) -> str:
    """The `enc_hook` that lets msgspec write marked or translated text, a subclass of str."""
    if not isinstance(value, str):
        raise NotImplementedError
    return str(value)


def one_line(message: str) -> str:
    """Make a message safe to show. It may quote a file, which can hold anything at any length."""
    if len(message) > _LONGEST_MESSAGE:
        half = _LONGEST_MESSAGE // 2
        message = f"{message[:half]} … {message[-half:]}"
    return "".join(letter if is_printable(letter) else " " for letter in message)
