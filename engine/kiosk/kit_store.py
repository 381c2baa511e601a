"""The booth's kit: editing it where it lies, and keeping a copy of the last good one."""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from engine import storage
from engine.content import files, toml_text
from engine.content.library import file_stamps
from engine.kiosk import kit as kits
from engine.kiosk.kit import KIT_FILE, Kit
from rules.core.errors import BadInputError
from rules.core.language import _

_BLANK = f"# A booth kit for Starboard. Copy its whole folder.\nformat = {kits.FORMAT}\n"


class KitStore:
    """The booth runs from its own copy of the kit, so the kit's drive can be unplugged."""

    def __init__(self, home: Path, named: str, unwritten: str = "") -> None:
        """With no kit `named`, it uses the kiosk's own, whose fields are at first `unwritten`."""
        self._unwritten = _BLANK + unwritten
        self.home, self._copies = home, home / "last-good"
        self.own = home / "booth" / KIT_FILE
        self.source = kits.file_of(Path(named)) if named else self.own
        self.error = ""
        """Why the source cannot be used, in which case `kit` is the last good one."""
        self.kit = kits.parse(_BLANK, self.own)
        self._watched: tuple[Path, ...] = ()
        self._stamps: object = None
        self.refresh()

    def refresh(self) -> None:
        """Read the source again if it may have changed."""
        if not self.error and self._stamps == file_stamps(self._watched):
            return
        try:
            kit = kits.parse(self._text(), self.source)
        except BadInputError as error:
            self.error, self.kit = str(error), self._last_good() or self.kit
            return
        self._watched = self.source, *kit.sources
        self.error, self._stamps = "", file_stamps(self._watched)
        self.kit = self._kept(kit)

    def open(self, path: Path) -> None:
        """Change to another kit. If it is broken, raise its error and change nothing."""
        kit = kits.load(kits.file_of(path.absolute()))
        temporary = kit.path.resolve().is_relative_to(self._copies.resolve())
        self.source, self._stamps = _copy_kit(kit, self.home) if temporary else kit.path, None
        self.refresh()

    def edit(self, keys: Sequence[str], value: object) -> None:
        """Set a field, or remove it if `value` is empty. The rest of the file stays as it is."""
        text = self._text()
        with files.naming(self.source):
            table = toml_text.parse(text)
        if keys[0] == "games" and "show" not in table:
            # A new table must not change what is shown.
            text = toml_text.edited(text, ["show"], list(self.kit.shown))
        text = toml_text.edited(text, keys, value)
        kits.parse(text, self.source)
        with _writing(self.source):
            storage.write_atomically(self.source, text.encode())
        self._stamps = None
        self.refresh()

    def add_file(self, keys: Sequence[str], path: Path) -> None:
        """Copy a logo, a board or a pack into the kit with all that it needs, and name it there."""
        folder, path = self.source.parent.resolve(), path.resolve()
        needed = [path, *(part.resolve() for part in kits.parts_of(keys[-1], path))]
        if all(file.is_relative_to(folder) for file in needed):
            self._name_file(keys, path.relative_to(folder))
            return
        target = _unused(folder, "-".join(keys[1:] or keys))
        try:
            root = Path(os.path.commonpath([file.parent for file in needed]))
        except ValueError:  # They are on different drives, so the kit will ask for the rest.
            root, needed = path.parent, [path]
        try:
            with _writing(target):
                _copy(needed, root, target)
            self._name_file(keys, (target / path.relative_to(root)).relative_to(folder))
        except BadInputError:
            shutil.rmtree(target, ignore_errors=True)
            raise

    def copy_to(self, parent: Path, *, blank: bool = False) -> Path:
        """Write the running kit, or a blank one, to a new folder in `parent`. Return its file."""
        return _copy_kit(kits.parse(_BLANK, self.own) if blank else self.kit, parent)

    def _name_file(self, keys: Sequence[str], path: Path) -> None:
        kits.check_path(path)
        self.edit(keys, path.as_posix())

    def _text(self) -> str:
        if self.source != self.own:
            kits.check_path(self.source)
        try:
            return kits.read_text(self.source)
        except files.MissingFileError:
            if self.source == self.own:
                return self._unwritten
            raise

    def _kept(self, kit: Kit) -> Kit:
        """Return the kit as read from a copy, or as it is if no copy can be made."""
        # The folder is named after the other files, so that an edit to the text copies none.
        folder = files.digest([ascii(kit.sources), file_stamps(kit.sources)])[:16]
        path = self._copies / folder / KIT_FILE
        with suppress(OSError, BadInputError):
            if kit.text != _BLANK:
                _write(kit, path)
                kit = kits.load(path)
            for older in self._copies.iterdir():
                if older != kit.path.parent:
                    shutil.rmtree(older)
        return kit

    def _last_good(self) -> Kit | None:
        for _modified, path in storage.newest_first(self._copies, f"*/{KIT_FILE}"):
            with suppress(BadInputError):
                return kits.load(path)
        return None


def _copy_kit(kit: Kit, parent: Path) -> Path:
    path = _unused(parent, "booth") / KIT_FILE
    with _writing(path):
        _write(kit, path)
    return path


def _write(kit: Kit, path: Path) -> None:
    """The TOML file is written last, so a folder that has it is complete."""
    missing = (
        s for s in kit.sources if not (path.parent / s.relative_to(kit.path.parent)).exists()
    )
    _copy(list(missing), kit.path.parent, path.parent)
    storage.write_atomically(path, kit.text.encode())


def _copy(sources: Sequence[Path], root: Path, target: Path) -> None:
    for source in sources:
        storage.write_atomically(target / source.relative_to(root), source.read_bytes())


def _unused(parent: Path, stem: str) -> Path:
    names = storage.numbered(stem)
    return next(parent / name for name in names if not os.path.lexists(parent / name))


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = _("{path} cannot be written ({reason}). Save a copy of the kit elsewhere.")
        raise BadInputError(message.format(path=path, reason=error.strerror)) from error
