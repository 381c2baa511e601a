"""The user's data folder, and writing to it safely."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    if chosen := os.environ.get("STARBOARD_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("Starboard", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    """At every instant the file holds either all of its old bytes or all of the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
