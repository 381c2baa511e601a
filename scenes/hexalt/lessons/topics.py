"""The headings in rules.md that the table opens the rules at."""

from enum import StrEnum


class Topic(StrEnum):
    WINNING = "Winning"
    TURN = "A turn"
    BOATS = "Boats"
    PUSHING = "Walking and pushing"
    BUILDING = "Building"
    REACTORS = "Reactors and uranium"
    DOMES = "Domes"
    EXALTING = "The exalted marble"
    LAUNCH = "The launch"
