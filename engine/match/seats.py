"""Who sits at the table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from unicodedata import normalize

from rules.core.errors import BadInputError, listed
from rules.core.game import Game
from rules.core.text import is_printable

HUMAN = "human"
LEVELS = ("easy", "normal", "hard", "expert")
YARDSTICKS = ("random", "ismcts", "linear")
PLAYERS = (HUMAN, *LEVELS, *YARDSTICKS)

LONGEST_NAME = 20
_STARS = ("Altair", "Vega", "Rigel", "Mira", "Deneb", "Spica")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str
    """HUMAN, or the level of the bot that plays the seat."""
    phone: bool = field(default=False, kw_only=True)
    """Whether a person in this seat holds their cards on a phone."""
    profile: str = field(default="", kw_only=True)
    """The id of the profile whose game this is. It stays if a bot takes the seat over."""

    @property
    def is_person(self) -> bool:
        return self.player == HUMAN


def default_name(index: int, player: str) -> str:
    return f"Player {index + 1}" if player == HUMAN else _STARS[index % len(_STARS)]


def tidy_name(name: str, longest: int = LONGEST_NAME) -> str:
    """A name as it can be shown on one line. It is otherwise left as typed."""
    shown = "".join(c for c in name if is_printable(c) or c.isspace())
    return " ".join(normalize("NFC", shown).split())[:longest].rstrip()


def check_player(player: str) -> str:
    if player not in PLAYERS:
        raise BadInputError(f"A seat is {listed(PLAYERS)}, not {player!r}.")
    return player


def solo_players(game: Game) -> list[str]:
    """One person against as few bots as the game needs without special rules."""
    return [HUMAN] + ["normal"] * (game.default_seats - 1)


def seat_players(players: Sequence[str]) -> list[Seat]:
    return [Seat(default_name(i, check_player(player)), player) for i, player in enumerate(players)]
