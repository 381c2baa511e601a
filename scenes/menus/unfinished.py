"""The games that the home screen offers to continue."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.content import files
from engine.match import saves
from engine.match.shelf import Shelf
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from scenes.app import App

_RECENT = 8


class Unfinished(NamedTuple):
    game: str
    path: Path
    round: int
    name: str


def unfinished(app: App) -> dict[str, Unfinished]:
    """The last of each game among the recent autosaves, newest first."""
    found: dict[str, Unfinished] = {}
    for _, path in app.shelf.newest_first(app.shelf.autosaves)[:_RECENT]:
        try:
            if left := _read(app.shelf, path):
                found.setdefault(left.game, left)
        except BadInputError as error:
            if not found:
                cause = files.cause(path, error)
                app.stage.refuse(f"The last game cannot be continued. {cause}")
                break
    return found


def _read(shelf: Shelf, path: Path) -> Unfinished | None:
    """By its label if it can be, since playing a history through would hold up the first frame."""
    with suppress(BadInputError):
        label = saves.label(files.read_bytes(path))
        if progress := label.progress:
            left = Unfinished(label.game, path, progress.round, label.name or "")
            return None if progress.over else left
    match = shelf.open(path).opened.match
    left = Unfinished(match.game.key, path, match.view(NOBODY).round, match.name)
    return None if match.actor == OVER else left
