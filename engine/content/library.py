"""The player's own boards and card packs."""

import shutil
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from engine import storage
from engine.content import files, maps, packs
from engine.content.kinds import Kind
from rules.core.errors import BadInputError
from rules.core.game import Game
from rules.core.language import N_

_FOLDERS = {Kind.MAP: ("maps", ".tmx"), Kind.CARDS: ("cards", ".toml")}
# Editors often save under another extension. Such files are listed too, with what to do.
_OTHER_ENDINGS = {
    Kind.MAP: {
        ".tmx.txt": N_("Remove .txt from its name"),
        ".tmx.xml": N_("Remove .xml from its name"),
        ".tmj": N_("Save it as .tmx in Tiled"),
    },
    Kind.CARDS: {
        ".toml.txt": N_("Remove .txt from its name"),
        ".txt": N_("Rename it to end in .toml"),
        ".rtf": N_("Save it as plain text"),
    },
}
_MOST_SEARCHED = 2_000


class UserFile(NamedTuple):
    """One of the player's files, as it was when last read."""

    path: Path
    game: Game | None
    """None if it is too damaged to tell."""
    message: str
    """The first error in the file, or an empty string."""
    watched: tuple[Path, ...]
    stamp: object
    """The times and sizes of the `watched` files, which show whether any has changed."""
    advice: str
    """What to do about a file with the wrong extension."""

    @property
    def current(self) -> bool:
        return self.stamp == file_stamps(self.watched)


def examine(path: Path, kind: Kind) -> UserFile:
    """Read a map or a pack, to find its game and its first error."""
    game, message = None, ""
    watched: tuple[Path, ...] = (path, path.parent)  # A missing tileset may be added later.
    stamp = file_stamps(watched)
    try:
        if kind is Kind.MAP:
            tile_map = maps.read_tile_map(path)
            watched, stamp = watched + tile_map.sources, stamp + file_stamps(tile_map.sources)
            game = maps.game_of(tile_map)
            assert game.maps is not None
            maps.checked(game.maps, tile_map)
        else:
            game = packs.named_game(files.read_bytes(path))
            game = packs.load_pack(path)[0]
            found = [use.path for use in packs.own_pictures(path) if use.path]
            art = (*found, *{picture.parent for picture in found})
            watched, stamp = watched + art, stamp + file_stamps(art)
    except BadInputError as error:
        message = files.cause(path, error)
    return UserFile(path, game, message, watched, stamp, _advice(path, kind))


def _advice(path: Path, kind: Kind) -> str:
    name = path.name.casefold()
    return next((text for end, text in _OTHER_ENDINGS[kind].items() if name.endswith(end)), "")


class Library:
    """The folder for one kind of file. Each is read again only when it has changed."""

    def __init__(self, home: Path, kind: Kind) -> None:
        name, self._suffix = _FOLDERS[kind]
        self.folder, self._kind = home / name, kind
        self._known: dict[Path, UserFile] = {}

    def examine_all(self, *also: Path) -> None:
        paths = {*also}
        with suppress(OSError):
            found = islice(self.folder.rglob("[!.]*"), _MOST_SEARCHED)
            paths.update(path for path in found if self._may_list(path))
        self._known = {path: self._examined(path) for path in paths}

    def files_for(self, game: Game, *also: Path) -> list[UserFile]:
        """Return the game's files, and those that are too damaged to name any game."""
        self.examine_all(*also)
        mine = (
            own
            for own in self._known.values()
            if own.game is game or own.path in also or (own.game is None and not _is_unrelated(own))
        )
        return sorted(mine, key=lambda own: (own.path.stem.casefold(), own.path))

    def copy_in(self, shipped: Path, name: str) -> Path:
        """Copy a standard file into the folder under an unused name, with a map's tileset."""
        stems = storage.numbered(name)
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

    def _may_list(self, path: Path) -> bool:
        named = path.suffix.casefold() == self._suffix or bool(_advice(path, self._kind))
        return named and path.is_file()

    def _examined(self, path: Path) -> UserFile:
        known = self._known.get(path)
        return known if known and known.current else examine(path, self._kind)


def _is_unrelated(own: UserFile) -> bool:
    """Return whether a file that names no game is probably something else, such as notes.txt."""
    return own.path.suffix.casefold() == ".txt" and len(own.path.suffixes) == 1


def file_stamps(paths: tuple[Path, ...]) -> list[tuple[int, int] | None]:
    """Return the time and size of each file, which show whether it has changed."""
    stamps: list[tuple[int, int] | None] = []
    for path in paths:
        try:
            if path.is_file():
                path.open("rb").close()  # A busy file must be read again once it is released.
            stamps.append(((facts := path.stat()).st_mtime_ns, facts.st_size))
        except OSError:
            stamps.append(None)
    return stamps
