"""A match as it stands, taken quickly so that it can be written down on another thread."""

from functools import lru_cache
from typing import Any

import msgspec
from msgspec import UNSET

from engine.content import typed
from engine.match import schema
from engine.match.match import Checkpoint, Match
from rules.core.contract import OVER
from rules.core.events import NOBODY
from rules.core.hexmap import HexMap


class Snapshot:
    """It shares with the match only what never changes."""

    def __init__(self, match: Match, name: str | None = None) -> None:
        self._game, self._setup, self._start = match.game, match.setup, match.start
        self._name = match.name if name is None else name
        self._seed, self._practice, self._hinted = match.seed, match.practice, match.hinted
        self._seats, self._resigned = list(match.seats), set(match.resigned)
        self._history, self._boundary = list(match.history), match.checkpoint()
        self._logs = [list(log) for log in match.journal.logs.values()]
        self._round, self._over = match.view(NOBODY).round, match.actor == OVER

    def encode(self) -> bytes:
        return msgspec.json.encode(self.save()) + b"\n"

    def save(self) -> schema.Save:
        setup = self._setup
        return schema.Save(
            kind=schema.KIND,
            format=schema.FORMAT,
            name=self._name or UNSET,
            progress=schema.Progress(self._round, self._over, self._played()),
            game=self._game.key,
            revision=self._game.revision,
            seed=self._seed,
            practice=self._practice,
            hinted=self._hinted or UNSET,
            options=dict(setup.options),
            seats=[
                schema.Sitter(seat.name, seat.player, index in self._resigned)
                for index, seat in enumerate(self._seats)
            ],
            map=None if setup.map is None else _cells(setup.map),
            start=_boundary(self._start),
            history=[str(entry) for entry in self._history],
            boundary=_boundary(self._boundary),
            logs=[
                [(None if seat == NOBODY else seat, text) for seat, text in log]
                for log in self._logs
            ],
            cards=UNSET if setup.cards is None else _plain(setup.cards),
        )

    def _played(self) -> bool:
        """When in doubt, yes: a bot's seat may once have been a person's."""
        people = {index for index, seat in enumerate(self._seats) if seat.is_person}
        return bool(self._start) or any(e.note or e.actor in people for e in self._history)


# A match is saved at every move, and its map and pack never change.


@lru_cache(maxsize=2)
def _cells(hexmap: HexMap) -> list[schema.Cell]:
    return [schema.Cell(q, r, dict(tile)) for (q, r), tile in hexmap.cells]


@lru_cache(maxsize=2)
def _plain(cards: object) -> Any:
    return typed.plain(cards)


def _boundary(checkpoint: Checkpoint | None) -> schema.Boundary | None:
    if checkpoint is None:
        return None
    lines = [len(log) for log in checkpoint.logs.values()]
    return schema.Boundary(checkpoint.position, dict(checkpoint.rolls), lines)
