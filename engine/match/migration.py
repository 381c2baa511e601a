"""Reads save format 1, and converts it to the current format."""

from typing import Any

from msgspec import UNSET, Struct

from engine.content import files
from engine.match import schema
from engine.match.custom import has_house_numbers
from engine.match.notes import HAND_OVER, RESIGN
from engine.match.seats import HUMAN, LEVELS, default_name
from rules import find_game
from rules.core.errors import BadInputError
from rules.core.language import _

# The digests of the boards and packs that shipped with format 1. Any other is a player's own.
_SHIPPED = {
    "0438ec811e90",
    "0a54f2641e1f",
    "1c247e010807",
    "2a064ade37e3",
    "3fff02dc5197",
    "6048eb23aaaf",
    "655d7d92f75d",
    "6f588b8686a1",
    "7bd74f248f2e",
    "e34c1147652c",
    "efd651d1607c",
}


class _Seat(Struct):
    name: schema.Text
    player: schema.Text
    resigned: bool


class _Boundary(Struct):
    position: Any
    rolls: dict[schema.Text, schema.Count]
    lines: list[schema.Count]


class Format1(schema.SharedFields, kw_only=True):
    seats: list[_Seat]
    start: _Boundary | None
    boundary: _Boundary | None
    logs: list[schema.Log]


def from_format_1(old: Format1) -> schema.Save:
    fields = {name: getattr(old, name) for name in schema.SharedFields.__struct_fields__}
    fields["format"] = schema.FORMAT
    return schema.Save(
        **fields,
        seats=[
            schema.SavedSeat(
                seat.name, seat.player, seat.resigned, first_player=_first_player(old, index)
            )
            for index, seat in enumerate(old.seats)
        ],
        start=_boundary(old, old.start),
        boundary=_boundary(old, old.boundary),
        custom=_custom_parts(old),
        record_id=game_digest(old)[-16:] if old.progress and old.progress.over else UNSET,
    )


def _first_player(old: Format1, index: int) -> str:
    """Infer who sat down first. Format 1 says who took a seat over, but not who left it."""
    seat = old.seats[index]
    changes = (f"{index}! {HAND_OVER} ", f"{index}! {RESIGN}")
    change = next((entry for entry in old.history if entry.startswith(changes)), None)
    if change is None:
        return HUMAN if seat.resigned else seat.player
    successor = change.split()[-1]
    has_bots_name = seat.name == default_name(index, LEVELS[0])
    if successor == RESIGN or not (successor == HUMAN or has_bots_name):
        return HUMAN
    # The bot's level is unknown, so the records get the lowest that it can have been.
    return next(level for level in LEVELS if level != successor)


def _boundary(old: Format1, boundary: _Boundary | None) -> schema.Boundary | None:
    """Give a boundary the log lines that led to it, for a game that resumes from there."""
    if boundary is None:
        return None
    if len(old.logs) != len(boundary.lines) or not old.logs:
        raise BadInputError(_("The save is damaged: it does not have a log for each seat."))
    logs = [log[:length] for log, length in zip(old.logs, boundary.lines, strict=True)]
    return schema.Boundary(boundary.position, boundary.rolls, logs)


def _custom_parts(old: Format1) -> list[schema.Part]:
    def is_own(part: object) -> bool:
        return bool(part) and files.digest(part)[:12] not in _SHIPPED

    game = find_game(old.game)
    custom: dict[schema.Part, bool] = {
        "board": is_own(old.map),
        "cards": is_own(old.cards),
        "numbers": has_house_numbers(game, game.read_saved_options(old.options, old.revision)),
    }
    return [part for part in custom if custom[part]]


def game_digest(save: Format1 | schema.Save) -> str:
    """Hash the fields that make up a game in every format. Version 0.1 took record ids from it."""
    seats = [_Seat(seat.name, seat.player, seat.resigned) for seat in save.seats]
    start = save.start and (save.start.position, save.start.rolls)
    fields = [save.game, save.seed, save.practice, save.options, seats, save.map, start]
    return files.digest([*fields, save.history, *([] if save.cards is UNSET else [save.cards])])
