"""The saves in the user's folder: an autosave for each game, and copies made by hand."""

import secrets
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from engine import storage
from engine.match import saves
from engine.match.match import Match


class Shelf:
    def __init__(self, home: Path) -> None:
        self.autosaves, self.copies = home / "autosaves", home / "saves"
        # One writer keeps the saves in order, and a slow disk out of the frame.
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="autosave")

    def autosave_path(self, match: Match, opened_from: Path | None = None) -> Path:
        """An autosave carries on in its own file. Any other file is left as it is."""
        if opened_from and opened_from.resolve().parent == self.autosaves.resolve():
            return opened_from
        return self.autosaves / _fresh_name(match)

    def autosave(self, match: Match, path: Path) -> Future[None]:
        return self._writer.submit(storage.write_atomically, path, saves.encode(match))

    def save_copy(self, match: Match) -> Path:
        path = self.copies / _fresh_name(match)
        storage.write_atomically(path, saves.encode(match))
        return path

    def flush(self) -> None:
        self._writer.submit(lambda: None).result()

    def newest_first(self, *folders: Path) -> list[tuple[datetime, Path]]:
        self.flush()
        found = []
        for folder in folders or (self.autosaves, self.copies):
            for path in folder.glob("*.json"):
                with suppress(OSError):
                    found.append((datetime.fromtimestamp(path.stat().st_mtime), path))
        return sorted(found, reverse=True)


def _fresh_name(match: Match) -> str:
    return f"{match.game.key}-{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(2)}.json"
