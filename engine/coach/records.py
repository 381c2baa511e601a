"""The games that have been finished here: a line for each, and the newest kept whole."""

import re
from contextlib import suppress
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engine import storage, stored
from engine.coach.branch import players
from engine.match import saves
from engine.match.match import Match
from engine.match.notes import HAND_OVER
from engine.match.seats import LEVELS

FORMAT = 1
KEPT_GAMES = 200
RUN_OF_WINS = 3
HOT_SEAT = "hot-seat"
_ID = r"\A[0-9a-f]{16}\Z"
_Word = Annotated[str, Meta(max_length=40)]


class Played(Struct, kw_only=True):
    """In hot-seat, the result is that of the person who did best."""

    id: Annotated[str, Meta(pattern=_ID)]
    game: _Word
    ended: Annotated[datetime, Meta(tz=False)]
    against: _Word
    """The strongest bot's level, or HOT_SEAT."""
    seats: int
    place: int
    score: int
    unit: _Word
    practice: bool = False
    hinted: bool = False
    resigned: bool = False

    @property
    def won(self) -> bool:
        return self.place == 1 and not self.resigned


class Totals(NamedTuple):
    played: int
    won: int
    unaided: int
    best: Played | None


class _File(Struct):
    games: list[Played] = []


class Records:
    def __init__(self, home: Path) -> None:
        self._file, self._kept = home / "records.json", home / "finished"

    def read(self) -> tuple[list[Played], str | None]:
        """Oldest first, with a complaint if some were damaged."""
        file, complaint = stored.load(_File, self._file, FORMAT)
        return file.games, complaint

    def save_of(self, played: Played) -> Path:
        return self._kept / f"{played.id}.json"

    def add(self, match: Match, unit: str) -> str | None:
        """Adding a game twice is harmless. Raises NewerFormatError or OSError if it fails."""
        played = _line(match, unit)

        def enter(file: _File) -> None:
            if all(other.id != played.id for other in file.games):
                storage.write_atomically(self.save_of(played), saves.encode(match))
                file.games.append(played)

        complaint = stored.update(_File, self._file, FORMAT, enter)
        self._prune()
        return complaint

    def _prune(self) -> None:
        ours = [p for _, p in storage.newest_first(self._kept, "*.json") if re.match(_ID, p.stem)]
        for path in ours[KEPT_GAMES:]:
            with suppress(OSError):
                path.unlink()
        for folder in (self._file.parent, self._kept):
            storage.sweep_drafts(folder)


def totals(games: list[Played], game: str, against: str) -> Totals:
    """Practice counts for nothing, and a best score must be made without hints."""
    real = [p for p in games if (p.game, p.against) == (game, against) and not p.practice]
    unaided = [p for p in real if not (p.hinted or p.resigned)]
    best = max(unaided, key=lambda played: played.score, default=None)
    return Totals(len(real), sum(p.won for p in real), sum(p.won for p in unaided), best)


def next_level(games: list[Played], game: str) -> str | None:
    """The level to offer, if the last few real games were all won unaided against the one below."""
    run = [played for played in games if played.game == game and not played.practice]
    run = run[-RUN_OF_WINS:]
    levels = {played.against for played in run}
    if len(run) < RUN_OF_WINS or len(levels) > 1 or not all(p.won and not p.hinted for p in run):
        return None
    return dict(pairwise(LEVELS)).get(levels.pop())


def feat(games: list[Played]) -> str:
    """What the last game did that none before it had, in words for the results."""
    *earlier, last = games
    if last.practice or last.hinted or last.resigned or last.against not in LEVELS:
        return ""
    before, level = totals(earlier, last.game, last.against), last.against.title()
    if last.won and not before.unaided:
        return f"Your first win against {level}{' without help' * bool(before.won)}."
    if before.best and before.best.unit == last.unit and last.score > before.best.score:
        return f"Your best score yet against {level}. The last was {before.best.score}."
    return ""


def _line(match: Match, unit: str) -> Played:
    people, places = players(match), match.places()
    seat = min(people, key=places.__getitem__)
    bots = [sitter.player for n, sitter in enumerate(match.seats) if n not in people]
    strongest = next((level for level in reversed(LEVELS) if level in bots), "other")
    return Played(
        id=saves.digest(match)[-16:],
        game=match.game.key,
        ended=datetime.now().replace(microsecond=0),
        against=HOT_SEAT if len(people) > 1 else strongest,
        seats=len(match.seats),
        place=places[seat],
        score=match.view(seat).scores()[seat],
        unit=unit,
        practice=match.practice,
        # A seat that changed hands may have been played by a bot, which is help too.
        hinted=match.hinted or any(e.note and e.note.kind == HAND_OVER for e in match.history),
        resigned=seat in match.resigned,
    )
