"""How Mission: Red Planet appears in the menus and at the table."""

from rules.core.language import N_
from scenes.core.presentation import IntroPanel, Presentation
from scenes.red_planet.animations import animation
from scenes.red_planet.lessons.course import COURSE
from scenes.red_planet.log import RedPlanetLog
from scenes.red_planet.palette import SKIN
from scenes.red_planet.phone import phone_hand
from scenes.red_planet.reasons import reason
from scenes.red_planet.score_items import score_items
from scenes.red_planet.table import RedPlanetTable
from sprites.red_planet.backdrop import BACKDROP

RED_PLANET = Presentation(
    cover="red_planet/cover.jpg",
    backdrop=BACKDROP,
    tagline=N_("Pick a character in secret, crowd the rockets, and claim Mars."),
    goal=N_("Outnumber your rivals in the richest zones."),
    minutes=(7, 10),
    score_unit=N_("pts"),
    tie_break=N_("The tie went to the player with more tokens"),
    intro=(
        IntroPanel(
            "red_planet/company.jpg",
            N_("Pick a character"),
            N_("Everyone picks one in secret. They act in a countdown, from 9 to 1."),
        ),
        IntroPanel(
            "red_planet/cover.jpg",
            N_("Board the rockets"),
            N_("A full rocket lifts off at once. The rest can still be blown up or rerouted."),
        ),
        IntroPanel(
            "red_planet/event-splendid-isolation.jpg",
            N_("Outnumber rivals"),
            N_("After rounds 5, 8 and 10, each zone pays whoever has the most astronauts there."),
        ),
        IntroPanel(
            "red_planet/event-full-assay.jpg",
            N_("Score the most"),
            N_("Each token is worth 1 to 3 points. Secret missions and the most ice add more."),
        ),
    ),
    table=RedPlanetTable,
    phone_hand=phone_hand,
    course=COURSE,
    log=RedPlanetLog,
    reason=reason,
    animation=animation,
    skin=SKIN,
    seat_notes={2: N_("Each of you also runs a neutral colour.")},
    score_items=score_items,
)
