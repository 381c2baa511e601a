"""Writing one game's autosave, off the frame's thread."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from engine import storage
from engine.match.snapshot import Snapshot

_LONGEST_WAIT = 0.5


class UnsavedError(Exception):
    """The autosave's folder refused it. The message is for the player."""


class Autosaver:
    def __init__(self, home: Path) -> None:
        self._home = home
        # One writer keeps the saves in order, and a slow disk out of the frame.
        self.writer = ThreadPoolExecutor(1, thread_name_prefix="autosave")
        self._latest: tuple[Path, Future[None]] | None = None
        self._written: tuple[Path, bytes] | None = None

    def previous(self, path: Path) -> Path:
        return self._home / "previous" / path.name

    def spare(self, path: Path, *, make: bool = False) -> Path | None:
        folder = storage.spare(self._home, make=make)
        return folder / path.name if folder else None

    def submit(self, snapshot: Snapshot, path: Path) -> Future[None]:
        if self._latest and self._latest[0] == path:
            # Moves that outrun the disk wait for it, so that a kill costs only the last of them.
            wait([self._latest[1]], _LONGEST_WAIT)
            self._latest[1].cancel()
        self._latest = path, self.writer.submit(self._write, snapshot, path)
        return self._latest[1]

    def flush(self) -> None:
        self.writer.submit(lambda: None).result()

    def _write(self, snapshot: Snapshot, path: Path) -> None:
        data = snapshot.encode()
        try:
            storage.write_atomically(path, data)
        except OSError as error:
            raise UnsavedError(self._make_do(path, data, error)) from error
        before, self._written = self._written, (path, data)
        with suppress(OSError):
            if spare := self.spare(path):
                spare.unlink(missing_ok=True)
            if before and before[0] == path and before[1] != data:
                storage.write_atomically(self.previous(path), before[1], sync=False)

    def _make_do(self, path: Path, data: bytes, error: OSError) -> str:
        with suppress(OSError):
            if spare := self.spare(path, make=True):
                storage.write_atomically(spare, data)
                return (
                    f"This game is not being saved in its usual folder ({error.strerror}). "
                    f"Play can go on: for now it is kept in {spare.parent}."
                )
        return f"This game is not being saved ({error.strerror}). Play can go on."
