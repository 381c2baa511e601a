"""The save format: one JSON file that needs no other. docs/formats.md describes it."""

from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import UNSET, Raw

from engine.content import files, limits, typed
from engine.content.packs import read_pack
from engine.content.setups import abridged, completed
from engine.content.shipped import mark, mark_map
from engine.match import snapshot
from engine.match.challenge import Challenge, read_terms
from engine.match.custom import PARTS
from engine.match.match import Checkpoint, Match
from engine.match.migration import Format1, from_format_1, game_digest
from engine.match.notes import RESIGN, StoredLine
from engine.match.schema import FORMAT, KIND, Boundary, Header, Save
from engine.match.seats import HUMAN, Seat, check_player, default_name, tidy_name
from engine.match.stints import had_help, stints
from rules import find_game
from rules.core.errors import BadInputError, require
from rules.core.events import NOBODY
from rules.core.game import Game, OptionValue, Setup
from rules.core.hexmap import HexMap
from rules.core.language import _

LONGEST_NAME = 40


class Opened(NamedTuple):
    match: Match
    from_position: bool
    """Whether the rules no longer accept its history, so it resumes from its last turn boundary."""


def encode(match: Match, name: str | None = None) -> bytes:
    """Return a match as a save file. `name` replaces the name that it was saved under."""
    return snapshot.encode(snapshot.Snapshot(match, name).save())


def digest(match: Match) -> str:
    """Return a hash of the game itself. A save's name and format do not affect it."""
    game, save = match.game, snapshot.Snapshot(match).save()
    # Whatever a migration adds is left out, since it must not change the digest.
    implied = {(option.key, option.default) for option in game.options if option.added}
    save.options = dict(game.chosen_options(save.options).items() - implied)
    if game.packs:
        save.cards = typed.plain(abridged(game.packs, match.setup.options, match.setup.cards))
    return game_digest(save)


def load(path: Path) -> Opened:
    """Open a save and replay its history. The file is never changed."""
    with files.naming(path):
        return decode(files.read_bytes(path))


def read(path: Path) -> Save:
    """Return a save's fields in the current format, without replaying its history."""
    return _parse(files.read_bytes(path))


def decode(data: bytes) -> Opened:
    save = _parse(data)
    try:
        return _replay(save)
    except (msgspec.ValidationError, RecursionError) as error:
        raise _damaged(error) from error


def amended(data: bytes, **fields: object) -> bytes:
    """Return the same save with these fields set, and all the others as they were."""
    text = _read_header(data)[0]
    return msgspec.json.encode(msgspec.json.decode(text, type=dict[str, Raw]) | fields) + b"\n"


def _read_header(data: bytes) -> tuple[bytes, int]:
    """Check that this is a save that can be read. Return it as UTF-8, with its format number."""
    not_a_save = files.WrongKindError(_("It is not a Starboard save."))
    if KIND not in files.as_text(data, errors="replace"):
        raise not_a_save
    data = files.as_text(data).encode()
    try:
        header = msgspec.json.decode(data, type=Header)
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(error) from error
    if header.kind != KIND:
        raise not_a_save
    if header.format > FORMAT:
        raise files.NewerFormatError.of("save", header.format, FORMAT)
    if header.format < 1:
        raise BadInputError(_("The save is damaged: it has no format number."))
    if _count_values(data) > limits.SAVE_VALUES:
        raise BadInputError(
            _("It holds over {save_values:,} values.").format(save_values=limits.SAVE_VALUES)
        )
    return data, header.format


def _parse(data: bytes) -> Save:
    data, number = _read_header(data)
    try:
        save: Save | Format1 = msgspec.json.decode(data, type=Format1 if number == 1 else Save)
        if (steps := len(save.history)) > limits.HISTORY:
            raise BadInputError(
                _("Its history has {steps:,} steps; the most is {history:,}.").format(
                    steps=steps, history=limits.HISTORY
                )
            )
        positions = [b and (b.position, b.rolls) for b in (save.start, save.boundary)]
        _check_count("position", positions, limits.POSITION_VALUES)
        _check_count(_("card pack"), save.cards or None, limits.PACK_VALUES)
        return from_format_1(save) if isinstance(save, Format1) else save
    except (msgspec.DecodeError, RecursionError) as error:
        raise _damaged(error) from error


def _count_values(data: bytes) -> int:
    """Return an upper bound on the number of values in some JSON, without parsing it."""
    return sum(data.count(mark) for mark in b",:[{")


def _check_count(part: str, value: object, most: int) -> None:
    if _count_values(msgspec.json.encode(value)) > most:
        raise BadInputError(
            _("Its {part} holds over {most:,} values.").format(part=part, most=most)
        )


def _damaged(error: Exception) -> BadInputError:
    cause = _("it is nested too deeply") if isinstance(error, RecursionError) else error
    return BadInputError(_("The save is damaged: {cause}.").format(cause=cause))


def _replay(save: Save) -> Opened:
    game = find_game(save.game)
    setup = _setup(save, game)
    seats = [
        Seat(
            tidy_name(seat.name) or default_name(index, seat.player),
            check_player(seat.player),
            phone=seat.phone,
            profile=seat.profile,
            portrait=seat.portrait,
            colour=seat.colour,
        )
        for index, seat in enumerate(save.seats)
    ]

    def resume(start: Checkpoint | None, history: list[str]) -> Match:
        match = Match(
            game, setup, seats, save.seed, practice=save.practice, start=start, recorded=history
        )
        match.hinted, match.from_review = save.hinted, save.from_review
        match.rated, match.daily = save.rated, save.daily
        match.challenge = _challenge(save, game)
        match.first_players = [check_player(s.first_player or s.player) for s in save.seats]
        match.earlier_stints = [seat.earlier for seat in save.seats]
        match.standard_parts = frozenset(PARTS).difference(save.custom)
        match.record_id = save.record_id or ""
        match.name = tidy_name(save.name or "", LONGEST_NAME)
        match.resigned = {index for index, seat in enumerate(save.seats) if seat.resigned}
        noted = {e.actor for e in match.history if e.note and e.note.kind == RESIGN}
        if not noted <= match.resigned or match.resigned.intersection(match.people):
            raise BadInputError(_("Its seats and its history disagree on who has resigned."))
        return match

    start, boundary = _checkpoint(save, save.start, game), _checkpoint(save, save.boundary, game)
    try:
        match = resume(start, save.history)
        reached = match.checkpoint()
        if boundary and (reached is None or reached.position != boundary.position):
            raise BadInputError(_("Its history does not lead to its position."))
    except BadInputError as error:
        if save.revision == game.revision:
            raise BadInputError(_("The save is damaged. {error}").format(error=error)) from error
        match = resume(boundary, [])
        if boundary or had_help(save):
            match.earlier_stints = [[*stints(save, seat)] for seat in range(len(seats))]
        match.first_players = [HUMAN if seat.resigned else seat.player for seat in save.seats]
        return Opened(match, from_position=True)
    return Opened(match, from_position=False)


def _setup(save: Save, game: Game) -> Setup:
    if (save.map is None) != (game.maps is None):
        raise BadInputError(_("The save is damaged: its map is missing, or its game takes none."))
    hexmap = None if save.map is None else HexMap.of({(c.q, c.r): c.tile for c in save.map})
    if hexmap and save.map and len(hexmap.cells) < len(save.map):
        raise BadInputError(_("The save is damaged: its map lists a hex twice."))
    options = game.read_saved_options(save.options, save.revision)
    seats = game.check_seats(len(save.seats))
    if hexmap and "board" not in save.custom:
        hexmap = mark_map(hexmap)
    setup = Setup(seats, options, hexmap, _cards(save, game, options))
    try:
        game.start(setup)
    except BadInputError as error:
        raise BadInputError(
            _("The save's map is damaged. {error}").format(error=error)
            if game.packs is None
            else _("The save's map or card pack is damaged. {error}").format(error=error)
        ) from error
    return setup


def _cards(save: Save, game: Game, options: dict[str, OptionValue]) -> object:
    if (save.cards is UNSET) != (game.packs is None):
        raise BadInputError(
            _("The save is damaged: its card pack is missing, or its game takes none.")
        )
    if game.packs is None:
        return None
    try:
        # A pack that shipped with any version is translated, as far as its text is still known.
        data = save.cards if "cards" in save.custom else mark(save.cards)
        return completed(game.packs, options, read_pack(game.packs, data))
    except BadInputError as error:
        raise BadInputError(
            _("The save's card pack is damaged. {error}").format(error=error)
        ) from error


def _challenge(save: Save, game: Game) -> Challenge | None:
    if save.challenge is None:
        return None
    terms = read_terms(game, save.challenge.terms)
    require(len(terms.rivals) + 1 == len(save.seats), "challenge", _("its rivals do not match"))
    return Challenge(save.challenge.id, terms)


def _checkpoint(save: Save, boundary: Boundary | None, game: Game) -> Checkpoint | None:
    if boundary is None:
        return None
    listeners = [*range(len(save.seats)), NOBODY]
    if len(boundary.logs) not in (0, len(listeners)):
        raise BadInputError(_("The save is damaged: it does not have a log for each seat."))
    logs = {
        listener: [
            StoredLine(seat if seat in listeners and seat is not None else NOBODY, text)
            for seat, text in log
        ]
        for listener, log in zip(listeners, boundary.logs, strict=False)
    }
    return Checkpoint(msgspec.convert(boundary.position, game.position), boundary.rolls, logs)
