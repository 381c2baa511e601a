"""Profiles, and the progress that each one keeps.

A profile is a folder under `profiles/`, and there is no list of them that could be damaged.
Every change is made to a file's present contents under a lock, so that two running copies of
the app keep each other's changes.
"""

import os
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Meta, Struct, structs

from engine import storage, stored
from engine.match.seats import HUMAN, LONGEST_NAME, default_name, tidy_name
from engine.rivals.cast import PORTRAITS
from rules.core.errors import BadInputError
from rules.core.language import _

FIRST = "first"
"""The id of the profile that exists from the start. Records from before profiles are its."""
MOST_PROFILES = 12

S = TypeVar("S", bound=Struct)


@dataclass(frozen=True)
class ProfileFile(Generic[S]):
    """A kind of file that each profile has. Every field of `shape` needs a default."""

    name: str
    shape: type[S]
    format: int = 1


class _Details(Struct, kw_only=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)] = ""
    portrait: Annotated[str, Meta(max_length=40)] = ""
    colour: Annotated[int, Meta(ge=0, le=99)] | None = None
    created: int = 0
    deleted: bool = False


class Profile(_Details, kw_only=True):
    id: str


class _Choice(Struct):
    profile: str = FIRST


_DETAILS = ProfileFile("profile", _Details)
_CHOICE = ProfileFile("current", _Choice)


class ProfileStore:
    def __init__(self, home: Path | None, warn: Callable[[str], object]) -> None:
        """`warn` shows a message to the player. Without a `home`, no file is read or written."""
        self._folder, self._warn = home and home / "profiles", warn
        self._updaters: dict[Path, stored.Updater[Any]] = {}
        self._warned: set[str] = set()
        self._current: Profile | None = None

    @property
    def current(self) -> Profile:
        """The profile in use. Each running copy of the app has its own."""
        if self._current is None:
            self._refresh(self._read(_CHOICE, "").profile)
        assert self._current is not None
        return self._current

    def all(self, *, deleted: bool = False) -> list[Profile]:
        """Return the profiles, oldest first, or else the deleted ones. This reads their files."""
        files = storage.newest_first(self._folder, "*/*.json") if self._folder else []
        ids = {FIRST, *(path.parent.name for _when, path in files)} - {stored.BACKUPS}
        found = [Profile(id=key, **structs.asdict(self._read(_DETAILS, key))) for key in ids]
        found.sort(key=lambda profile: (profile.id != FIRST, profile.created, profile.id))
        for index, profile in enumerate(found):
            profile.name = tidy_name(profile.name) or default_name(index, HUMAN)
        if all(profile.deleted for profile in found):  # Two copies may each have deleted one.
            found[0].deleted = False
        return [profile for profile in found if profile.deleted == deleted]

    def add(self, name: str) -> str | None:
        """Add a profile, and return its id if it was stored. A bad name raises BadInputError."""
        if len(others := self.all()) >= MOST_PROFILES:
            raise BadInputError(_("There is no room for another profile. Delete one first."))
        key = secrets.token_hex(6)
        taken = [other.portrait or PORTRAITS[0] for other in others]
        portrait = min(PORTRAITS, key=taken.count)
        added = self.edit(key, name=name, portrait=portrait, created=time.time_ns() // 1_000_000)
        return key if added else None

    def switch(self, profile: str) -> None:
        self._update(_CHOICE, "", lambda choice: setattr(choice, "profile", profile))
        self._refresh(profile)

    def edit(self, profile: str, **fields: object) -> bool:
        """Set some of a profile's fields, such as `portrait`. A bad name raises BadInputError."""
        if "name" in fields:
            fields["name"] = self._checked_name(profile, str(fields["name"]))

        def change(details: _Details) -> None:
            for field, value in fields.items():
                setattr(details, field, value)

        current, saved = self.current.id, self._update(_DETAILS, profile, change)
        self._refresh(current)
        return saved

    def delete(self, profile: str) -> None:
        """Hide a profile. Its files stay, so that `restore` can bring it back whole."""
        if [other.id for other in self.all()] == [profile]:
            raise BadInputError(_("The only profile cannot be deleted."))
        self.edit(profile, deleted=True)

    def restore(self, profile: Profile) -> None:
        """Bring back a deleted profile. It gets a number if another has taken its name."""
        taken = {other.name.casefold() for other in self.all()}
        names = profile.name, *(f"{profile.name[: LONGEST_NAME - 3]} {n}" for n in range(2, 100))
        name = next(name for name in names if name.casefold() not in taken)
        self.edit(profile.id, name=name, deleted=False)

    def read(self, file: ProfileFile[S], profile: str | None = None) -> S:
        """Return a profile's progress, by default the current one's. Errors go to the player."""
        return self._read(file, profile or self.current.id)

    def update(
        self, file: ProfileFile[S], change: Callable[[S], object], profile: str | None = None
    ) -> bool:
        """Change a profile's progress in place, and return whether that was stored.

        If it was not, the player is told, and `change` is tried again with the next change.
        """
        return self._update(file, profile or self.current.id, change)

    def folder(self, profile: str | None = None) -> Path | None:
        """Return where a profile's other files belong, or None if nothing is stored."""
        return self._folder and self._folder / (profile or self.current.id)

    def _checked_name(self, profile: str, name: str) -> str:
        if not (name := tidy_name(name)):
            raise BadInputError(_("Type a name for the profile."))
        if any(p.name.casefold() == name.casefold() and p.id != profile for p in self.all()):
            raise BadInputError(_("There is already a profile called {name}.").format(name=name))
        return name

    def _refresh(self, wanted: str) -> None:
        profiles = self.all()
        self._current = next((p for p in profiles if p.id == wanted), profiles[0])

    def _read(self, file: ProfileFile[S], folder: str) -> S:
        if self._folder is None:
            return file.shape()
        path = self._folder / folder / f"{file.name}.json"
        value, warning = stored.load(file.shape, path, file.format)
        message = f"{Path('profiles', folder)}{os.sep}{warning}"
        if warning and message not in self._warned:
            self._warned.add(message)
            self._warn(message)
        return value

    def _update(self, file: ProfileFile[S], folder: str, change: Callable[[S], object]) -> bool:
        if self._folder is None:
            return False
        self._read(file, folder)  # This reports any damage before the file is replaced.
        path = self._folder / folder / f"{file.name}.json"
        updater = stored.Updater(file.shape, path, file.format, backed_up=True)
        if reason := self._updaters.setdefault(path, updater).apply(change):
            self._warn(_("The profile could not be saved ({reason}).").format(reason=reason))
        return reason is None
