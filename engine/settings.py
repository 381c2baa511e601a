"""The player's settings, and the file that keeps them."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from engine import storage
from engine.content import files
from rules.core.errors import BadInputError

FORMAT = 1
_FILE = "settings.json"
Speed = Literal["step", "slow", "normal", "fast", "instant"]
_Volume = Annotated[int, Meta(ge=0, le=100)]


class Settings(Struct, kw_only=True):
    speed: Speed = "normal"
    reduced_motion: bool = False
    text_percent: Annotated[int, Meta(ge=100, le=150)] = 100
    effects_volume: _Volume = 75
    music_volume: _Volume = 50
    full_screen: bool = False
    confirm_waste: bool = True
    always_ask: bool = True
    """With two or more people, ask for a reaction even from a seat that has none."""
    introduced: list[str] = []
    """The games whose tutorial has been offered."""
    learned: list[str] = []
    """The games whose tutorial has been finished."""
    tips: bool = True
    tips_seen: list[str] = []


def load(folder: Path) -> tuple[Settings, str | None]:
    """The settings, and a complaint if some had to fall back to their defaults."""
    settings, path = Settings(), folder / _FILE
    if not os.path.exists(path):  # noqa: PTH110 - Path.exists raises in a forbidden folder
        return settings, None
    try:
        stored = msgspec.json.decode(files.as_text(files.read_bytes(path)), type=dict[str, Any])
    except (BadInputError, msgspec.DecodeError, RecursionError):
        return settings, _set_aside(path, "The settings file is damaged, so defaults are in use.")
    faulty = []
    for field in msgspec.structs.fields(Settings):
        if field.name in stored:
            try:
                setattr(settings, field.name, msgspec.convert(stored[field.name], field.type))
            except msgspec.ValidationError:
                faulty.append(field.name)
    if faulty:
        return settings, _set_aside(path, f"Damaged settings were reset: {', '.join(faulty)}.")
    if stored.get("format", FORMAT) != FORMAT:
        return settings, _set_aside(path, "The settings are from another version of Starboard.")
    return settings, None


def store(settings: Settings, folder: Path) -> None:
    data = msgspec.json.encode({"format": FORMAT, **msgspec.structs.asdict(settings)})
    storage.write_atomically(folder / _FILE, msgspec.json.format(data) + b"\n")


def _set_aside(path: Path, complaint: str) -> str:
    """Keep a copy, since the next change of a setting writes over the file."""
    kept = path.with_suffix(".kept.json")
    with suppress(OSError):
        shutil.copyfile(path, kept)
        return f"{complaint} A copy is kept as {kept.name}."
    return complaint
