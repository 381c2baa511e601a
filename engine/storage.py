"""The user's data folder, and writing to it safely."""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import platformdirs

_DRAFT_SECONDS = 3600
_PATIENCE = 2


def home() -> Path:
    if chosen := os.environ.get("STARBOARD_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("Starboard", appauthor=False)


def spare(folder: Path, *, make: bool = False) -> Path | None:
    """A private folder among the temporary files, for what `folder` cannot take."""
    name = hashlib.sha256(os.fsencode(folder.absolute())).hexdigest()[:12]
    try:
        path = Path(tempfile.gettempdir(), f"starboard-{name}")
        if make:
            path.mkdir(0o700, exist_ok=True)
        owner = path.lstat().st_uid  # anyone may have made one of that name first
    except OSError:
        return None
    return path if sys.platform == "win32" or owner == os.getuid() else None


def write_atomically(path: Path, data: bytes, *, sync: bool = True) -> None:
    """At every instant the file holds either all of its old bytes or all of the new.

    Without `sync` that holds if the app is killed, but not if the power fails.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep_drafts(folder: Path) -> None:
    """Remove what a killed app left half written. A recent draft may be a live one's."""
    for modified, draft in newest_first(folder, ".*.part"):
        if time.time() - modified > _DRAFT_SECONDS:
            with suppress(OSError):
                draft.unlink()


def newest_first(folder: Path, pattern: str) -> list[tuple[float, Path]]:
    found = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def keep_copy(path: Path, copy: Path) -> Path:
    """Set a damaged file's bytes aside, numbered if another's are there already."""
    data = path.read_bytes()
    names = (f"{copy.stem}{f'-{number}' * (number > 1)}{copy.suffix}" for number in count(1))
    kept = next(p for p in map(copy.with_name, names) if not p.exists() or p.read_bytes() == data)
    write_atomically(kept, data)
    return kept


def reveal(folder: Path) -> None:
    """Show a folder in the system's file manager. Raises OSError if there is none."""
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        # A packaged app's own libraries would break the file manager.
        libraries = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        subprocess.Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", folder.absolute()],
            env=os.environ | (libraries if getattr(sys, "frozen", False) else {}),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Hold a lock that nobody keeps for long, waiting a moment if need be."""
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            lock = Lock(path)
            break
        except BlockingIOError:
            if time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    try:
        yield
    finally:
        lock.release()


class Lock:
    """A claim that other copies of the app respect. The system frees it if its holder dies."""

    def __init__(self, path: Path) -> None:
        """Raises BlockingIOError if it is held, and another OSError if it cannot be made."""
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file = path.open("ab")
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(self._file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            self.release()
            if isinstance(error, PermissionError):  # how Windows says that it is held
                raise BlockingIOError(*error.args) from error
            raise

    def release(self) -> None:
        self._file.close()

    def __del__(self) -> None:
        with suppress(AttributeError):
            self.release()
