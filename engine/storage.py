"""The user's data folder, and writing to it safely."""

import errno
import hashlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import platformdirs

from engine.stopwatch import Stopwatch

if TYPE_CHECKING:
    from filelock import BaseFileLock

_DRAFT_SECONDS = 3600
_LOCK_POLL_SECONDS = 0.05
_RETRY_DELAYS = (0.01, 0.03, 0.06, 0.1, 0.2, 0.3)

T = TypeVar("T")


def home() -> Path:
    """Return the folder that holds the user's saves, records and settings."""
    if chosen := os.environ.get("STARBOARD_HOME"):
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("Starboard", appauthor=False)


def spare(folder: Path, *, make: bool = False) -> Path | None:
    """Return a private temporary folder to use when `folder` cannot be written, if there is one."""
    name = hashlib.sha256(os.fsencode(folder.absolute())).hexdigest()[:12]
    try:
        path = Path(tempfile.gettempdir(), f"starboard-{name}")
        if make:
            path.mkdir(0o700, exist_ok=True)
        owner = path.lstat().st_uid  # Another user may have created it first.
    except OSError:
        return None
    return path if sys.platform == "win32" or owner == os.getuid() else None


def retry(operation: Callable[[], T]) -> T:
    """Run a file operation, and repeat it for most of a second while it raises OSError.

    On Windows, a file cannot be opened, replaced or deleted while an antivirus or the search
    indexer holds it. Network and cloud folders also fail briefly.
    """
    for delay in _RETRY_DELAYS:
        try:
            return operation()
        except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
            raise
        except OSError:
            time.sleep(delay)
    return operation()


def write_atomically(path: Path, data: bytes, *, sync: bool = True) -> None:
    """Replace a file, so that it always holds either all of its old bytes or all of the new.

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
        retry(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep_drafts(folder: Path) -> None:
    """Delete temporary files that a killed app left behind. Recent ones may still be in use."""
    for modified, draft in newest_first(folder, ".*.part"):
        if time.time() - modified > _DRAFT_SECONDS:
            with suppress(OSError):
                draft.unlink()


def newest_first(folder: Path, pattern: str) -> list[tuple[float, Path]]:
    """Return the matching files with their modification times, newest first."""
    found = []
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                if path.is_file():
                    found.append((path.stat().st_mtime, path))
    return sorted(found, reverse=True)


def numbered(stem: str, separator: str = "-") -> Iterator[str]:
    """Yield `stem`, `stem-2`, `stem-3` and so on, to find a name that is not in use."""
    yield stem
    yield from (f"{stem}{separator}{number}" for number in count(2))


def keep_copy(path: Path, copy: Path) -> Path:
    """Back a file up as `copy`, or under a numbered name if that holds something else."""
    data, names = retry(path.read_bytes), numbered(copy.stem)
    kept = next(p for p in map(copy.with_stem, names) if not p.exists() or p.read_bytes() == data)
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


def lock(path: Path, timeout: float = 0) -> "BaseFileLock":
    """Take a lock that other copies of the app respect. The system frees it if its holder dies.

    Raises BlockingIOError if it is still held after `timeout` seconds, not counting any time
    for which the computer slept. Raises another OSError if the lock file cannot be made.
    """
    import filelock  # It is slow to import, and the home screen needs no lock.

    held, waited = filelock.FileLock(path, thread_local=False), Stopwatch()
    while True:
        with suppress(filelock.Timeout):
            held.acquire(blocking=False)
            return held
        if waited.elapsed() >= timeout:
            raise BlockingIOError(errno.EAGAIN, "another copy of Starboard is using it")
        time.sleep(_LOCK_POLL_SECONDS)
