"""How HEXALT presents itself."""

from engine.ui.theme import Skin
from rules.hexalt.house import GLORY
from scenes.hexalt.lessons.course import COURSE
from scenes.hexalt.ocean import BACKDROP
from scenes.hexalt.table import HexaltTable
from scenes.table.look import Basic, Look

HEXALT = Look(
    cover="hexalt/cover.jpg",
    backdrop=BACKDROP,
    tagline="Build an island. Knock your rivals into the sea.",
    goal="Push rivals into the sea. 15 glory wins.",
    minutes=(5, 10),
    score_unit="glory",
    tie_break="The tie went to whoever had more marbles left",
    basics=(
        Basic(
            "hexalt/lesson-land.jpg",
            "Roll, and go ashore",
            "Two dice give your moves. Each step costs one: place a marble on your boat, "
            "sail, walk or build. Choose a glowing hex to go all the way there.",
        ),
        Basic(
            "hexalt/lesson-build.jpg",
            "Build, and climb",
            "Lay tiles next to your marbles. A tile with land all round it can be stacked. "
            "Start your turn on a stack to win glory. The first to the goal wins.",
        ),
        Basic(
            "hexalt/lesson-push.jpg",
            "Push rivals in",
            "Walk into a rival to push it one hex. If it falls into the ocean it is gone, "
            "and you win glory. So keep your own marbles off the shore.",
        ),
        Basic(
            "hexalt/lesson-launch.jpg",
            "Launch!",
            "Build a reactor on a 2-stack: each 1 that you roll makes uranium. With three, "
            "exalt a marble and walk it on. Next turn it flies, and crushes what it hits.",
        ),
    ),
    table=HexaltTable,
    course=COURSE,
    unlogged={"end": "Ended the turn at once."},
    skin=Skin(solid=(6, 32, 54), well=(3, 20, 36), raised=(14, 60, 90), edge=(44, 104, 136)),
    secrets=False,
    other_units=((GLORY.key, "off", "marbles"),),
)
