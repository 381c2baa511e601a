"""A quick copy of a match, so that its save can be encoded on another thread."""

from functools import lru_cache, partial
from typing import Any

import msgspec
from msgspec import UNSET

from engine.content import files, typed
from engine.match import schema
from engine.match.challenge import Challenge
from engine.match.custom import custom_parts
from engine.match.match import Checkpoint, Match
from engine.match.seats import HUMAN
from rules.core.contract import OVER
from rules.core.events import NOBODY
from rules.core.hexmap import HexMap


class Snapshot:
    """Holds only immutable values from the match, which may go on changing."""

    def __init__(self, match: Match, name: str | None = None, sequence: int = 0) -> None:
        self._game, self._setup, self._history = match.game, match.setup, list(match.history)
        self._standard_parts = match.standard_parts
        over = match.actor == OVER
        self.progress = schema.Progress(match.view(NOBODY).round, over, _was_played(match))
        self._quick_fields = partial(
            schema.Save,
            kind=schema.KIND,
            format=schema.FORMAT,
            name=(match.name if name is None else name) or UNSET,
            progress=self.progress,
            game=match.game.key,
            revision=match.game.revision,
            seed=match.seed,
            practice=match.practice,
            hinted=match.hinted,
            options=dict(match.setup.options),
            seats=[_saved_seat(match, index) for index in range(len(match.seats))],
            start=_boundary(match.start),
            boundary=_boundary(match.checkpoint()),
            from_review=match.from_review,
            rated=match.rated,
            daily=match.daily,
            challenge=_saved_challenge(match.challenge),
            sequence=sequence,
            record_id=match.record_id or UNSET,
        )

    def save(self) -> schema.Save:
        """Add the fields that are slow to build, and return the whole save."""
        setup, custom = self._setup, custom_parts(self._game, self._setup)
        return self._quick_fields(
            map=None if setup.map is None else _cells(setup.map),
            cards=UNSET if setup.cards is None else _plain(setup.cards),
            history=[str(entry) for entry in self._history],
            custom=[part for part in custom if part not in self._standard_parts],
        )


def encode(save: schema.Save) -> bytes:
    return msgspec.json.encode(save, enc_hook=files.plain_text) + b"\n"


def _saved_challenge(challenge: Challenge | None) -> schema.SavedChallenge | None:
    return schema.SavedChallenge(challenge.id, typed.plain(challenge.terms)) if challenge else None


def _saved_seat(match: Match, index: int) -> schema.SavedSeat:
    seat, first = match.seats[index], match.first_players[index]
    return schema.SavedSeat(
        name=seat.name,
        player=seat.player,
        profile=seat.profile,
        portrait=seat.portrait,
        colour=seat.colour,
        resigned=index in match.resigned,
        phone=seat.phone,
        first_player="" if first == seat.player else first,
        earlier=list(match.earlier_stints[index]),
    )


def _was_played(match: Match) -> bool:
    """Return whether a person has made a choice. A move with no alternative is not a choice."""
    people = {seat for seat, player in enumerate(match.first_players) if player == HUMAN}
    return bool(match.start) or any(
        entry.note.changes_seat
        if entry.note
        else entry.actor in people and len(entry.before.actions()) > 1
        for entry in match.history
    )


# A match is saved after every move, and its map and pack never change, so they are cached.


@lru_cache(maxsize=2)
def _cells(hexmap: HexMap) -> list[schema.Cell]:
    return [schema.Cell(q, r, dict(tile)) for (q, r), tile in hexmap.cells]


@lru_cache(maxsize=2)
def _plain(cards: object) -> Any:
    return typed.plain(cards)


def _boundary(checkpoint: Checkpoint | None) -> schema.Boundary | None:
    if checkpoint is None:
        return None
    logs: list[schema.Log] = [
        [(None if line.seat == NOBODY else line.seat, line.text) for line in log]
        for log in checkpoint.logs.values()
    ]
    return schema.Boundary(checkpoint.position, dict(checkpoint.rolls), logs if any(logs) else [])
