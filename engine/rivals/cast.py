"""The rivals, as rivals.toml describes them, and the portraits that people can choose."""

import tomllib
from enum import StrEnum
from functools import cache
from pathlib import Path

import msgspec

from rules.core.habits import Habit

PORTRAITS = ("pilot", "captain", "engineer", "navigator", "botanist", "cadet", "admiral", "medic")
"""The portraits for people. A rival's portrait has the rival's key."""
COLOUR_COUNT = 6


class Mood(StrEnum):
    """Every portrait is drawn in each of these."""

    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    DISMAYED = "dismayed"
    WINNING = "winning"
    LOSING = "losing"


class Occasion(StrEnum):
    """What a rival can remark on. The comments at the top of rivals.toml explain each."""

    START = "start"
    STYLE = "style"
    HURT = "hurt"
    SCORED = "scored"
    AHEAD = "ahead"
    OVERTAKEN = "overtaken"
    WON = "won"
    LOST = "lost"


class Rival(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    title: str
    about: str
    style: dict[Habit, float]
    remarks: dict[Occasion, list[str]]


@cache
def rivals() -> dict[str, Rival]:
    """Return the rivals by key, in the order in which they take their seats."""
    text = Path(__file__).with_name("rivals.toml").read_text(encoding="utf-8")
    return msgspec.convert(tomllib.loads(text), dict[str, Rival])
