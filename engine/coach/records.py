"""The results of finished games, and saves of the newest ones."""

from collections import Counter
from contextlib import suppress
from datetime import date, datetime
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, structs

from engine import storage, stored
from engine.match import saves, snapshot
from engine.match.match import Match
from engine.match.schema import Id, Part, ProfileId, Save
from engine.match.seats import HUMAN, LEVEL_NAMES, LEVELS, YARDSTICKS
from engine.match.stints import Stint, had_help, stints
from engine.match.store import SaveStore
from rules.core.errors import BadInputError
from rules.core.language import _

FORMAT = 1
KEPT_GAMES = 200
RUN_OF_WINS = 3
HOT_SEAT = "hot-seat"
_OTHER = "other"
_Word = Annotated[str, Meta(max_length=40)]


class Entrant(Struct, kw_only=True, omit_defaults=True):
    """The result of one seat."""

    player: _Word
    """HUMAN, or the level that a bot's seat counts as."""
    profile: ProfileId = ""
    place: int
    score: int = 0
    faction: _Word = ""
    resigned: bool = False
    bot_played: bool = False


class Record(Struct, kw_only=True):
    """One finished game. In hot-seat, the result is that of the person who did best."""

    id: Id
    deal: _Word = ""
    game: _Word
    ended: Annotated[datetime, Meta(tz=False)]
    against: _Word
    """The strongest rival's level, or HOT_SEAT."""
    seats: int
    place: int
    score: int
    unit: _Word
    practice: bool = False
    hinted: bool = False
    resigned: bool = False
    bot_played: bool = False
    """Whether a bot made any of the seat's moves."""
    custom: list[Part] = []
    faction: _Word = ""
    edition: _Word = ""
    rated: bool = True
    """Whether it was started as a rated game. A game from before there were ratings counts."""
    daily: date | None = None
    profile: ProfileId = ""
    """Whose game it is if no seat has a profile. It is empty in a game from before profiles."""
    entrants: list[Entrant] = []

    def seen_by(self, entrant: Entrant) -> "Record":
        """Return the same game, with this seat's result as its own."""
        own = "place", "score", "faction", "resigned", "bot_played"
        return structs.replace(self, **{name: getattr(entrant, name) for name in own})

    @property
    def won(self) -> bool:
        return self.place == 1 and not (self.resigned or self.bot_played)

    @property
    def marked(self) -> bool:
        """Whether the game had help or custom parts, so that its score cannot be compared."""
        return self.hinted or self.bot_played or bool(self.custom)


class Totals(NamedTuple):
    played: int
    won: int
    unmarked_wins: int
    best: Record | None


class Outcome(NamedTuple):
    """The result of `Records.add`."""

    games: list[Record]
    added: bool = False
    repeat: bool = False
    """Whether it was left out because another ending of its deal is in the records."""
    warning: str | None = None


class _File(Struct):
    games: list[Record] = []


class Records:
    def __init__(self, home: Path) -> None:
        self._home, self._file, self._kept = home, home / "records.json", home / "finished"

    def read(self) -> tuple[list[Record], str | None]:
        """Return the games, oldest first, and a message if the file has errors."""
        file, warning = stored.load(_File, self._file, FORMAT)
        self._complete_old_records(file.games)
        return file.games, warning

    def ids(self) -> list[str]:
        """Return the games' ids, oldest first."""
        return [record.id for record in stored.read(_File, self._file, FORMAT).value.games]

    def save_of(self, record: Record) -> Path:
        return self._kept / f"{record.id}.json"

    def add(self, match: Match, unit: str, profile: str = "") -> Outcome:
        """Add a finished game, unless no person played it or its deal has been counted.

        Raises NewerFormatError or OSError if the records cannot be changed.
        """
        save, outcome = snapshot.Snapshot(match).save(), Outcome([])
        if (record := _record(match, save, unit)) is None:
            return outcome
        record.profile = profile
        record.hinted = had_help(save) or SaveStore(self._home).deal_had_help(save.deal)

        def add_to(file: _File) -> None:
            nonlocal outcome
            games = file.games
            self._complete_old_records(games)
            if any(other.id == record.id for other in games):
                outcome = Outcome(games)
            elif not record.practice and any(g.deal == save.deal and not g.practice for g in games):
                outcome = Outcome(games, repeat=True)
            else:
                storage.write_atomically(self.save_of(record), snapshot.encode(save))
                games.append(record)
                outcome = Outcome(games, added=True)

        _, warning = stored.update(_File, self._file, FORMAT, add_to, backed_up=True)
        for old in outcome.games[:-KEPT_GAMES]:
            with suppress(OSError):
                self.save_of(old).unlink()
        for folder in (self._home, self._kept):
            storage.sweep_drafts(folder)
        return outcome._replace(warning=warning)

    def _complete_old_records(self, games: list[Record]) -> None:
        """Fill in the fields that version 0.1 did not write, from the saves that it kept."""
        for record in games:
            if not record.deal:
                with suppress(BadInputError):
                    save = saves.read(self.save_of(record))
                    record.deal, record.custom = save.deal, save.custom


def totals(games: list[Record], game: str, against: str) -> Totals:
    """Sum up the games against one level. Practice is left out, and marked games set no best."""
    real = [r for r in games if (r.game, r.against) == (game, against) and not r.practice]
    unmarked = [r for r in real if not (r.marked or r.resigned)]
    best = max(unmarked, key=lambda record: record.score, default=None)
    return Totals(len(real), sum(r.won for r in real), sum(r.won for r in unmarked), best)


def next_level(games: list[Record], game: str) -> str | None:
    """Return the level to offer after a run of unmarked wins against the level below it."""
    run = [record for record in games if record.game == game and not record.practice]
    run = run[-RUN_OF_WINS:]
    levels = {record.against for record in run}
    if len(run) < RUN_OF_WINS or len(levels) > 1 or not all(r.won and not r.marked for r in run):
        return None
    return dict(pairwise(LEVELS)).get(levels.pop())


def milestone(games: list[Record]) -> str:
    """Describe the last game if it is a first win or a best score."""
    *earlier, last = games
    if last.practice or last.marked or last.resigned or last.against not in LEVELS:
        return ""
    before, level = totals(earlier, last.game, last.against), LEVEL_NAMES[last.against]
    if last.won and not before.unmarked_wins:
        helped = any(
            r.won and r.hinted and (r.game, r.against) == (last.game, last.against) for r in earlier
        )
        if not before.won:
            return _("Your first win against {level}.").format(level=level)
        return (
            _("Your first win against {level} without help.").format(level=level)
            if helped
            else _("Your first win against {level} in the standard game.").format(level=level)
        )
    if before.best and before.best.unit == last.unit and last.score > before.best.score:
        return _("Your best score yet against {level}. The last was {score}.").format(
            level=level, score=before.best.score
        )
    return ""


def _record(match: Match, save: Save, unit: str) -> Record | None:
    """Return the result of the people who began the game, or else of those who took over."""
    seats, places = [stints(save, seat) for seat in range(len(save.seats))], match.places()
    people = [seat for seat, held in enumerate(seats) if held[0].player == HUMAN] or [
        seat for seat, held in enumerate(seats) if HUMAN in _moves(held) or seat in match.resigned
    ]
    if not people:
        return None
    bot_played = {seat: bool(_moves(seats[seat]).keys() - {HUMAN}) for seat in people}
    seat = min(people, key=lambda seat: (bot_played[seat], places[seat]))
    won, persons = places[seat] == 1, {*people, *match.resigned}
    entrants = [
        Entrant(
            player=HUMAN if index in persons else _level(held, won=won),
            profile=save.seats[index].profile if index in persons else "",
            place=places[index],
            score=match.view(index).scores()[index],
            faction=str(match.traits(index).get("faction", "")),
            resigned=index in match.resigned,
            bot_played=bot_played.get(index, False),
        )
        for index, held in enumerate(seats)
    ]
    rivals = {entrant.player for index, entrant in enumerate(entrants) if index != seat}
    strongest = next((level for level in reversed(LEVELS) if level in rivals), _OTHER)
    return Record(
        id=save.id,
        deal=save.deal,
        game=save.game,
        ended=datetime.now().replace(microsecond=0),
        against=HOT_SEAT if HUMAN in rivals else strongest,
        seats=len(seats),
        place=places[seat],
        score=entrants[seat].score,
        unit=unit,
        practice=save.practice,
        custom=save.custom,
        edition=str(save.options.get("edition", "")),
        rated=save.rated,
        daily=save.daily,
        entrants=entrants,
    ).seen_by(entrants[seat])


def _moves(held: list[Stint]) -> Counter[str]:
    """Count the moves of each player that made any."""
    return sum((Counter({stint.player: stint.moves}) for stint in held), Counter[str]())


def _level(held: list[Stint], *, won: bool) -> str:
    """Return the player that a rival's seat counts as, so that a late switch gains nothing.

    A win is against the weakest player that moved, and a loss against the one that moved most.
    """
    moves = _moves(held) or Counter([held[0].player])
    if not won:
        return moves.most_common(1)[0][0]
    return next((p for p in (HUMAN, *YARDSTICKS, *LEVELS) if p in moves), _OTHER)
