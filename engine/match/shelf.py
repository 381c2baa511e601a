"""The saves in the user's folder: an autosave for each game, and copies made by hand."""

import os
import secrets
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock

from engine import storage
from engine.content import files
from engine.match import saves
from engine.match.autosave import Autosaver
from engine.match.match import Match
from engine.match.snapshot import Snapshot
from rules.core.errors import BadInputError

KEPT_AUTOSAVES = 30


class Found(NamedTuple):
    opened: saves.Opened
    rescued: bool
    """The file is damaged, so this is the autosave before it."""


class Shelf:
    def __init__(self, home: Path) -> None:
        self.autosaves, self.copies = home / "autosaves", home / "saves"
        self._home = home
        self._saver = Autosaver(home)
        self._held: tuple[str, BaseFileLock] | None = None

    # Writing.

    def autosave_path(self, match: Match, opened_from: Path | None = None) -> Path:
        """An autosave carries on in its own file, unless another copy of the app has it open.

        Any other file is left as it is.
        """
        self.release()
        if opened_from and self.is_autosave(opened_from) and self._hold(opened_from.name):
            return self.autosaves / opened_from.name
        self._saver.writer.submit(self._prune)
        self._hold(name := fresh_name(match))
        return self.autosaves / name

    def autosave(self, match: Match, path: Path) -> Future[None]:
        return self._saver.submit(Snapshot(match), path)

    def save_copy(self, match: Match, name: str | None = None) -> Path:
        path = self.copies / fresh_name(match)
        storage.write_atomically(path, Snapshot(match, name).encode())
        return path

    def flush(self) -> None:
        self._saver.flush()

    def release(self) -> None:
        """Leave the game in hand, so that another copy of the app may carry it on."""
        self.flush()
        if self._held:
            self._held[1].release()
            self._held = None

    # Reading.

    def is_autosave(self, path: Path) -> bool:
        return path.resolve().parent in (folder.resolve() for folder in self._autosave_folders())

    def newest_first(self, *folders: Path) -> list[tuple[datetime, Path]]:
        self.flush()
        newest: dict[tuple[Path, str], tuple[float, Path]] = {}
        for folder in folders or (self.autosaves, self.copies):
            places = self._autosave_folders() if folder == self.autosaves else [folder]
            found = [entry for place in places for entry in storage.newest_first(place, "*.json")]
            newest |= {(folder, path.name): (when, path) for when, path in sorted(found)}
        return [(_date(when), path) for when, path in sorted(newest.values(), reverse=True)]

    def open(self, path: Path) -> Found:
        """A save, or the autosave before it if it is damaged. The damaged file is kept."""
        try:
            return Found(_load(path), rescued=False)
        except (files.NewerFormatError, files.UnreadableError):
            raise
        except BadInputError:
            with suppress(BadInputError):
                if self.is_autosave(path):
                    opened = _load(self._saver.previous(path))
                    with suppress(OSError):
                        storage.keep_copy(path, self._home / "damaged" / path.name)
                    return Found(opened, rescued=True)
            raise

    # Tidying. These raise BlockingIOError for a game that another copy of the app has open.

    def rename(self, path: Path, name: str) -> None:
        lock, then = self._lock_for(path), path.stat()
        storage.write_atomically(path, saves.amended(files.read_bytes(path), name=name))
        os.utime(path, ns=(then.st_atime_ns, then.st_mtime_ns))  # it keeps its place in the list
        if lock:
            lock.release()

    def delete(self, path: Path) -> None:
        lock = self._lock_for(path)
        storage.retry(lambda: path.unlink(missing_ok=True))
        if lock:
            lock.release()
        if self.is_autosave(path):
            others = self.autosaves / path.name, self._saver.previous(path)
            for other in (*others, self._lock_path(path.name)):
                with suppress(OSError):
                    other.unlink()

    def _prune(self) -> None:
        """Of the older autosaves, remove only those that nobody could want to carry on."""
        for _, path in storage.newest_first(self.autosaves, "*.json")[KEPT_AUTOSAVES:]:
            with suppress(BadInputError, OSError):
                label = saves.label(files.read_bytes(path))
                progress = label.progress
                if progress and not label.name and (progress.over or not progress.played):
                    self.delete(path)
        for folder in (self.autosaves, self.copies, self._home / "previous"):
            storage.sweep_drafts(folder)

    def _autosave_folders(self) -> list[Path]:
        return [self.autosaves, *filter(None, [storage.spare(self._home)])]

    def _hold(self, name: str) -> bool:
        with suppress(OSError):
            self._held = name, storage.lock(self._lock_path(name))
        return self._held is not None

    def _lock_for(self, path: Path) -> BaseFileLock | None:
        if not self.is_autosave(path) or (self._held and self._held[0] == path.name):
            return None
        try:
            return storage.lock(self._lock_path(path.name))
        except BlockingIOError:
            raise
        except OSError:  # a full disk must not stand in the way of making room
            return None

    def _lock_path(self, name: str) -> Path:
        return self._home / "locks" / f"{name}.lock"


def fresh_name(match: Match | None) -> str:
    game = match.game.key if match else "starboard"
    return f"{game}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}.json"


def _load(path: Path) -> saves.Opened:
    try:
        return saves.load(path)
    except BadInputError:
        raise
    except Exception as error:  # the home screen opens saves, so none may bring it down
        complaint = BadInputError(f"The save trips a fault in the rules ({error!r}).")
        raise files.about(path, complaint) from error


def _date(seconds: float) -> datetime:
    try:
        return datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):
        return datetime(1970, 1, 1)
