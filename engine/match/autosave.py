"""Writes autosaves on a background thread."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from engine import storage
from engine.match.schema import Save
from engine.match.snapshot import Snapshot, encode
from engine.match.stints import had_help
from rules.core.language import _

_LONGEST_WAIT = 0.5


class UnsavedError(Exception):
    """The autosave could not be written to its folder. The message is for the player."""


class Autosaver:
    def __init__(self, home: Path) -> None:
        self._home = home
        # A single thread keeps the saves in order, and a slow disk cannot delay a frame.
        self.writer = ThreadPoolExecutor(1, thread_name_prefix="autosave")
        self._latest: tuple[Path, Future[None]] | None = None
        self._written: tuple[Path, bytes] | None = None

    def previous(self, path: Path) -> Path:
        return self._home / "previous" / path.name

    def spare(self, path: Path, *, make: bool = False) -> Path | None:
        folder = storage.spare(self._home, make=make)
        return folder / path.name if folder else None

    def help_marker(self, deal: str) -> Path:
        """Return the empty file whose presence says that some copy of a deal had help."""
        return self._home / "helped" / deal

    def remember_help(self, save: Save) -> None:
        marker = self.help_marker(save.deal)
        with suppress(OSError):
            if had_help(save) and not marker.exists():
                storage.write_atomically(marker, b"")

    def submit(self, snapshot: Snapshot, path: Path) -> Future[None]:
        if self._latest and self._latest[0] == path:
            # Wait for the previous write, so that a crash loses at most one move.
            wait([self._latest[1]], _LONGEST_WAIT)
            self._latest[1].cancel()
        self._latest = path, self.writer.submit(self._write, snapshot, path)
        return self._latest[1]

    def flush(self) -> None:
        self.writer.submit(lambda: None).result()

    def _write(self, snapshot: Snapshot, path: Path) -> None:
        data = encode(save := snapshot.save())
        self.remember_help(save)
        try:
            storage.write_atomically(path, data)
        except OSError as error:
            raise UnsavedError(self._write_spare(path, data, error)) from error
        before, self._written = self._written, (path, data)
        with suppress(OSError):
            if spare := self.spare(path):
                spare.unlink(missing_ok=True)
            if before and before[0] == path and before[1] != data:
                storage.write_atomically(self.previous(path), before[1], sync=False)

    def _write_spare(self, path: Path, data: bytes, error: OSError) -> str:
        with suppress(OSError):
            if spare := self.spare(path, make=True):
                storage.write_atomically(spare, data)
                return _(
                    "This game is not being saved in its usual folder ({strerror}). Play can go "
                    "on: for now it is kept in {parent}."
                ).format(strerror=error.strerror, parent=spare.parent)
        return _("This game is not being saved ({strerror}). Play can go on.").format(
            strerror=error.strerror
        )
