"""The player's own challenge files, which are read again when they change."""

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine import storage
from engine.challenges.files import Loaded, load, shipped_paths, sources
from engine.content import files
from engine.content.kinds import Kind, kind_of
from engine.content.library import file_stamps
from rules.core.errors import BadInputError
from rules.core.game import Game

_MOST_LISTED = 200


class OwnFile(NamedTuple):
    path: Path
    loaded: Loaded | None
    error: str
    watched: tuple[Path, ...]
    stamp: object


class ChallengeFolder:
    def __init__(self, home: Path) -> None:
        self.path = home / "challenges"
        self._known: dict[Path, OwnFile] = {}

    def files_for(self, game: Game, *also: Path) -> list[OwnFile]:
        """Return the game's challenges, and every file that is too damaged to play."""
        paths = {*also}
        with suppress(OSError):
            # Editors often add .txt to the name.
            found = (p for p in self.path.glob("[!.]*") if ".toml" in p.name.casefold())
            paths.update(islice(filter(_is_challenge, found), _MOST_LISTED))
        self._known = {path: self._read(path) for path in sorted(paths)}
        return [own for own in self._known.values() if not own.loaded or own.loaded.game is game]

    def copy_in(self, shipped: Path) -> Path:
        """Copy a shipped challenge into the folder, under an unused name."""
        paths = (self.path / f"{stem}.toml" for stem in storage.numbered("my-challenge"))
        path = next(path for path in paths if not path.exists())
        storage.write_atomically(path, shipped.read_bytes())
        return path

    def _read(self, path: Path) -> OwnFile:
        if (known := self._known.get(path)) and known.stamp == file_stamps(known.watched):
            return known
        now = file_stamps(watched := tuple(sources(path)))
        try:
            return OwnFile(path, load(path), "", watched, now)
        except BadInputError as error:
            return OwnFile(path, None, files.cause(path, error), watched, now)


def example_for(game: Game) -> Path:
    """The shipped challenge to start from, which has comments for whoever edits it."""
    return next(iter(shipped_paths(game).values()))


def _is_challenge(path: Path) -> bool:
    """A card pack may lie beside the challenge that uses it. A file with an error is listed."""
    try:
        return kind_of(path) is Kind.CHALLENGE
    except BadInputError:
        return True
