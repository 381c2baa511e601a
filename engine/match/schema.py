"""The fields of a save. docs/formats.md says what each holds."""

from datetime import date
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from engine.content import files, limits

FORMAT = 2
KIND = "starboard-save"

Count = Annotated[int, Meta(ge=0, lt=2**62)]
Text = Annotated[str, Meta(max_length=limits.TEXT)]
Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
ProfileId = Annotated[str, Meta(pattern=r"\A[0-9a-z]{0,16}\Z")]
Log = list[tuple[int | None, Annotated[str, Meta(max_length=4 * limits.TEXT)]]]
Part = Literal["board", "cards", "numbers"]
_Axis = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Header(Struct):
    """The fields that every format has, however new it is."""

    kind: str = ""
    format: int = 0


class Cell(Struct):
    q: _Axis
    r: _Axis
    tile: dict[Text, Text]


class SavedSeat(Struct, omit_defaults=True):
    name: Text
    player: Text
    resigned: bool
    profile: ProfileId = ""
    portrait: Text = ""
    colour: int | None = None
    first_player: Text = ""
    """Who had the seat when the history began, if it was not `player`."""
    earlier: list[tuple[Text, Count]] = []
    """Who had the seat before `start`, and for how many moves."""
    phone: bool = False


class Boundary(Struct, omit_defaults=True):
    position: Any
    rolls: dict[Text, Count]
    logs: list[Log] = []
    """Lines from a format 1 save, which no history can rebuild."""


class Progress(Struct):
    round: Count
    over: bool
    played: bool
    """Whether a person has made a choice."""


class SavedChallenge(Struct):
    id: Text
    terms: dict[str, Any]


class SharedFields(Struct, kw_only=True):
    """The fields that formats 1 and 2 have in common."""

    kind: str
    format: int
    name: Text | UnsetType = UNSET
    progress: Progress | UnsetType = UNSET
    game: Text
    revision: int
    seed: int
    practice: bool
    hinted: bool = False
    options: dict[Text, Text | int | bool]
    map: Annotated[list[Cell], Meta(max_length=limits.HEXES)] | None
    cards: dict[str, Any] | UnsetType = UNSET
    history: list[Text]


class Save(SharedFields, kw_only=True, omit_defaults=True):
    seats: list[SavedSeat]
    start: Boundary | None
    boundary: Boundary | None
    custom: list[Part]
    from_review: bool = False
    rated: bool = False
    daily: date | None = None
    challenge: SavedChallenge | None = None
    sequence: Count = 0
    record_id: Id | UnsetType = UNSET

    @property
    def deal(self) -> str:
        """An id shared by all games with these dice, however they are played."""
        # Everyone gets the same dice in a daily game, and each profile has its own attempt.
        owners = [seat.profile for seat in self.seats if self.daily]
        return files.digest([self.game, len(self.seats), self.seed, *owners])[-16:]

    @property
    def id(self) -> str:
        """The id under which the records keep this game once it is finished."""
        rolls = self.start and self.start.rolls
        return self.record_id or files.digest([self.deal, self.practice, rolls, self.history])[-16:]
