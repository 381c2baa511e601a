"""The save format: one JSON file that needs no other. docs/formats.md describes it."""

from pathlib import Path
from typing import Annotated, Any, NamedTuple
from weakref import WeakKeyDictionary

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from engine.content import files, typed
from engine.content.packs import read_pack
from engine.match.journal import Line
from engine.match.match import Checkpoint, Match
from engine.match.notes import RESIGN
from engine.match.seats import Seat, check_player, default_name, tidy_name
from rules import find_game
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from rules.core.game import Game, OptionValue, Setup
from rules.core.hexmap import HexMap

FORMAT = 1
KIND = "starboard-save"

_Count = Annotated[int, Meta(ge=0)]


class _Header(Struct):
    kind: str = ""
    format: int = 0


class _Cell(Struct):
    q: int
    r: int
    tile: dict[str, str]


class _Seat(Struct):
    name: str
    player: str
    resigned: bool


class _Boundary(Struct):
    position: Any
    rolls: dict[str, _Count]
    lines: list[_Count]


class _Save(Struct):
    kind: str
    format: int
    game: str
    revision: int
    seed: int
    practice: bool
    options: dict[str, OptionValue]
    seats: list[_Seat]
    map: list[_Cell] | None
    start: _Boundary | None
    history: list[str]
    boundary: _Boundary | None
    logs: list[list[tuple[int | None, str]]]
    cards: dict[str, Any] | UnsetType = UNSET


class Opened(NamedTuple):
    match: Match
    from_position: bool
    """The rules have changed under its history, so it resumes from its last turn boundary."""


def encode(match: Match) -> bytes:
    return msgspec.json.encode(_write(match)) + b"\n"


def digest(match: Match) -> str:
    """A hash of the game itself. How its logs are worded makes no difference."""
    save = _write(match)
    start = save.start and (save.start.position, save.start.rolls)
    return files.digest(
        [
            save.game,
            save.seed,
            save.practice,
            save.options,
            save.seats,
            save.map,
            start,
            save.history,
            *([] if save.cards is UNSET else [save.cards]),
        ]
    )


def load(path: Path) -> Opened:
    """Open a save. The file is only ever read."""
    try:
        return decode(files.read_bytes(path))
    except BadInputError as error:
        raise files.about(path, error) from error


def decode(data: bytes) -> Opened:
    foreign = files.WrongKindError("It is not a Starboard save.")
    if KIND.encode() not in data.replace(b"\0", b""):  # UTF-16 pads each letter with a zero
        raise foreign
    try:
        text = files.as_text(data)
        header = msgspec.json.decode(text, type=_Header)
        if header.kind != KIND:
            raise foreign
        if header.format > FORMAT:
            raise BadInputError(
                f"It is in save format {header.format}, and this version of Starboard reads "
                f"format {FORMAT}. Open it with a newer version."
            )
        if header.format < 1:
            raise BadInputError("The save is damaged: it has no format number.")
        return _read(msgspec.json.decode(text, type=_Save))
    except (msgspec.DecodeError, RecursionError) as error:
        raise BadInputError(f"The save is damaged: {error}.") from error


def _write(match: Match) -> _Save:
    hexmap = match.setup.map
    return _Save(
        kind=KIND,
        format=FORMAT,
        game=match.game.key,
        revision=match.game.revision,
        seed=match.seed,
        practice=match.practice,
        options=dict(match.setup.options),
        seats=[_Seat(s.name, s.player, i in match.resigned) for i, s in enumerate(match.seats)],
        map=None if hexmap is None else [_Cell(q, r, dict(tile)) for (q, r), tile in hexmap.cells],
        start=_boundary(match.start),
        history=[str(entry) for entry in match.history],
        boundary=_boundary(match.checkpoint()),
        logs=[
            [(None if seat == NOBODY else seat, text) for seat, text in log]
            for log in match.journal.logs.values()
        ],
        cards=UNSET if match.setup.cards is None else _plain_cards(match),
    )


_PLAIN_CARDS: WeakKeyDictionary[Match, Any] = WeakKeyDictionary()


def _plain_cards(match: Match) -> Any:
    """A match is saved at every move, and a large pack takes most of a frame to convert."""
    if match not in _PLAIN_CARDS:
        _PLAIN_CARDS[match] = typed.plain(match.setup.cards)
    return _PLAIN_CARDS[match]


def _boundary(checkpoint: Checkpoint | None) -> _Boundary | None:
    if checkpoint is None:
        return None
    lines = [len(log) for log in checkpoint.logs.values()]
    return _Boundary(checkpoint.position, dict(checkpoint.rolls), lines)


def _read(save: _Save) -> Opened:
    game = find_game(save.game)
    setup = _setup(save, game)
    seats = [
        Seat(tidy_name(seat.name) or default_name(index, seat.player), check_player(seat.player))
        for index, seat in enumerate(save.seats)
    ]

    def resume(start: Checkpoint | None, history: list[str]) -> Match:
        match = Match(
            game, setup, seats, save.seed, practice=save.practice, start=start, recorded=history
        )
        match.resigned = {index for index, seat in enumerate(save.seats) if seat.resigned}
        noted = {e.actor for e in match.history if e.note and e.note.kind == RESIGN}
        if not noted <= match.resigned or match.resigned.intersection(match.people):
            raise BadInputError("Its seats and its history disagree on who has resigned.")
        return match

    start, boundary = _checkpoint(save, save.start, game), _checkpoint(save, save.boundary, game)
    try:
        match = resume(start, save.history)
        reached = match.checkpoint()
        if boundary and (reached is None or reached.position != boundary.position):
            raise BadInputError("Its history does not lead to its position.")
    except BadInputError as error:
        if save.revision == game.revision:
            raise BadInputError(f"The save is damaged. {error}") from error
        return Opened(resume(boundary, []), from_position=True)
    return Opened(match, from_position=False)


def _setup(save: _Save, game: Game) -> Setup:
    if (save.map is None) != (game.maps is None):
        raise BadInputError("The save is damaged: its map is missing or out of place.")
    hexmap = None if save.map is None else HexMap.of({(c.q, c.r): c.tile for c in save.map})
    if hexmap and save.map and len(hexmap.cells) < len(save.map):
        raise BadInputError("The save is damaged: its map lists a hex twice.")
    seats, options = game.check_seats(len(save.seats)), game.read_options(save.options)
    setup = Setup(seats, options, hexmap, _cards(save, game))
    try:
        game.start(setup)
    except BadInputError as error:
        parts = "map" if game.packs is None else "map or card pack"
        raise BadInputError(f"The save's {parts} is damaged. {error}") from error
    return setup


def _cards(save: _Save, game: Game) -> object:
    if (save.cards is UNSET) != (game.packs is None):
        raise BadInputError("The save is damaged: its card pack is missing or out of place.")
    try:
        return read_pack(game.packs, save.cards) if game.packs else None
    except BadInputError as error:
        raise BadInputError(f"The save's card pack is damaged. {error}") from error


def _checkpoint(save: _Save, boundary: _Boundary | None, game: Game) -> Checkpoint | None:
    if boundary is None:
        return None
    listeners = [*range(len(save.seats)), NOBODY]
    if not len(listeners) == len(save.logs) == len(boundary.lines):
        raise BadInputError("The save is damaged: it does not have a log for each seat.")
    logs = {
        listener: [
            Line(seat if seat in listeners and seat is not None else NOBODY, text)
            for seat, text in log[:length]
        ]
        for listener, log, length in zip(listeners, save.logs, boundary.lines, strict=True)
    }
    return Checkpoint(msgspec.convert(boundary.position, game.position), boundary.rolls, logs)
