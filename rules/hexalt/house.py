"""What the rulebook leaves open: the options, and the house numbers with their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.game import Number, OldRule, Option, OptionValue
from rules.core.language import N_
from rules.hexalt.board import size

ISLAND = Option(
    "island",
    N_("Island"),
    {
        "classic": N_("One small island, and room to build."),
        "atoll": N_("A broken reef round a lagoon: every tile is a shore."),
        "volcano": N_("A peak stands ready. Race for it, and hold it."),
        "starfish": N_("A high centre, and six narrow arms with no cover."),
        "skerries": N_("Six islets. Settle your own, or bridge to a rival’s."),
    },
    names={
        "classic": N_("Classic"),
        "atoll": N_("Atoll"),
        "volcano": N_("Volcano"),
        "starfish": N_("Starfish"),
        "skerries": N_("Skerries"),
    },
)
GLORY = Option(
    "glory",
    N_("Glory"),
    {
        "on": N_("Win by glory, or as the last with a marble."),
        "off": N_("Be the last with a marble, or end with the most."),
    },
)
OPTIONS = (ISLAND, GLORY)

NUMBERS = (
    Number("goal", 40, range(1, 100)),
    Number("bounty", 6, range(10)),
    Number("two_stack", 2, range(10)),
    Number("three_stack", 3, range(10)),
    Number("marbles", 5, range(1, 10)),
    Number("uranium", 4, range(10)),
    Number("small_supply", 50, range(200)),
    Number("large_supply", 75, range(200)),
    Number("last_round", 30, range(1, 100)),
)

_HEAD_STARTS = {2: (0, 4), 3: (0, 4, 4), 4: (0, 2, 3, 4)}
"""By the number of players, each seat's starting glory when the goal is 40."""

_LEGACY = "legacy_rules"
"""In revision 1 only the highest marble scored, a single tile gave nothing, and all began at 0."""
_OLD_VALUES = {
    _LEGACY: True,
    "goal": 15,
    "bounty": 3,
    "two_stack": 1,
    "three_stack": 2,
    "uranium": 2,
}
OLD_RULES = tuple(OldRule(key, value, until=1) for key, value in _OLD_VALUES.items())


@dataclass(frozen=True, slots=True)
class House:
    goal: int | None
    """The glory that wins, or None in a game without glory."""
    bounty: int
    """The glory for eliminating a rival's marble."""
    height_glory: tuple[int, ...]
    """The glory for a marble that starts a turn at each height, from the ocean up."""
    scorers: int
    """How many of a player's marbles score that, counting from the highest."""
    head_starts: tuple[int, ...]
    """Each seat's starting glory, which makes up for moving later."""
    marbles: int
    uranium: int
    """The uranium that each player starts with."""
    supply: int
    last_round: int

    @classmethod
    def of(cls, options: Mapping[str, OptionValue], seats: int) -> "House":
        numbers = {number.key: int(options[number.key]) for number in NUMBERS}
        glory = options[GLORY.key] == "on"
        legacy = _LEGACY in options
        heights = 0, int(not legacy), numbers["two_stack"], numbers["three_stack"]
        goal = numbers["goal"] if glory and not legacy else 0
        return cls(
            goal=numbers["goal"] if glory else None,
            bounty=numbers["bounty"] * glory,
            height_glory=tuple(each * glory for each in heights),
            scorers=1 if legacy else numbers["marbles"],
            head_starts=tuple(start * goal // 40 for start in _HEAD_STARTS[seats]),
            marbles=numbers["marbles"],
            uranium=numbers["uranium"],
            supply=numbers[f"{size(seats)}_supply"],
            last_round=numbers["last_round"],
        )
