"""The effects that a hex can have. A pack writes each as `{ kind = "...", ... }`."""

from enum import StrEnum

from rules.core.record import Record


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


class Gain(Record):
    kind = "gain"
    data: int


class Lose(Record):
    kind = "lose"
    data: int
    who: Who = Who.YOU


class Steal(Record):
    kind = "steal"
    data: int
    who: Who = Who.RIVAL


class Discount(Record):
    kind = "discount"
    data: int


class Restock(Record):
    kind = "restock"
    cubes: int
    where: Where = Where.CHOSEN


class Siphon(Record):
    kind = "siphon"
    cubes: int
    where: Where = Where.CHOSEN


class Draw(Record):
    kind = "draw"
    hexes: int


class Discard(Record):
    kind = "discard"
    hexes: int
    who: Who = Who.YOU


class Salvage(Record):
    """Take a hex of your choice from the discards."""

    kind = "salvage"


class Copy(Record):
    """Take the event that set off this surprise from the discards."""

    kind = "copy"


class Actions(Record):
    """More actions, or fewer, for the player whose turn it is."""

    kind = "actions"
    change: int


class Boost(Record):
    """Lengthen or shorten the Move that is being made."""

    kind = "boost"
    change: int


class Fly(Record):
    """A Move with no roll, which lands, collects and triggers as any other."""

    kind = "fly"
    hexes: int
    through_barriers: bool = False


class Jump(Record):
    kind = "jump"
    to: Destination
    who: Who = Who.YOU


class Swap(Record):
    kind = "swap"
    who: Who = Who.RIVAL


class Forget(Record):
    """Reopen the planets that you landed on last."""

    kind = "forget"


class Build(Record):
    kind = "build"
    hexes: int


class Shift(Record):
    kind = "shift"
    where: Where = Where.CHOSEN


class Rotate(Record):
    kind = "rotate"


_OnData = Gain | Lose | Steal | Discount | Restock | Siphon
_OnHands = Draw | Discard | Salvage | Copy
_OnShips = Boost | Fly | Jump | Swap | Forget
Plain = _OnData | _OnHands | Actions | _OnShips | Build | Shift | Rotate
"""The effects that contain no others."""


class Gamble(Record):
    kind = "gamble"
    needs: int
    win: tuple[Plain, ...]
    lose: tuple[Plain, ...] = ()


class Choice(Record):
    kind = "choice"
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
