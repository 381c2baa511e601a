"""How Mission: Red Planet appears in the menus and at the table."""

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
    tagline="Pick a character in secret, crowd the rockets, and claim Mars.",
    goal="Outnumber your rivals in the richest zones.",
    minutes=(7, 10),
    score_unit="pts",
    tie_break="The tie went to the player with more tokens",
    intro=(
        IntroPanel(
            "red_planet/company.jpg",
            "Pick a character",
            "Everyone picks one in secret. They act in a countdown, from 9 to 1.",
        ),
        IntroPanel(
            "red_planet/cover.jpg",
            "Board the rockets",
            "A full rocket lifts off at once. The rest can still be blown up or rerouted.",
        ),
        IntroPanel(
            "red_planet/event-splendid-isolation.jpg",
            "Outnumber rivals",
            "After rounds 5, 8 and 10, each zone pays whoever has the most astronauts there.",
        ),
        IntroPanel(
            "red_planet/event-full-assay.jpg",
            "Score the most",
            "Each token is worth 1 to 3 points. Secret missions and the most ice add more.",
        ),
    ),
    table=RedPlanetTable,
    phone_hand=phone_hand,
    course=COURSE,
    log=RedPlanetLog,
    reason=reason,
    animation=animation,
    skin=SKIN,
    seat_notes={2: "Each of you also runs a neutral colour."},
    score_items=score_items,
)
