"""The menu text, lessons, table and log of Mission to Planet Hexx."""

from rules.core.language import N_
from scenes.core.presentation import IntroPanel, Presentation
from scenes.planet_hexx import palette
from scenes.planet_hexx.animations import animation
from scenes.planet_hexx.lessons.course import COURSE
from scenes.planet_hexx.log import HexxLog
from scenes.planet_hexx.phone import phone_hand
from scenes.planet_hexx.reasons import reason
from scenes.planet_hexx.score_items import score_items
from scenes.planet_hexx.table import HexxTable
from sprites.planet_hexx.backdrop import BACKDROP

PLANET_HEXX = Presentation(
    cover="planet_hexx/cover.jpg",
    backdrop=BACKDROP,
    tagline=N_("Build the galaxy as you fly it, and come home with a ridiculous story."),
    goal=N_("Be first to upload six hexes to your file."),
    minutes=(10, 20),
    score_unit=N_("of 6"),
    tie_break=N_("The tie went to the most data"),
    intro=(
        IntroPanel(
            "planet_hexx/lesson-build.jpg",
            N_("Build the galaxy"),
            N_(
                "You have three actions a turn. Place hexes from your hand, or play them as events."
            ),
        ),
        IntroPanel(
            "planet_hexx/lesson-fly.jpg",
            N_("Fly, and collect"),
            N_("Roll, and fly up to that many hexes. Land on a planet to take a data cube."),
        ),
        IntroPanel(
            "planet_hexx/lesson-upload.jpg",
            N_("Upload from space"),
            N_("On a Space hex, spend 3 data to upload a hex that matches an edge of your file."),
        ),
        IntroPanel(
            "planet_hexx/lesson-win.jpg",
            N_("Fill all six edges"),
            N_("The first full file wins, and its hexes fill in the blanks of your story."),
        ),
    ),
    table=HexxTable,
    phone_hand=phone_hand,
    course=COURSE,
    log=HexxLog,
    reason=reason,
    animation=animation,
    skin=palette.SKIN,
    score_items=score_items,
)
