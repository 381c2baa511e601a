"""The effects that a hex can have. A pack writes each as `{ kind = "...", ... }`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar


class Who(StrEnum):
    YOU = "you"
    RIVAL = "rival"
    """One rival, whom you choose."""
    RIVALS = "rivals"
    THEM = "them"
    """The rival who set off a surprise, or who faces a choice."""


class Where(StrEnum):
    HERE = "here"
    """The hex whose ability this is, or the hex where a surprise was set off."""
    CHOSEN = "chosen"
    EMPTY = "empty"
    """Every planet that has no cubes."""


class Destination(StrEnum):
    BASE = "base"
    HERE = "here"
    SPACE = "space"
    TWIN = "twin"
    """Another hex of the same design."""


@dataclass(frozen=True, slots=True)
class Gain:
    kind: ClassVar[str] = "gain"
    data: int


@dataclass(frozen=True, slots=True)
class Lose:
    kind: ClassVar[str] = "lose"
    data: int
    who: Who = Who.YOU


@dataclass(frozen=True, slots=True)
class Steal:
    kind: ClassVar[str] = "steal"
    data: int
    who: Who = Who.RIVAL


@dataclass(frozen=True, slots=True)
class Discount:
    kind: ClassVar[str] = "discount"
    data: int


@dataclass(frozen=True, slots=True)
class Restock:
    kind: ClassVar[str] = "restock"
    cubes: int
    where: Where = Where.CHOSEN


@dataclass(frozen=True, slots=True)
class Siphon:
    kind: ClassVar[str] = "siphon"
    cubes: int
    where: Where = Where.CHOSEN


@dataclass(frozen=True, slots=True)
class Draw:
    kind: ClassVar[str] = "draw"
    hexes: int


@dataclass(frozen=True, slots=True)
class Discard:
    kind: ClassVar[str] = "discard"
    hexes: int
    who: Who = Who.YOU


@dataclass(frozen=True, slots=True)
class Salvage:
    """Take a hex of your choice from the discards."""

    kind: ClassVar[str] = "salvage"


@dataclass(frozen=True, slots=True)
class Copy:
    """Take the event that set off this surprise from the discards."""

    kind: ClassVar[str] = "copy"


@dataclass(frozen=True, slots=True)
class Actions:
    """More actions, or fewer, for the player whose turn it is."""

    kind: ClassVar[str] = "actions"
    change: int


@dataclass(frozen=True, slots=True)
class Boost:
    """Lengthen or shorten the Move that is being made."""

    kind: ClassVar[str] = "boost"
    change: int


@dataclass(frozen=True, slots=True)
class Fly:
    """A Move with no roll, which lands, collects and triggers as any other."""

    kind: ClassVar[str] = "fly"
    hexes: int
    through_barriers: bool = False


@dataclass(frozen=True, slots=True)
class Jump:
    kind: ClassVar[str] = "jump"
    to: Destination
    who: Who = Who.YOU


@dataclass(frozen=True, slots=True)
class Swap:
    kind: ClassVar[str] = "swap"
    who: Who = Who.RIVAL


@dataclass(frozen=True, slots=True)
class Forget:
    """Reopen the planets that you landed on last."""

    kind: ClassVar[str] = "forget"


@dataclass(frozen=True, slots=True)
class Build:
    kind: ClassVar[str] = "build"
    hexes: int


@dataclass(frozen=True, slots=True)
class Shift:
    kind: ClassVar[str] = "shift"
    where: Where = Where.CHOSEN


@dataclass(frozen=True, slots=True)
class Rotate:
    kind: ClassVar[str] = "rotate"


_OnData = Gain | Lose | Steal | Discount | Restock | Siphon
_OnHands = Draw | Discard | Salvage | Copy
_OnShips = Boost | Fly | Jump | Swap | Forget
Plain = _OnData | _OnHands | Actions | _OnShips | Build | Shift | Rotate
"""The effects that contain no others."""


@dataclass(frozen=True, slots=True)
class Gamble:
    kind: ClassVar[str] = "gamble"
    needs: int
    win: tuple[Plain, ...]
    lose: tuple[Plain, ...] = ()


@dataclass(frozen=True, slots=True)
class Choice:
    kind: ClassVar[str] = "choice"
    first: tuple[Plain, ...]
    second: tuple[Plain, ...]
    who: Who = Who.YOU
    """Who chooses. Either way, "you" is still the player whose hex this is."""


Effect = Plain | Gamble | Choice
Targeted = Lose | Steal | Discard | Jump | Swap | Choice
"""The effects that have a `who` field."""


def total_boost(effects: list[Effect]) -> int:
    return sum(effect.change for effect in effects if isinstance(effect, Boost))


def grants_actions(effect: Effect) -> bool:
    return isinstance(effect, Actions) and effect.change > 0
