"""Chooses the autosave of each game that the home screen offers to continue."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.content import files
from engine.match.schema import Progress, Save
from engine.match.snapshot import Snapshot
from engine.match.store import SaveStore
from rules.core.errors import BadInputError


class Unfinished(NamedTuple):
    path: Path
    round: int
    name: str


def find_unfinished(
    store: SaveStore, profile: str = ""
) -> tuple[dict[str, Unfinished], str | None]:
    """Return what to continue for each game, newest first, and any error in the last autosave.

    The choice is the most recent game that a person was really playing. If there is none, it is
    the game's most recent autosave, provided that it is unfinished. Given a `profile`, it passes
    over the games that belong only to other profiles.
    """
    autosaves = store.read_autosaves()
    real: dict[str, Unfinished] = {}
    latest: dict[str, Unfinished | None] = {}
    finished_since: set[str] = set()
    for path, save in autosaves:
        owners = {seat.profile for seat in save.seats} - {""}
        if profile and owners and profile not in owners:
            continue
        if (progress := _progress(store, path, save)) is None:
            continue
        unfinished = None if progress.over else Unfinished(path, progress.round, save.name or "")
        latest.setdefault(save.game, unfinished)
        if unfinished is None:
            finished_since.add(save.deal)
        elif progress.played and not _is_from_review(save) and save.deal not in finished_since:
            real.setdefault(save.game, unfinished)
    offers = {game: offer for game in latest if (offer := real.get(game) or latest[game])}
    for _, newest in store.newest_first(store.autosaves)[:1]:
        if all(path != newest for path, _ in autosaves):
            try:
                store.open(newest)
            except BadInputError as error:
                return offers, files.cause(newest, error)
    return offers, None


def _is_from_review(save: Save) -> bool:
    """A format 1 save does not say, and has no sequence number. Any practice game may be one."""
    return save.from_review or (save.practice and not save.sequence)


def _progress(store: SaveStore, path: Path, save: Save) -> Progress | None:
    """Replaying a history is slow, so it is done only for a save that leaves its progress out."""
    with suppress(BadInputError):
        return save.progress or Snapshot(store.open(path).opened.match).progress
    return None
