"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import TypeVar
from unicodedata import normalize

from engine.rivals.cast import COLOUR_COUNT, PORTRAITS, Rival, rivals
from rules.core.errors import BadInputError, listed
from rules.core.game import Game
from rules.core.habits import Style
from rules.core.language import N_
from rules.core.text import is_printable

T = TypeVar("T")

HUMAN = "human"
LEVELS = ("easy", "normal", "hard", "expert")
YARDSTICKS = ("random", "ismcts", "linear")
PLAYERS = (HUMAN, *LEVELS, *YARDSTICKS)

LEVEL_NAMES: dict[str, str] = {
    "easy": N_("Easy"),
    "normal": N_("Normal"),
    "hard": N_("Hard"),
    "expert": N_("Expert"),
}

LONGEST_NAME = 20
_PLAYER = N_("Player {number}")
_DEFAULT_NAMES: dict[str, str] = {
    name: name for name in (_PLAYER.fill(number=n) for n in range(1, 10))
}
"""A person who has given no name is saved in English, and shown in the reader's language."""


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str
    """HUMAN, or the level of the bot that plays the seat."""
    phone: bool = field(default=False, kw_only=True)
    """Whether a person in this seat holds their cards on a phone."""
    profile: str = field(default="", kw_only=True)
    """The id of the profile whose game this is. It stays if a bot takes the seat over."""
    portrait: str = field(default="", kw_only=True)
    """The key of a rival or of a person's portrait. Any other value means that none was chosen."""
    colour: int | None = field(default=None, kw_only=True)
    """The colour that its player would like, as an index into the palette."""

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN

    @property
    def rival(self) -> Rival | None:
        """The rival who plays the seat. It is None for a person and for a plain bot."""
        return rivals().get(self.portrait) if self.portrait and self.player in LEVELS else None

    @property
    def style(self) -> Style | None:
        return self.rival.style if self.rival else None


def default_name(index: int, player: str) -> str:
    return (
        _PLAYER.fill(number=index + 1) if player == HUMAN else list(rivals().values())[index].name
    )


def tidy_name(name: str, longest: int = LONGEST_NAME) -> str:
    """A name as it can be shown on one line. It is otherwise left as typed."""
    shown = "".join(c for c in name if is_printable(c) or c.isspace())
    tidied = " ".join(normalize("NFC", shown).split())[:longest].rstrip()
    return _DEFAULT_NAMES.get(tidied, tidied)


def check_player(player: str) -> str:
    if player not in PLAYERS:
        raise BadInputError(f"A seat is {listed(PLAYERS)}, not {player!r}.")
    return player


def solo_players(game: Game) -> list[str]:
    """One person against as few bots as the game needs without special rules."""
    return [HUMAN] + ["normal"] * (game.default_seats - 1)


def seat_players(players: Sequence[str]) -> list[Seat]:
    return [Seat(default_name(i, check_player(player)), player) for i, player in enumerate(players)]


def rival_seat(key: str, level: str) -> Seat:
    return Seat(rivals()[key].name, level, portrait=key)


def with_rivals(seats: Sequence[Seat], rng: Random | None = None) -> list[Seat]:
    """Replace each plain bot with a rival of the same level who is not at the table yet.

    `rng` draws the rivals. Without it, a bot becomes the rival whose name it has, if it can.
    A bot with a name of its own keeps it.
    """
    plain = [n for n, seat in enumerate(seats) if seat.player in LEVELS and not seat.rival]
    others = [seat for n, seat in enumerate(seats) if n not in plain]
    taken = {seat.name for seat in others} | {seat.portrait for seat in others}
    free = [key for key, rival in rivals().items() if not {key, rival.name} & taken]
    wishes = [None if rng else _rival_called(seats[n].name) for n in plain]
    keys = _share_out(wishes, rng.sample(free, len(free)) if rng else free)
    seated = list(seats)
    for n, key in zip(plain, keys, strict=True):
        name = rivals()[key].name if _rival_called(seats[n].name) else seats[n].name
        seated[n] = replace(seats[n], name=name, portrait=key)
    return seated


def portraits_of(seats: Sequence[Seat]) -> list[str]:
    """Return each seat's portrait. A plain bot borrows that of the rival whose name it has."""
    chosen = [
        seat.portrait
        if seat.portrait in PORTRAITS or seat.portrait in rivals()
        else (not seat.is_person and _rival_called(seat.name)) or None
        for seat in seats
    ]
    spares = _share_out(chosen, PORTRAITS)
    return [key or spare for key, spare in zip(chosen, spares, strict=True)]


def colours_of(seats: Sequence[Seat]) -> list[int]:
    """Return a different colour for each seat, and then the unused ones, for neutral pieces."""
    wishes = [seat.colour for seat in seats] + [None] * (COLOUR_COUNT - len(seats))
    return _share_out(wishes, range(COLOUR_COUNT))


def _rival_called(name: str) -> str | None:
    return next((key for key, rival in rivals().items() if rival.name == name), None)


def _share_out(wishes: Sequence[T | None], stock: Sequence[T]) -> list[T]:
    """Give each wisher a different item of the stock. The first to wish for an item gets it.

    Each of the others gets the item at its own index if that is free, or else the first free one.
    """
    given: dict[int, T] = {}
    for offers in (wishes, stock, *([item] * len(wishes) for item in stock)):
        for index, item in enumerate(offers[: len(wishes)]):
            if item is not None and item in stock and item not in given.values():
                given.setdefault(index, item)
    return [given[index] for index in range(len(wishes))]
