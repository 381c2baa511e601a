"""The pictures in the rules."""

from dataclasses import replace

from engine.match.script import Script
from rules.red_planet.position import ShipCard, Zone
from scenes.core.course import Figure
from scenes.red_planet.lessons.demo import DEMO
from scenes.red_planet.lessons.positions import ZONES, company, position, refill, zone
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

_TIED = Zone(resource="celerium", astronauts=[2, 0, 2], stock=1, discovery="Lost City", seen_by=[1])
_BOXED = Script(
    seats=3,
    options={"edition": "boxed"},
    position=replace(
        position(
            6,
            [company(name, []) for name in ("Grand Tour", "Full Assay", "Company Town")],
            {},
            [],
        ),
        zones={name: Zone(resource=None, astronauts=[0, 0, 0]) for name in ZONES}
        | {"Hellas": _TIED},
        docks=[
            ShipCard(zone="Hellas", seats=5, crew=[0, 1]),
            ShipCard(zone="Phobos", seats=3, crew=[2, 2]),
            ShipCard(zone=None, seats=4, crew=[]),
        ],
    ),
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
    Figure(
        "holdings",
        TUTORIAL.until("a tie splits"),
        [("name", 0), ("score", 0), ("score", 2)],
        margin=6,
    ),
    Figure("missions", _NEW_GAME, ["offer"], margin=12),
    Figure("start", _NEW_GAME, [("dock", 0), ("dock", 2), zone("Phobos")], margin=6),
    Figure("waiting", _BOXED, [("dock", 0), ("dock", 1)], margin=6),
    Figure("leftovers", _BOXED, [zone("Hellas")], margin=24),
)
