"""The pictures in the rules. Most are moments of the tutorial."""

from rules.helios.actions import RECON
from rules.helios.cards import Card
from rules.helios.levels import Track
from scenes.core.course import Figure
from scenes.helios.choices import RUSE
from scenes.helios.lessons.demo import DEMO
from scenes.helios.lessons.positions import YOU, held, hexes, stacked
from scenes.helios.lessons.tutorial import TUTORIAL

_PLANNING = TUTORIAL.until("Terraform shows")
_RUNNING = TUTORIAL.until("Spring the trap")
_SECTORS = [("sector", name) for name in ("Carina", "Lyra", "Orion", "Cygnus")]

FIGURES = (
    Figure("sectors", TUTORIAL.until("Ouch"), _SECTORS, margin=76),
    Figure("stack", TUTORIAL.until("The plans are made"), ["stack"], margin=4),
    Figure("forecast", _PLANNING, held(Card.TERRAFORM) + held(Card.TRAINING), margin=8),
    Figure(
        "flight",
        TUTORIAL.until("Fly there"),
        hexes("-2,-2 2,-4 0,-2"),
        pointing=hexes("2,-4")[0],
        margin=8,
    ),
    Figure(
        "broadside",
        DEMO.until("ram it"),
        hexes("1,1 3,-1 2,-1 0,0"),
        pointing=hexes("3,-1")[0],
        margin=8,
    ),
    Figure("settle", DEMO.until("Take both"), hexes("2,-1 4,-2 1,1"), margin=24),
    Figure("invasion", _RUNNING, hexes("0,-3 2,-4 4,-4 0,-2"), margin=16),
    Figure(
        "push",
        TUTORIAL.until("A hit"),
        hexes("-2,0 2,-4 2,-3"),
        pointing=hexes("2,-3")[0],
        margin=8,
        tooltip=False,
    ),
    Figure("tricks", TUTORIAL.until("outgun"), [RUSE, RECON], margin=6),
    Figure("hidden", TUTORIAL.until("The plans are made"), stacked(7, 12), margin=2),
    Figure(
        "tracks",
        _RUNNING,
        [("name", YOU), ("score", YOU), ("track", YOU, Track.TECHNOLOGY), (Card.RECON, YOU)],
        margin=6,
    ),
)
