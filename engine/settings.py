"""The player's settings, and the file that keeps them."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from engine import stored
from engine.match.seats import HUMAN, LEVELS, LONGEST_NAME
from rules.core.errors import listed

FORMAT = 1
_FILE = "settings.json"
Speed = Literal["step", "slow", "normal", "fast", "instant"]
_Volume = Annotated[int, Meta(ge=0, le=100)]


class SeatConfig(Struct, omit_defaults=True):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    player: str
    portrait: str = ""
    colour: int | None = None

    def __post_init__(self) -> None:
        self.player = self.player.strip().casefold()
        if self.player not in (choices := (HUMAN, *LEVELS)):
            raise ValueError(f"a player is {listed(choices)}, not {self.player!r}")


class Settings(Struct, kw_only=True):
    retired: ClassVar = ("always_ask",)

    language: str = ""
    """A language's code. If it is empty or unknown, the system's language is used."""
    speed: Speed = "normal"
    reduced_motion: bool = False
    text_percent: Annotated[int, Meta(ge=100, le=150)] = 100
    effects_volume: _Volume = 75
    music_volume: _Volume = 50
    full_screen: bool = False
    confirm_waste: bool = True
    confirm_moves: bool = False
    """Ask before every move that Undo might not take back."""
    introduced: list[str] = []
    """The games whose tutorial has been offered."""
    learned: list[str] = []
    """The games whose tutorial has been finished."""
    remarks: bool = True
    """Whether rivals make remarks."""
    tips: bool = True
    tips_seen: list[str] = []
    lineup: list[SeatConfig] = []
    """The seats of the last game that was set up."""
    editions: dict[str, str] = {}
    """For each game that has editions, the one last chosen."""


def load(folder: Path) -> tuple[Settings, str | None]:
    """Return the settings, and a message for the player if the file has errors."""
    return stored.load(Settings, folder / _FILE, FORMAT)


def store(settings: Settings, folder: Path) -> None:
    stored.store(settings, folder / _FILE, FORMAT)


def updater(folder: Path) -> stored.Updater[Settings]:
    """Return an updater, which changes single settings and keeps the rest of the file."""
    return stored.Updater(Settings, folder / _FILE, FORMAT)
