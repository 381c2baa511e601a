"""HEXALT's cover, summary and colours, and the parts that the shared screens use."""

from engine.ui.theme import Skin
from rules.core.language import N_
from rules.hexalt.house import GLORY
from scenes.core.presentation import IntroPanel, Presentation
from scenes.hexalt.animations import animation
from scenes.hexalt.lessons.course import COURSE
from scenes.hexalt.log import HexaltLog
from scenes.hexalt.reasons import reason
from scenes.hexalt.score_items import score_items
from scenes.hexalt.table import HexaltTable
from sprites.hexalt.backdrop import BACKDROP

HEXALT = Presentation(
    cover="hexalt/cover.jpg",
    backdrop=BACKDROP,
    tagline=N_("Build an island. Knock your rivals into the sea."),
    goal=N_("Hold land, and push rivals in. 40 glory wins."),
    minutes=(5, 10),
    score_unit=N_("glory"),
    tie_break=N_("The tie went to whoever had more marbles left"),
    intro=(
        IntroPanel(
            "hexalt/lesson-land.jpg",
            N_("Roll, and go ashore"),
            N_("Two dice give your moves. Every turn, each of your marbles on land wins glory."),
        ),
        IntroPanel(
            "hexalt/lesson-build.jpg",
            N_("Build, and climb"),
            N_("Lay tiles, and stack them inland. A marble wins its height: 1, 2 or 3 glory."),
        ),
        IntroPanel(
            "hexalt/lesson-push.jpg",
            N_("Push rivals in"),
            N_("Walk into a rival to push it. If it falls in the ocean, you win 6 glory."),
        ),
        IntroPanel(
            "hexalt/lesson-launch.jpg",
            N_("Launch!", "a marble"),
            N_("Pay 3 uranium to exalt a marble. Launch it from your reactor to crush a rival."),
        ),
    ),
    table=HexaltTable,
    course=COURSE,
    log=HexaltLog,
    reason=reason,
    animation=animation,
    skin=Skin(solid=(6, 32, 54), well=(3, 20, 36), raised=(14, 60, 90), edge=(44, 104, 136)),
    secrets=False,
    other_units=((GLORY.key, "off", N_("marbles")),),
    score_items=score_items,
)
