"""The pictures in rules.md. Each is a moment of the tutorial."""

from rules.core.hexes import Hex
from scenes.core.course import Figure
from scenes.planet_hexx.lessons import tutorial as at
from scenes.planet_hexx.lessons.tutorial import TUTORIAL


def _hexes(*cells: Hex) -> list[tuple[str, Hex]]:
    return [("hex", cell) for cell in cells]


FIGURES = (
    Figure("file", TUTORIAL.until("Welcome aboard"), ["file", "checklist"], margin=6),
    Figure("rival", TUTORIAL.until("knows the drill"), [("name", 1), ("score", 1)], margin=10),
    Figure("actions", TUTORIAL.until("first of your turn’s"), ["console"], margin=4),
    Figure("hand", TUTORIAL.until("Welcome aboard"), ["hand"], margin=4),
    Figure(
        "placing",
        TUTORIAL.until("An upload costs"),
        _hexes((-3, 1), (-1, -1), (0, 2), at.HEXX),
        pressing=[("card", "Buffet Prime", 0)],
        pointing=("hex", at.BUFFET),
        margin=8,
    ),
    Figure(
        "flying",
        TUTORIAL.until("Fly up the alley"),
        _hexes(at.BUFFET, at.COMET, at.DELTA),
        margin=12,
    ),
    Figure("closed", TUTORIAL.until("see the **lock**"), _hexes(at.BUFFET), margin=8),
    Figure("clear", TUTORIAL.until("Vega knows"), _hexes(at.DELTA), margin=8),
    Figure("orange", TUTORIAL.until("Vega knows"), _hexes(at.HEXX), margin=8),
    Figure("checklist", TUTORIAL.until("three things"), ["file", "checklist"], margin=6),
    Figure(
        "event",
        TUTORIAL.until("You know you want to"),
        ["inspector"],
        pointing=("card", "Big Red Button", 0),
        margin=4,
    ),
    Figure("surprise", TUTORIAL.until("look what you drew"), ["inspector"], margin=4),
    Figure(
        "icons", TUTORIAL.until("Welcome aboard"), _hexes(at.BASE, at.DINER, at.RELAY), margin=30
    ),
)
