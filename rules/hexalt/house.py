"""What the rulebook leaves open: the options, and the house numbers with their defaults."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules.core.game import Number, Option, OptionValue
from rules.hexalt.board import size

ISLAND = Option(
    "island",
    "Island",
    {
        "classic": "One small island, and room to build.",
        "atoll": "A broken reef round a lagoon: every tile is a shore.",
        "volcano": "A peak stands ready. Race for it, and hold it.",
    },
)
GLORY = Option(
    "glory",
    "Glory",
    {
        "on": "Win by glory, or as the last with a marble.",
        "off": "Be the last with a marble, or end with the most.",
    },
)
OPTIONS = (ISLAND, GLORY)

NUMBERS = (
    Number("goal", 15, range(1, 100)),
    Number("bounty", 3, range(10)),
    Number("two_stack", 1, range(10)),
    Number("three_stack", 2, range(10)),
    Number("marbles", 5, range(1, 10)),
    Number("uranium", 2, range(10)),
    Number("small_supply", 50, range(200)),
    Number("large_supply", 75, range(200)),
    Number("last_round", 30, range(1, 100)),
)


@dataclass(frozen=True, slots=True)
class House:
    goal: int | None
    """The glory that wins, or None in a game without glory."""
    bounty: int
    """The glory for eliminating a rival's marble."""
    height_glory: tuple[int, ...]
    """The glory for starting a turn at each height, from the ocean up."""
    marbles: int
    uranium: int
    """The uranium that each player starts with."""
    supply: int
    last_round: int

    @classmethod
    def of(cls, options: Mapping[str, OptionValue], seats: int) -> "House":
        numbers = {number.key: int(options[number.key]) for number in NUMBERS}
        glory = options[GLORY.key] == "on"
        return cls(
            goal=numbers["goal"] if glory else None,
            bounty=numbers["bounty"] * glory,
            height_glory=(0, 0, numbers["two_stack"] * glory, numbers["three_stack"] * glory),
            marbles=numbers["marbles"],
            uranium=numbers["uranium"],
            supply=numbers[f"{size(seats)}_supply"],
            last_round=numbers["last_round"],
        )
