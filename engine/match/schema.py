"""The fields of a save. docs/formats.md says what each holds."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from engine.content import limits

FORMAT = 1
KIND = "starboard-save"

_Count = Annotated[int, Meta(ge=0, lt=2**62)]
_Axis = Annotated[int, Meta(ge=-(10**9), le=10**9)]
_Text = Annotated[str, Meta(max_length=limits.TEXT)]
_Line = Annotated[str, Meta(max_length=4 * limits.TEXT)]


class Header(Struct):
    """All that any format, however new, is sure to have."""

    kind: str = ""
    format: int = 0


class Cell(Struct):
    q: _Axis
    r: _Axis
    tile: dict[_Text, _Text]


class Sitter(Struct):
    name: _Text
    player: _Text
    resigned: bool


class Boundary(Struct):
    position: Any
    rolls: dict[_Text, _Count]
    lines: list[_Count]


class Progress(Struct):
    round: _Count
    over: bool
    played: bool
    """A person has decided something."""


class Label(Struct, kw_only=True):
    """What can be learned of a save without replaying it."""

    kind: str
    format: int
    name: _Text | UnsetType = UNSET
    progress: Progress | UnsetType = UNSET
    game: _Text


class Save(Label, kw_only=True):
    revision: int
    seed: int
    practice: bool
    options: dict[_Text, _Text | int | bool]
    seats: list[Sitter]
    map: Annotated[list[Cell], Meta(max_length=limits.HEXES)] | None
    start: Boundary | None
    history: list[_Text]
    boundary: Boundary | None
    logs: list[list[tuple[int | None, _Line]]]
    hinted: bool | UnsetType = UNSET
    cards: dict[str, Any] | UnsetType = UNSET
