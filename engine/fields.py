"""Small JSON files of named fields, such as the settings. A damaged field falls back alone."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from engine import storage
from engine.content import files
from rules.core.errors import BadInputError

S = TypeVar("S", bound=Struct)


def load(kind: type[S], path: Path, version: int, what: str) -> tuple[S, str | None]:
    """The values, and a complaint if some had to fall back to their defaults."""
    values = kind()
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a forbidden folder
        return values, None
    try:
        stored = msgspec.json.decode(files.as_text(files.read_bytes(path)), type=dict[str, Any])
    except (BadInputError, msgspec.DecodeError, RecursionError):
        return values, _set_aside(path, f"The {what} file is damaged, so defaults are in use.")
    faulty = []
    for field in msgspec.structs.fields(kind):
        if field.name in stored:
            try:
                setattr(values, field.name, msgspec.convert(stored[field.name], field.type))
            except msgspec.ValidationError:
                faulty.append(field.name)
    if faulty:
        return values, _set_aside(path, f"Damaged {what} were reset: {', '.join(faulty)}.")
    if stored.get("format", version) != version:
        return values, _set_aside(path, f"The {what} are from another version of Starboard.")
    return values, None


def store(values: Struct, path: Path, version: int) -> None:
    data = msgspec.json.encode({"format": version, **msgspec.structs.asdict(values)})
    storage.write_atomically(path, msgspec.json.format(data) + b"\n")


def _set_aside(path: Path, complaint: str) -> str:
    """Keep a copy, since the next change writes over the file."""
    kept = path.with_suffix(".kept.json")
    with suppress(OSError):
        shutil.copyfile(path, kept)
        return f"{complaint} A copy is kept as {kept.name}."
    return complaint
