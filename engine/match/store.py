"""The saves in the user's folder: an autosave for each game, and copies made by hand."""

import os
import secrets
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from engine import storage
from engine.content import files
from engine.match import saves
from engine.match.autosave import Autosaver
from engine.match.match import Match
from engine.match.schema import Save
from engine.match.snapshot import Snapshot
from engine.match.stints import had_help
from rules.core.errors import BadInputError
from rules.core.language import _

if TYPE_CHECKING:
    from filelock import BaseFileLock

KEPT_AUTOSAVES = 30

T = TypeVar("T")


class Found(NamedTuple):
    opened: saves.Opened
    rescued: bool
    """Whether the file is damaged, so that this is the autosave before it."""


class Autosave(NamedTuple):
    path: Path
    save: Save


class SaveStore:
    def __init__(self, home: Path, recorded: Callable[[], Sequence[str]] = tuple) -> None:
        """`recorded` returns the ids of the games in the records, oldest first."""
        self.autosaves, self.copies = home / "autosaves", home / "saves"
        self._home, self._recorded = home, recorded
        self._saver = Autosaver(home)
        self._held: tuple[str, BaseFileLock] | None = None
        self._sequence = 0

    # Writing.

    def autosave_path(self, match: Match, opened_from: Path | None = None) -> Path:
        """Choose and lock the file for a match that is about to be played.

        An autosave continues in its own file, unless another copy of the app has it open.
        Any other game gets a new file.
        """
        self.release()
        others = self.read_autosaves()
        self._sequence = 1 + max((other.save.sequence for other in others), default=0)
        if opened_from and self.is_autosave(opened_from) and self._hold(opened_from.name):
            return self.autosaves / opened_from.name
        self._saver.writer.submit(self._prune, others)
        self._hold(name := fresh_name(match))
        return self.autosaves / name

    def autosave(self, match: Match, path: Path) -> Future[None]:
        return self._saver.submit(Snapshot(match, sequence=self._sequence), path)

    def save_copy(self, match: Match, name: str | None = None) -> Path:
        path = self.copies / fresh_name(match)
        storage.write_atomically(path, saves.encode(match, name))
        return path

    def flush(self) -> None:
        self._saver.flush()

    def release(self) -> None:
        """Finish writing and unlock the autosave, so that another copy of the app may open it."""
        self.flush()
        if self._held:
            self._held[1].release()
            self._held = None

    # Reading.

    def is_autosave(self, path: Path) -> bool:
        return path.resolve().parent in (folder.resolve() for folder in self._autosave_folders())

    def newest_first(self, *folders: Path) -> list[tuple[datetime, Path]]:
        """List the saves in these folders, or all saves, by modification time."""
        self.flush()
        found: dict[tuple[Path, str], tuple[float, Path]] = {}
        for folder in folders or (self.autosaves, self.copies):
            # A file in the spare folder is newer than its namesake, so it replaces that entry.
            for place in self._autosave_folders() if folder == self.autosaves else [folder]:
                entries = storage.newest_first(place, "*.json")
                found |= {(folder, path.name): (when, path) for when, path in entries}
        return [(_date(when), path) for when, path in sorted(found.values(), reverse=True)]

    def read_autosaves(self) -> list[Autosave]:
        """Read the autosaves without replaying them, most recently opened first.

        The order comes from a counter in each save, because the clock can be set back.
        """
        found = []
        for _time, path in self.newest_first(self.autosaves):
            with suppress(BadInputError):
                found.append(Autosave(path, self._read_or_rescue(path, saves.read)[0]))
        return sorted(found, key=lambda autosave: -autosave.save.sequence)

    def deal_had_help(self, deal: str) -> bool:
        """Return whether any copy of a deal had help, even one that has since been deleted."""
        # Copies, and saves from version 0.1, may not have left a marker.
        for _time, path in self.newest_first():
            with suppress(BadInputError):
                if (save := saves.read(path)).deal == deal and had_help(save):
                    return True
        return self._saver.help_marker(deal).exists()

    def open(self, path: Path) -> Found:
        """Open a save, or the autosave before it if it is damaged. The damaged file is kept."""
        found = Found(*self._read_or_rescue(path, _load))
        if found.rescued:
            with suppress(OSError):
                storage.keep_copy(path, self._home / "damaged" / path.name)
        return found

    def _read_or_rescue(self, path: Path, read: Callable[[Path], T]) -> tuple[T, bool]:
        try:
            return read(path), False
        except (files.NewerFormatError, files.UnreadableError):
            raise
        except BadInputError:
            with suppress(BadInputError):
                if self.is_autosave(path):
                    return read(self._saver.previous(path)), True
            raise

    # Renaming and deleting. These raise BlockingIOError if another copy of the app has the game.

    def rename(self, path: Path, name: str) -> None:
        with self._locked(path):
            before = path.stat()
            storage.write_atomically(path, saves.amended(files.read_bytes(path), name=name))
            os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))  # Keep the list's order.

    def delete(self, path: Path) -> None:
        with self._locked(path):
            with suppress(BadInputError):
                self._saver.remember_help(saves.read(path))
            storage.retry(lambda: path.unlink(missing_ok=True))
        if self.is_autosave(path):
            others = self.autosaves / path.name, self._saver.previous(path)
            for other in (*others, self._lock_path(path.name)):
                with suppress(OSError):
                    other.unlink()

    def _prune(self, autosaves: list[Autosave]) -> None:
        """Delete the older autosaves that are in the records, or that nobody played in."""
        recorded = {game: place for place, game in enumerate(self._recorded())}

        def age(autosave: Autosave) -> tuple[int, int, str]:
            """Format 1 saves have no sequence number, so the records give their order."""
            return -autosave.save.sequence, -recorded.get(autosave.save.id, -1), autosave.path.name

        for path, _time in sorted(autosaves, key=age)[KEPT_AUTOSAVES:]:
            with suppress(BadInputError, OSError):
                save = saves.read(path)  # It may be damaged, or have changed since it was listed.
                if save.name or not save.progress:
                    continue
                counted = save.id in recorded or save.challenge  # A challenge leaves only stars.
                if counted if save.progress.over else not save.progress.played:
                    self.delete(path)
        for folder in (self.autosaves, self.copies, self._home / "previous"):
            storage.sweep_drafts(folder)

    def _autosave_folders(self) -> list[Path]:
        return [self.autosaves, *filter(None, [storage.spare(self._home)])]

    def _hold(self, name: str) -> bool:
        with suppress(OSError):
            self._held = name, storage.lock(self._lock_path(name))
        return self._held is not None

    @contextmanager
    def _locked(self, path: Path) -> Iterator[None]:
        """Keep other copies of the app away from an autosave, unless this one has it open."""
        with ExitStack() as stack:
            try:
                if self.is_autosave(path) and not (self._held and self._held[0] == path.name):
                    stack.callback(storage.lock(self._lock_path(path.name)).release)
            except BlockingIOError:
                raise
            except OSError:
                pass  # A full disk must not prevent deleting a save.
            yield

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
    except Exception as error:  # The menus open saves, and no save may crash them.
        fault = BadInputError(
            _("The save causes an error in the rules ({error}).").format(error=repr(error))
        )
        raise files.about(path, fault) from error


def _date(seconds: float) -> datetime:
    try:
        return datetime.fromtimestamp(seconds)
    except (OverflowError, OSError, ValueError):
        return datetime(1970, 1, 1)
