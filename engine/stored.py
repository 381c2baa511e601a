"""A struct kept as a JSON file, such as the settings. Damage costs only the fields it touches."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Raw, Struct

from engine import storage
from engine.content import files
from rules.core.errors import BadInputError

S = TypeVar("S", bound=Struct)
_UNREADABLE = (BadInputError, msgspec.DecodeError, RecursionError)


def load(shape: type[S], path: Path, version: int) -> tuple[S, str | None]:
    """The struct, and a complaint if some of it had to fall back to its defaults.

    Every field needs a default. A list or a dict loses only its damaged entries.
    """
    value, noun = shape(), path.stem
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a forbidden folder
        return value, None
    try:
        stored = _fields(path)
    except _UNREADABLE as error:
        complaint = f"The {noun} file is damaged, so defaults are in use. {_cause(error)}"
        return value, _set_aside(path, complaint)
    faulty = []
    for field in msgspec.structs.fields(shape):
        if (raw := stored.get(field.encode_name)) is None:
            continue
        try:
            setattr(value, field.name, _decoded(raw, field.type))
        except _UNREADABLE:
            faulty.append(field.name)
            with suppress(*_UNREADABLE):
                setattr(value, field.name, _salvaged(raw, field.type))
                faulty[-1] = f"some {field.name}"
    if _format(stored) not in (None, version):
        return value, _set_aside(path, f"The {noun} are from another version of Starboard.")
    if faulty:
        return value, _set_aside(path, f"Damaged {noun} were reset: {', '.join(faulty)}.")
    return value, None


def store(value: Struct, path: Path, version: int) -> None:
    data = msgspec.json.encode({"format": version, **msgspec.to_builtins(value)})
    storage.write_atomically(path, msgspec.json.format(data) + b"\n")


def update(shape: type[S], path: Path, version: int, change: Callable[[S], object]) -> str | None:
    """Change a file that gathers entries, losing none that it holds or another copy is adding.

    Raises NewerFormatError or OSError, and leaves the file alone, if that cannot be done.
    """
    with storage.locked(path.parent / "locks" / f"{path.name}.lock"):
        found = None
        with suppress(*_UNREADABLE):
            found = _format(_fields(path))
        if found and found > version:
            raise files.about(path, files.NewerFormatError.of(path.stem, found, version))
        value, complaint = load(shape, path, version)
        if complaint:
            _keep(path)
        change(value)
        store(value, path, version)
    return complaint


def _fields(path: Path) -> dict[str, Raw]:
    return msgspec.json.decode(files.as_text(files.read_bytes(path)), type=dict[str, Raw])


def _format(stored: dict[str, Raw]) -> int | None:
    try:
        return int(_decoded(stored.get("format", Raw()), int))
    except _UNREADABLE:
        return None


def _decoded(raw: Raw, shape: Any) -> Any:
    """These files are edited by hand, so 25.0 and "25" are both 25."""
    return msgspec.json.decode(raw, type=shape, strict=False)


def _cause(error: Exception) -> str:
    if isinstance(error, RecursionError):
        return "It is nested too deeply."
    return f"{str(error).removesuffix('.')}."


def _salvaged(raw: Raw, shape: Any) -> object:
    """The sound entries of a list or a dict."""
    entries: Any
    if get_origin(shape) is list:
        entries = enumerate(msgspec.json.decode(raw, type=list[Raw]))
    elif get_origin(shape) is dict:
        entries = msgspec.json.decode(raw, type=dict[str, Raw]).items()
    else:
        raise BadInputError("It has no entries.")
    sound = {}
    for key, entry in entries:
        with suppress(*_UNREADABLE):
            sound[key] = _decoded(entry, get_args(shape)[-1])
    if get_origin(shape) is list:
        return list(sound.values())
    return msgspec.convert(sound, shape, str_keys=True)


def _set_aside(path: Path, complaint: str) -> str:
    """Keep a copy, since the next change writes over the file."""
    with suppress(OSError):
        return f"{complaint} A copy is kept as {_keep(path).name}."
    return complaint


def _keep(path: Path) -> Path:
    return storage.keep_copy(path, path.with_suffix(".kept.json"))
