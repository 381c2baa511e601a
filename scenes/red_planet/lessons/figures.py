"""The pictures in the rules."""

from engine.match.script import Script
from scenes.core.course import Figure
from scenes.red_planet.lessons.demo import DEMO
from scenes.red_planet.lessons.positions import ZONES, refill, zone
from scenes.red_planet.lessons.tutorial import TUTORIAL

_MARS = [zone(name) for name in ZONES[:-1]]
_DEAL = "Grand Tour, Lord of Phobos, Heart of Mars, Full Assay, Company Town, Empire Builder"
_NEW_GAME = Script(
    seats=3,
    before=[
        *refill("3, Ausonia", "2, Valles Marineris", "4, Phobos"),
        *(f"chance: astronaut {seat}" for seat in (1, 0, 2)),
        *(f"chance: draw {mission}" for mission in _DEAL.split(", ")),
    ],
)

FIGURES = (
    Figure("mars", TUTORIAL.until("a tie splits"), _MARS, margin=22),
    Figure("countdown", TUTORIAL.until("Your 3 is called"), ["characters"], margin=16),
    Figure("hand", TUTORIAL.until("low numbers"), ["characters"], margin=10),
    Figure("launchpad", DEMO.until("Three rivals aboard"), [("dock", 0), ("dock", 3)], margin=6),
    Figure("lift-off", TUTORIAL.until("full ship"), [("dock", 0), zone("Syrtis Major")], margin=6),
    Figure("tally", TUTORIAL.until("Rigel has put"), [zone("Hellas")], margin=24),
    Figure("step", TUTORIAL.until("secret mission"), _MARS, [zone("Ausonia")], margin=22),
    Figure("memorial", DEMO.until("Splendid"), ["memorial"], margin=24),
    Figure("goals", TUTORIAL.until("4 of 5"), ["mission", "monopoly"], margin=10),
    Figure("holdings", TUTORIAL.until("a tie splits"), [("name", 0), ("spent", 2)], margin=14),
    Figure("missions", _NEW_GAME, ["offer"], margin=12),
    Figure("start", _NEW_GAME, [("dock", 0), ("dock", 2), zone("Phobos")], margin=6),
)
