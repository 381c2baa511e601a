"""The player's own boards and card packs."""

import shutil
from contextlib import suppress
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from engine import storage
from engine.content import files, maps, packs
from engine.content.kinds import Kind
from rules.core.errors import BadInputError
from rules.core.game import Game

_FOLDERS = {Kind.MAP: ("maps", ".tmx"), Kind.CARDS: ("cards", ".toml")}
_MOST_SEARCHED = 2_000


class Own(NamedTuple):
    """A file as it was when last read."""

    path: Path
    game: Game | None
    """None if it is too damaged to tell."""
    complaint: str
    watched: tuple[Path, ...]
    stamp: object

    @property
    def current(self) -> bool:
        return self.stamp == _stamp(self.watched)


def examine(path: Path, kind: Kind) -> Own:
    game, complaint = None, ""
    watched: tuple[Path, ...] = (path, path.parent)  # a missing tileset may arrive beside it
    stamp = _stamp(watched)
    try:
        if kind is Kind.MAP:
            drawing = maps.read_drawing(path)
            watched, stamp = watched + drawing.sources, stamp + _stamp(drawing.sources)
            game = maps.game_of(drawing)
            assert game.maps is not None
            maps.checked(game.maps, drawing)
        else:
            game = packs.named_game(files.read_bytes(path))
            game = packs.load_pack(path)[0]
    except BadInputError as error:
        complaint = files.cause(path, error)
    return Own(path, game, complaint, watched, stamp)


class Library:
    """The folder for one kind of file. Each is read again only when it has changed."""

    def __init__(self, home: Path, kind: Kind) -> None:
        name, self._suffix = _FOLDERS[kind]
        self.folder, self._kind = home / name, kind
        self._known: dict[Path, Own] = {}

    def files_for(self, game: Game, *also: Path) -> list[Own]:
        """The game's files, and those that are too damaged to be anybody's."""
        paths = {*also}
        with suppress(OSError):
            found = islice(self.folder.rglob("[!.]*"), _MOST_SEARCHED)
            paths.update(p for p in found if p.suffix.casefold() == self._suffix and p.is_file())
        self._known = {path: self._own(path) for path in paths}
        mine = (o for o in self._known.values() if o.game in (game, None) or o.path in also)
        return sorted(mine, key=lambda own: (own.path.stem.casefold(), own.path))

    def copy_in(self, shipped: Path, name: str) -> Path:
        """A copy to start from, under a name that is free. A map brings its tileset."""
        stems = (f"{name}{f'-{number}' * (number > 1)}" for number in count(1))
        if self._kind is Kind.CARDS:
            paths = (self.folder / f"{stem}{self._suffix}" for stem in stems)
            path = next(path for path in paths if not path.exists())
        else:
            folder = next(p for stem in stems if not (p := self.folder / stem).exists())
            folder.mkdir(parents=True)
            for part in shipped.parent.iterdir():
                if part.suffix != self._suffix:
                    shutil.copyfile(part, folder / part.name)
            path = folder / f"{folder.name}{self._suffix}"
        storage.write_atomically(path, shipped.read_bytes())
        return path

    def _own(self, path: Path) -> Own:
        known = self._known.get(path)
        return known if known and known.current else examine(path, self._kind)


def _stamp(paths: tuple[Path, ...]) -> list[tuple[int, int] | None]:
    stamps: list[tuple[int, int] | None] = []
    for path in paths:
        try:
            stamps.append(((facts := path.stat()).st_mtime_ns, facts.st_size))
        except OSError:
            stamps.append(None)
    return stamps
