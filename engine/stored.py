"""Structs that are stored as JSON files: the settings, the records and the kiosk's files.

An invalid field falls back to its default, and the file is backed up before it is replaced.
A file that holds progress also has a second copy, which is read if the first is damaged.
A file that the system refuses to read is never replaced.
"""

import errno
import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct

from engine import storage
from engine.content import files
from engine.content.typed import suggest
from rules.core.errors import BadInputError
from rules.core.language import _

S = TypeVar("S", bound=Struct)
BACKUPS = "backups"
_LOCK_TIMEOUT = 2
_INVALID = (msgspec.DecodeError, RecursionError)


@dataclass
class Contents(Generic[S]):
    """What was read from a file, and what was wrong with it."""

    value: S
    problems: list[str] = field(default_factory=list)
    """A sentence for each error in the file."""
    uncertain: set[str] = field(default_factory=set)
    """The fields whose values may not be what the file's author meant."""
    failure: str | None = None
    """Why nothing at all could be read. It never quotes the file."""
    error: files.FileError | None = None
    """Why the file must not be replaced, if it is unreadable or in a newer format."""


def read(shape: type[S], path: Path, version: int) -> Contents[S]:
    """Read as much of a file as is valid. Every field of `shape` needs a default.

    The fields that `shape.retired` names are from older versions, and are ignored.
    """
    types = {f.name: f.type for f in msgspec.structs.fields(shape)} | {"format": int}
    contents = Contents(shape())
    try:
        entries = _entries(path)
    except files.MissingFileError:
        if os.path.exists(f"{path}.txt"):  # noqa: PTH110 - Path.exists can raise
            contents.failure = _("It was saved as {path}.txt. Remove .txt from its name.").format(
                path=path.name
            )
            contents.problems, contents.uncertain = [contents.failure], set(types)
        return contents
    except BadInputError as error:
        if isinstance(error, files.UnreadableError):
            contents.error = error
        elif (backup := _backup_of(path)).is_file() and not (
            spare := read(shape, backup, version)
        ).problems:
            return Contents(spare.value, [_("{error} Its backup is in use.").format(error=error)])
        contents.failure, contents.uncertain = str(error), set(types)
        contents.problems.append(_("{error} Defaults are in use.").format(error=error))
        return contents
    given: dict[str, object] = {}
    for key, data in entries:
        if (name := key.strip().casefold()) in getattr(shape, "retired", ()):
            continue
        if name not in types:
            contents.problems.append(
                _("There is no field {key}. {suggestion}").format(
                    key=repr(key), suggestion=suggest(key, types)
                )
            )
            continue
        if given.get(name, data) != data:
            contents.problems.append(
                _("The field {name} is given twice, and the last is used.").format(name=repr(name))
            )
            contents.uncertain.add(name)
        given[name] = data
    with suppress(*_INVALID):
        if (found := _convert(given.pop("format", version), int)) > version:
            contents.error = files.NewerFormatError.of(path.stem, found, version)
            contents.problems = [_("It is from a newer version of Starboard.")]
    if contents.problems:  # A field that seems to be left out may be there under another name.
        contents.uncertain |= types.keys() - given.keys()
    reset, causes = [], []
    for name, data in given.items():
        try:
            setattr(contents.value, name, _convert(data, types[name]))
        except _INVALID as error:
            contents.uncertain.add(name)
            causes.append(
                _("In {name}: {cause}").format(name=name, cause=_cause(error, data, types[name]))
            )
            valid = _valid_entries(data, types[name])
            reset.append(name if valid is None else _("some {name}").format(name=name))
            if valid is None and (backup := _backup_of(path)).is_file():
                valid = getattr(read(shape, backup, version).value, name)
            if valid is not None:
                setattr(contents.value, name, valid)
    if reset:
        contents.problems.append(
            _("Invalid values were reset: {join}. {cause}").format(
                join=", ".join(reset), cause=causes[0]
            )
        )
    return contents


def load(shape: type[S], path: Path, version: int) -> tuple[S, str | None]:
    """Return a file's struct, and a message for the user if anything was wrong with the file."""
    contents = read(shape, path, version)
    return contents.value, report(contents, path)


def report(contents: Contents[S], path: Path) -> str | None:
    """Back up a file that has errors, and return a message that describes them."""
    if not contents.problems:
        return None
    message = f"{path.name}: {files.one_line(' '.join(contents.problems))}"
    if not isinstance(contents.error, files.UnreadableError):
        with suppress(OSError):
            message += " " + _("A copy is kept as {file}.").format(file=_keep_damaged(path).name)
    return message


def store(value: Struct, path: Path, version: int) -> None:
    """Replace a file, whatever it holds. To keep what it holds, use `update`."""
    data = msgspec.json.encode(
        {"format": version, **msgspec.to_builtins(value, enc_hook=files.plain_text)}
    )
    storage.write_atomically(path, msgspec.json.format(data) + b"\n")


def update(
    shape: type[S],
    path: Path,
    version: int,
    *changes: Callable[[S], object],
    backed_up: bool = False,
) -> tuple[S, str | None]:
    """Read, change and store a file under a lock. Return the same as `load` does.

    Raises NewerFormatError or OSError, and leaves the file alone, if that would lose anything.
    """
    lock = storage.lock(path.parent / "locks" / f"{path.name}.lock", _LOCK_TIMEOUT)
    try:
        contents = read(shape, path, version)
        if isinstance(contents.error, files.UnreadableError):
            raise OSError(
                errno.EIO, _("{path} cannot be read").format(path=path.name)
            ) from contents.error
        if contents.error:
            raise files.about(path, contents.error)
        if message := report(contents, path):
            with suppress(FileNotFoundError):
                _keep_damaged(path)  # Here a failed backup must stop the write.
        for change in changes:
            change(contents.value)
        store(contents.value, path, version)
        if backed_up:
            with suppress(OSError):
                store(contents.value, _backup_of(path), version)
    finally:
        lock.release()
    return contents.value, message


class Updater(Generic[S]):
    """Applies changes to a file. A change that fails is tried again along with the next one."""

    def __init__(self, shape: type[S], path: Path, version: int, backed_up: bool = False) -> None:
        self._file, self._backed_up = (shape, path, version), backed_up
        self._pending: list[Callable[[S], object]] = []
        self.stored: S | None = None
        """What the file holds, if the last change was stored."""

    def apply(self, change: Callable[[S], object]) -> str | None:
        """Return None if the change was stored, or else the reason why it was not."""
        self._pending.append(change)
        self.stored = None
        try:
            self.stored = update(*self._file, *self._pending, backed_up=self._backed_up)[0]
        except OSError as error:
            return str(error.strerror)
        except files.NewerFormatError:
            return _("the file is from a newer version of Starboard")
        self._pending = []
        return None


def _entries(path: Path) -> list[tuple[str, object]]:
    """Return the keys and values of a file's JSON object, including any repeated keys."""
    text = files.as_text(files.read_bytes(path))
    entries: list[tuple[str, object]] = []

    def remember(pairs: list[tuple[str, object]]) -> dict[str, object]:
        entries[:] = pairs  # The outermost object is the last to be completed.
        return dict(pairs)

    try:
        data = json.loads(text, object_pairs_hook=remember)
    except json.JSONDecodeError as error:
        raise BadInputError(
            _("It is not valid JSON: {syntax_error}.").format(syntax_error=_syntax_error(error))
        ) from error
    except (RecursionError, ValueError) as error:
        raise BadInputError(
            _("It is nested too deeply, or has a number that is too long.")
        ) from error
    if not isinstance(data, dict):
        raise BadInputError(_("It should be one JSON object, in { }."))
    return entries


def _syntax_error(error: json.JSONDecodeError) -> str:
    for comma in re.finditer(r",\s*[]}]", error.doc):
        # Python 3.13 and later point at the comma, and earlier versions at the bracket.
        if error.pos in range(*comma.span()):
            line = error.doc.count("\n", 0, comma.start()) + 1
            return _("line {line} has a comma after the last entry").format(line=line)
    if error.doc.startswith(("//", "/*", "#"), error.pos):
        return _("line {lineno} has a comment, which JSON does not allow").format(
            lineno=error.lineno
        )
    if re.search("[“”„]", error.doc.split("\n")[error.lineno - 1]):
        return _('line {lineno} has curly quotes. Use straight ones (")').format(
            lineno=error.lineno
        )
    return _("{removesuffix} at line {lineno}, column {colno}").format(
        removesuffix=error.msg.removesuffix(" at"), lineno=error.lineno, colno=error.colno
    )


def _convert(data: object, shape: Any) -> Any:
    """Check a value against its type. People edit these files, so 25.0 and "25" are both 25."""
    if get_origin(shape) is Literal and isinstance(data, str):
        data = data.strip().casefold()
    return msgspec.json.decode(json.dumps(data), type=shape, strict=False)


def _cause(error: Exception, data: object, shape: Any) -> str:
    if get_origin(shape) is Literal and isinstance(data, str):
        return _("there is no choice {data}. {suggestion}").format(
            data=repr(data), suggestion=suggest(data, get_args(shape))
        )
    return f"{error}."


def _valid_entries(data: object, shape: Any) -> object:
    """Return a list or a dict without its invalid entries, or None for any other value."""

    def valid(part: object) -> Any:
        try:
            return _convert(part, shape)
        except _INVALID:
            return type(part)()

    if get_origin(shape) is list and isinstance(data, list):
        return [item for entry in data for item in valid([entry])]
    if get_origin(shape) is dict and isinstance(data, dict):
        return dict(item for key in data for item in valid({key: data[key]}).items())
    return None


def _backup_of(path: Path) -> Path:
    return path.parent / BACKUPS / path.name


def _keep_damaged(path: Path) -> Path:
    return storage.keep_copy(path, path.with_suffix(".kept.json"))
